import path from 'node:path';
import type { Static, TSchema } from '@sinclair/typebox';
import { asTyped } from '../support/as-typed';
import { readJson } from '../support/read-json';
import { conforms, validated } from '../support/validate';
import { locateFixtures, MANIFEST_FILE, shippedAssignments } from './locate';

/** Part of a file that is not validated yet. A migration changes it in place, and leaves alone what it cannot read. */
type Fields = Record<string, unknown>;
type Migration = (fields: Fields) => void;

/** What turns a manifest of format 1 into one of format 2, in order. */
const OF_MANIFEST: Migration[] = [
  spellOutRules,
  useShippedWindow,
  useShippedPlays,
  listWordsAsData,
  shortenTitle,
];

/** The same for each case of a suite, and each probe of a diagnosis. */
const OF_CASE: Migration[] = [spellOutUses, spellOutTrait, keepTranscriptLoose, dropIdleOptions];

/** Format 1 left the window to the game that it named, which now has it in its own manifest. */
function useShippedWindow(manifest: Fields): void {
  const game = shippedAssignments().find((id) => id === take({ ...manifest }, 'game'));
  const shipped = game === undefined ? undefined : readJson(path.join(locateFixtures(game), MANIFEST_FILE));
  if (isFields(shipped) && shipped.window !== undefined) manifest.window = shipped.window;
}

function useShippedPlays(manifest: Fields): void {
  const game = take(manifest, 'game');
  if (game !== undefined) manifest.plays = game;
}

function keepTranscriptLoose(each: Fields): void {
  if (Array.isArray(each.output)) each.output = { text: each.output, compare: 'contains', ignoreCase: true };
}

/** Format 1 let these stand with nothing to apply to. */
function dropIdleOptions({ steps }: Fields): void {
  for (const expect of listed(listed(steps).map((step) => step.expect))) {
    if (['equals', 'notEquals', 'oneOf'].some((part) => part in expect)) continue;
    for (const option of ['within', 'asText']) take(expect, option);
  }
}

function spellOutRules({ rules }: Fields): void {
  for (const rule of listed(rules)) rule.forbids = spelledOut(rule.forbids);
}

function spellOutUses(each: Fields): void {
  if (Array.isArray(each.uses)) each.uses = each.uses.map(spelledOut);
}

function spellOutTrait(each: Fields): void {
  if (means(each.trait, 'list-backed')) Object.assign(each, { trait: 'has-field', holds: 'list' });
}

/** What format 1 meant by "library-stack". */
function spelledOut(forbidden: unknown): unknown {
  if (!means(forbidden, 'library-stack')) return forbidden;
  const [addFirst, addLast, removeFirst, removeLast] = [
    ['push', 'addFirst', 'offerFirst'],
    ['add/1', 'addLast', 'offer/1', 'offerLast', 'addElement', 'addAll/1'],
    ['pop', 'removeFirst', 'pollFirst', 'poll/0', 'remove/0'],
    ['removeLast', 'pollLast'],
  ];
  return {
    java: [
      { name: 'java.util.Stack', when: [[...addFirst, ...addLast]] },
      { name: 'java.util.Deque', when: [addFirst, removeFirst], unless: [...addLast, ...removeLast] },
      { name: 'java.util.Deque', when: [addLast, removeLast], unless: [...addFirst, ...removeFirst] },
    ],
    typescript: [
      {
        matches:
          '^npm:.*((?<![a-z])(stack(?!.?(trace|frame|utils))|deque|denque)|(?<![A-Z])(Stack(?!Trace)|Deque))',
      },
    ],
  };
}

function means(typed: unknown, word: string): boolean {
  return asTyped({ enum: [word] }, typed) === word;
}

function listWordsAsData(manifest: Fields): void {
  const name = take(manifest, 'wordList');
  if (name !== undefined) manifest.data = [{ name, from: 'english-words' }];
}

/** "The 24-point card game" was taken to be "24-point" in a gradebook. */
function shortenTitle(manifest: Fields): void {
  if (typeof manifest.title !== 'string') return;
  const short = manifest.title.replace(/^the\s+|(\s+(card|word))?\s+game$/gi, '');
  if (short !== '' && short !== manifest.title) manifest.shortTitle = short;
}

const MIGRATIONS = {
  manifest: (file: Fields) => applyAll(OF_MANIFEST, [file]),
  suite: (file: Fields) =>
    applyAll(
      OF_CASE,
      listed(file.checks).flatMap(({ cases }) => listed(cases)),
    ),
  diagnoses: (file: Fields) =>
    applyAll(
      OF_CASE,
      listed(file.diagnoses).flatMap(({ all, any, none }) => [all, any, none].flatMap(listed)),
    ),
};

export interface Migrated<Content> {
  content: Content;
  /** The format that the file itself is in. */
  writtenIn: 1 | 2;
}

/** Reads and validates one of an assignment's files, in today's format whichever it was written in. */
export function readMigrated<T extends TSchema>(
  kind: keyof typeof MIGRATIONS,
  schema: T,
  file: string,
): Migrated<Static<T>> {
  const typed = readJson(file, { exactIntegers: true });
  if (conforms(schema, typed)) return { content: typed, writtenIn: 2 };
  const data = asTyped(schema, typed);
  if (!isFields(data) || data.formatVersion !== 1) {
    return { content: validated(schema, data, file), writtenIn: 2 };
  }
  MIGRATIONS[kind](data);
  return { content: validated(schema, asTyped(schema, { ...data, formatVersion: 2 }), file), writtenIn: 1 };
}

export function isFirstFormat(file: string): boolean {
  const data = readJson(file);
  return isFields(data) && take(data, 'formatVersion') === 1;
}

function applyAll(migrations: readonly Migration[], parts: readonly Fields[]): void {
  for (const part of parts) for (const migrate of migrations) migrate(part);
}

/** Removes a property that format 2 does not have, in whichever letter case it was typed, and returns its value. */
function take(fields: Fields, name: string): unknown {
  const key = String(asTyped({ enum: Object.keys(fields) }, name));
  const value = fields[key];
  Reflect.deleteProperty(fields, key);
  return value;
}

function listed(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isFields) : [];
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
