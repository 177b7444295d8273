import { fairmark } from '../../support/cli';
import { reference, tempFolder } from '../../support/folders';
import { describeWithJdk } from '../../support/tools';

const SELECT_A_TILE = 's\n0 0\ne\n';

// Where bubblewrap works, the game is confined in spite of the flag.
function play(tree: Record<string, string>) {
  return fairmark(['play', tempFolder(tree), '-a', 'boggle', '--unconfined'], { input: SELECT_A_TILE });
}

describe('Boggle in TypeScript', () => {
  const solution = reference('boggle');
  function withInAddToSelected(statement: string) {
    const game = solution['src/Game.ts'].replace(/addToSelected\(.*\{/, `$&\n${statement}`);
    const line = game.split('\n').indexOf(statement) + 1;
    return { tree: { ...solution, 'src/Game.ts': game }, place: `at src/Game.ts, line ${line}` };
  }

  test('the reference plays, with a dictionary supplied', async () => {
    const result = await fairmark(['play', '-a', 'boggle'], { input: SELECT_A_TILE, cwd: tempFolder() });
    expect(result).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringMatching(/selected\[[A-Z]u?\]/),
    });
  });

  test.each([
    ['an exception', "if (row === 0) throw new RangeError('oops');", 'RangeError: oops'],
    ['a compile error', 'const = ;', 'expected'],
    [
      'an endless loop',
      'try { again: while (row === 0) for (;;) continue again; } catch {}',
      'does not seem to end',
    ],
  ])('%s is shown with its line', async (_name, statement, message) => {
    const { tree, place } = withInAddToSelected(statement);
    const { code, stderr } = await play(tree);
    expect(code).toBe(1);
    for (const part of [message, place, statement]) expect(stderr).toContain(part);
  });

  test('a missing export is shown where it belongs', async () => {
    const game = solution['src/Game.ts'].replace('export class Game', 'class Game');
    const { code, stderr } = await play({ ...solution, 'src/Game.ts': game });
    expect(code).toBe(1);
    expect(stderr).toMatch(/Game is not exported.*\n {2}at src\/Game\.ts[^]*> +\d+ \| class Game/);
  });

  test('data files, JSON imports, namespaces and a default export work', async () => {
    const start = `import dice, { sides } from './dice.json' with { type: 'json' };
      import * as files from 'fs';
      Say.all(dice.sides, sides, files.readFileSync('data/faces.txt'), files.readFileSync(__dirname + '/faces.txt'));`;
    const { stdout } = await play({
      ...solution,
      'src/Game.ts': `${solution['src/Game.ts'].replace('export class', 'export default class')}\n${start}`,
      'src/Say.ts': `namespace Say { export const all = (...parts) => console.log(parts.join(' ')); }`,
      'src/dice.json': '{ "sides": 6 }',
      'data/faces.txt': 'AEI',
    });
    expect(stdout).toContain('6 6 AEI AEI');
  });

  test('an import of a file that is not there is named, and an unused broken file is not', async () => {
    const game = `// A header\nimport './Nowhere';\n${solution['src/Game.ts']}`;
    const { stderr } = await play({ ...solution, 'src/Game.ts': game, 'src/Scratch.ts': 'const = ;' });
    expect(stderr).toMatch(/no file "\.\/Nowhere".*\n {2}at src\/Game\.ts, line 2/);
    expect(stderr).not.toContain('Scratch');
  });
});

describeWithJdk()('Boggle in Java', () => {
  test('the loop that never ends is stopped and named, among loops of every form', async () => {
    const loops = [
      'int n = 0; do { n++; } while (n < 3); do n++; while (n < 9); for (char c : "for (;;) {\\"".toCharArray()) n++;',
      'forever: while (n > 0) { // \\\\u "quoted"',
      '  for (int i = 0; i < 1000; i++) if (("" + i).isEmpty()) continue forever;',
      '  for (int i = 0; i < 1000; i++) n = 1; }',
    ];
    const solution = reference('boggle', 'java');
    const game = solution['src/Game.java'].replace(/void addToSelected\(.*\{/, `$&\n${loops.join('\n')}`);
    const { code, stderr } = await play({ ...solution, 'src/Game.java': game });
    expect(code).toBe(1);
    expect(stderr).toMatch(/does not seem to end.*\n {2}at src\/Game\.java[^]*> +\d+ \| forever/);
  });

  test('plays even when its classes are in a package', async () => {
    const packaged = Object.entries(reference('boggle', 'java')).map(([name, text]) => [
      name.replace('src/', 'src/hw/game/'),
      `package hw.game;\nimport hw.game.*;\n${text}`,
    ]);
    const result = await play(Object.fromEntries(packaged));
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/selected\[[A-Z]u?\]/) });
  });
});

test('with neither a path nor an assignment, play says what to add', async () => {
  const result = await fairmark(['play'], { cwd: tempFolder() });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('-a') });
});
