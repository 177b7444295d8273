import type { Subject } from '../../judge/play';
import { isObject, textOf } from '../../judge/values';
import type { ObjectValue, Request, Value } from '../../languages/protocol';
import type { Session } from '../../languages/runtime';
import { requestFor } from './getters';
import { plainText, withoutFiller } from './plain-text';
import { tidyLetter } from './printed-board';
import { valueOf } from './requests';

const ONE_TILE = /^[^a-z]*(qu|[a-z])[^a-z]*$/i;

/** The letters in each result of getSelectedTiles, or undefined for one that shows none. */
export async function lettersOfTiles(
  results: readonly (Value | undefined)[],
  session: Session,
  subject: Subject,
): Promise<(string[] | undefined)[]> {
  const getters = new Map<number, Request>();
  for (const tile of results.flatMap((result) => (Array.isArray(result) ? result : []))) {
    if (!isObject(tile) || letterIn(tile.text) !== undefined) continue;
    const getter = letterGetter(tile, subject);
    if (getter) getters.set(tile.handle, getter);
  }
  const answers = getters.size > 0 ? await session.run([...getters.values()]) : [];
  const got = new Map([...getters.keys()].map((handle, index) => [handle, valueOf(answers[index])]));

  const letterOf = (tile: Value): string | undefined =>
    letterIn(textOf(tile)) ?? (isObject(tile) ? letterIn(textOf(got.get(tile.handle) ?? null)) : undefined);
  return results.map((result) => {
    if (result === undefined) return undefined;
    if (result === null) return [];
    if (!Array.isArray(result)) return lettersInText(textOf(result));
    // A fixed-size array holds null after its last tile.
    const letters = result.filter((tile) => tile !== null).map(letterOf);
    return letters.every((letter) => letter !== undefined) ? letters : undefined;
  });
}

function letterIn(text: string | null | undefined): string | undefined {
  if (text === null || text === undefined) return undefined;
  const letter = (ONE_TILE.exec(text) ?? ONE_TILE.exec(withoutFiller(plainText(text))))?.[1];
  return letter && tidyLetter(letter);
}

function lettersInText(text: string | undefined): string[] | undefined {
  if (text === undefined) return undefined;
  return (withoutFiller(plainText(text)).match(/qu|[a-z]/gi) ?? []).map(tidyLetter);
}

function letterGetter({ handle, className }: ObjectValue, { outline }: Subject): Request | undefined {
  const owner = outline.classes.find(({ name }) => name === className);
  return (
    requestFor(handle, owner, /letter|char|face|value/i, ['string', 'any']) ??
    requestFor(handle, owner, /./, ['string'])
  );
}
