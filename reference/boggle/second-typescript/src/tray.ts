const CUBES = `aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx
  denosw dknotu eefhiy egkluy egintv ehinps elpstu gilruw`.split(/\s+/);

/** Shakes the tray, and gives the sixteen faces that come up, in reading order. */
export function shake(): string[] {
  return CUBES.map((cube) => ({ cube, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ cube }) => cube[Math.trunc(6 * Math.random())].toUpperCase())
    .map((face) => face.replace('Q', 'Qu'));
}

/** Draws sixteen faces in a frame, with numbered rows and columns. */
export function draw(faces: string[]): string {
  const bar = '────'.repeat(4);
  const rows = [0, 1, 2, 3].map((row) => {
    const cells = faces.slice(4 * row, 4 * row + 4).map((face) => ` ${face.padEnd(3)}`);
    return `${row} │${cells.join('')}│`;
  });
  return ['    0   1   2   3', `  ┌${bar}┐`, ...rows, `  └${bar}┘`].join('\n');
}
