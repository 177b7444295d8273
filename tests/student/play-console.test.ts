import { fairmark } from '../support/cli';
import { reference, tempFolder } from '../support/folders';
import { describeWithJdk } from '../support/tools';

const SELECT_A_TILE = 's\n0 0\ne\n';

function play(tree: Record<string, string>) {
  return fairmark(['play', tempFolder(tree), '-a', 'boggle'], { input: SELECT_A_TILE });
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
  ])('%s is shown with its line', async (_name, statement, message) => {
    const { tree, place } = withInAddToSelected(statement);
    const { code, stderr } = await play(tree);
    expect(code).toBe(1);
    for (const part of [message, place, statement]) expect(stderr).toContain(part);
  });

  test('an import of a file that is not there is named, and an unused broken file is not', async () => {
    const game = `// A header\nimport './Nowhere';\n${solution['src/Game.ts']}`;
    const { stderr } = await play({ ...solution, 'src/Game.ts': game, 'src/Scratch.ts': 'const = ;' });
    expect(stderr).toMatch(/no file "\.\/Nowhere".*\n {2}at src\/Game\.ts, line 2/);
    expect(stderr).not.toContain('Scratch');
  });
});

describeWithJdk()('Boggle in Java', () => {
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
