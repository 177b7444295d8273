import type { ExactInteger, Special, Target } from '../../protocol';
import { graphics } from './graphics';
import { create, defineProperty, isArray, isObject, property, refuse } from './host';
import { classNamed } from './modules';
import { targetOf } from './values';
import { TYPED_ARRAYS } from './wire';

/** An argument, once the host has fitted it to its parameter's type. */
export type Recipe =
  | null
  | boolean
  | number
  | string
  | Recipe[]
  | ExactInteger
  | Special
  | { tag: 'target'; target: Target }
  | { tag: 'graphics' }
  | { tag: 'record'; entries: [string, Recipe][] }
  // Without `args`, the constructor is not run.
  | { tag: 'instance'; className: string; args?: Recipe[]; entries: [string, Recipe][] }
  | { tag: 'built-in'; className: string; from: Recipe };

const COLLECTIONS = [Map, Set, ...TYPED_ARRAYS];

/** Works in place, as the list was parsed for this request alone. */
export function build(recipes: Recipe[]): unknown[] {
  const values: unknown[] = recipes;
  for (let index = 0; index < recipes.length; index++) {
    const recipe = recipes[index];
    if (typeof recipe === 'object' && recipe !== null) values[index] = valueOf(recipe);
  }
  return values;
}

function valueOf(recipe: Recipe): unknown {
  if (typeof recipe !== 'object' || recipe === null) return recipe;
  if (isArray(recipe)) return build(recipe);
  switch (recipe.tag) {
    case 'target':
      return targetOf(recipe.target);
    case 'graphics':
      return graphics;
    case 'integer':
      return BigInt(recipe.digits);
    case 'undefined':
      return undefined;
    case 'record':
      return Object.fromEntries(recipe.entries.map(([name, value]) => [name, valueOf(value)]));
    case 'built-in':
      return construct(builtIn(recipe.className), recipe.className, [recipe.from]);
    case 'instance':
      return instanceOf(recipe);
    default:
      return Number(recipe.tag);
  }
}

function builtIn(name: string): unknown {
  // The sandbox's own Date is put in place after this file has loaded.
  return name === 'Date' ? Date : COLLECTIONS.find((type) => type.name === name);
}

function construct(type: unknown, className: string, args: Recipe[]): object {
  return typeof type === 'function'
    ? create(type, build(args))
    : refuse('missing', `no class named ${className}`);
}

function instanceOf({ className, args, entries }: Extract<Recipe, { tag: 'instance' }>): object {
  const type = classNamed(className);
  const instance = args ? construct(type, className, args) : {};
  const prototype = property(type, 'prototype');
  if (!args && isObject(prototype)) Reflect.setPrototypeOf(instance, prototype);
  for (const [name, recipe] of entries) {
    const value = valueOf(recipe);
    if (!Reflect.set(instance, name, value)) defineProperty(instance, name, { value, enumerable: true });
  }
  return instance;
}
