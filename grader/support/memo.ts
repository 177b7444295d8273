interface Room {
  /** When there are this many, all are forgotten. */
  entries: number;
  /** The result for a longer text is not kept. */
  characters: number;
}

export type TextMemo<T> = (text: string, compute: () => T) => T;

/** A store of results by the text that decides them, in bounded memory. */
export function memoByText<T>(room: Room): TextMemo<T> {
  const kept = new Map<string, { result: T }>();
  return (text, compute) => {
    const known = kept.get(text);
    if (known) return known.result;
    const result = compute();
    if (kept.size >= room.entries) kept.clear();
    if (text.length <= room.characters) kept.set(text, { result });
    return result;
  };
}
