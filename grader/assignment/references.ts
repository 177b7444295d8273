import { invalidAt, suggest } from '../support/validate';

/** Checks what a schema cannot: that the ids in one file are unique and name things that exist. */
export class References {
  constructor(readonly file: string) {}

  known(pointer: string, id: string, choices: readonly string[], what: string): void {
    if (!choices.includes(id))
      this.refuse(pointer, `names the unknown ${what} "${id}"`, suggest(id, choices));
  }

  allKnown(
    pointer: string,
    ids: readonly string[] | undefined,
    choices: readonly string[],
    what: string,
  ): void {
    ids?.forEach((id, index) => this.known(`${pointer}/${index}`, id, choices, what));
  }

  /** Returns the ids, after those in `taken`. */
  unique(pointer: string, items: readonly { id: string }[], taken: readonly string[] = []): string[] {
    const ids = new Set(taken);
    items.forEach(({ id }, index) => {
      if (ids.has(id)) this.refuse(`${pointer}/${index}/id`, `repeats "${id}"`, 'Give each its own id.');
      ids.add(id);
    });
    return [...ids];
  }

  refuse(pointer: string, cause: string, fix: string): never {
    throw invalidAt(this.file, pointer, cause, fix);
  }
}
