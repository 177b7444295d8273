import { createTwoFilesPatch } from 'diff';
import { rebuiltFiles } from '../../../grader/course/record/rebuilt-work';

const edit = (file: string, before: string, after: string) => ({
  file,
  diff: createTwoFilesPatch(file, file, before, after),
});

test("work of the first format comes back with the student's edit to a locked file, and without staff's repairs", () => {
  const source = (path: string, text: string, provided = false) => ({
    path: `src/${path}`,
    origin: `lab/${path}`,
    text,
    provided,
  });
  const files = rebuiltFiles(
    {
      kind: 'ready',
      sources: [
        source('Game.ts', 'one\nrepaired\n'),
        source('Added.ts', 'new\n'),
        source('main.ts', 'given\n', true),
        source('Tile.ts', 'given\n', true),
      ],
      lockedEdits: [edit('lab/main.ts', 'given\n', 'edited\n')],
      dataFiles: [{ name: 'dice.txt', text: 'AACIOT\n' }],
    },
    ['lab/Added.ts', 'lab/Game.ts', 'lab/Tile.ts', 'lab/dice.txt', 'lab/main.ts', 'notes.pdf'],
    [edit('lab/Game.ts', 'one\nbroken\n', 'one\nrepaired\n'), edit('lab/Added.ts', '', 'new\n')],
  );
  expect(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes.toString()]))).toEqual({
    'lab/Game.ts': 'one\nbroken\n',
    'lab/dice.txt': 'AACIOT\n',
    'lab/main.ts': 'edited\n',
    'notes.pdf': '',
  });
});
