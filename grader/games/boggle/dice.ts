/** The classic dice, where Q is the face Qu. */
export const DICE: readonly string[] =
  'AACIOT ABILTY ABJMOQ ACDEMP ACELRS ADENVZ AHMORS BIFORX DENOSW DKNOTU EEFHIY EGKLUY EGINTV EHINPS ELPSTU GILRUW'.split(
    ' ',
  );

export const ALPHABET: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const DICE_WITH = new Map(
  ALPHABET.map((letter) => [letter, DICE.flatMap((die, index) => (die.includes(letter) ? [index] : []))]),
);

/**
 * Letters of a board that too few dice carry to show them all at once, with the number of those dice;
 * or undefined if each letter can have a die of its own. This is bipartite matching by augmenting paths.
 */
export function shortage(board: string): { letters: string[]; dice: number } | undefined {
  const shownBy = new Map<number, string>();
  const place = (letter: string, tried: Set<number>): boolean =>
    (DICE_WITH.get(letter) ?? []).some((die) => {
      if (tried.has(die)) return false;
      const rival = shownBy.get(die);
      tried.add(die);
      if (rival !== undefined && !place(rival, tried)) return false;
      shownBy.set(die, letter);
      return true;
    });
  for (const letter of board) {
    const tried = new Set<number>();
    if (place(letter, tried)) continue;
    return {
      letters: [letter, ...[...tried].flatMap((die) => shownBy.get(die) ?? [])].sort(),
      dice: tried.size,
    };
  }
  return undefined;
}
