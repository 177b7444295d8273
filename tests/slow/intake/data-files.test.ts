import { reference, under } from '../../support/folders';
import { grade } from '../../support/grading';

test("a student's dice file is read, while their word list gives way to the checks' own", async () => {
  const files = reference('boggle');
  const [table] = /const DICE = \[[^\]]*\];/.exec(files['src/Board.ts'])!;
  const fromFile =
    "import { readFileSync } from 'node:fs';\nconst DICE = readFileSync('data/dice.txt', 'utf8').trim().split('\\n');";
  const work = {
    ...files,
    'src/Board.ts': files['src/Board.ts'].replace(table, fromFile),
    'src/Dictionary.ts': files['src/Dictionary.ts'].replaceAll('dictionary.txt', 'dic.txt'),
    'src/Game.ts': files['src/Game.ts'].replaceAll('dictionary.txt', 'dic.txt'),
    'data/dice.txt': table.match(/[A-Z]{6}/g)!.join('\r\n'),
    'dic.txt': 'cat\ndog\n',
  };
  expect((await grade(under('sample', work), ['-a', 'boggle'])).scores).toEqual({ sample: 60 });
});
