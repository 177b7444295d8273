import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { loadAssignment } from '../../grader/assignment/load';
import { fairmark, ROOT } from '../support/cli';
import { readTree, tempFolder } from '../support/folders';
import { grade } from '../support/grading';

const EXAMPLE = path.join(ROOT, 'examples', 'noughts-and-crosses');
const FILE = 'src/NoughtsAndCrosses.ts';

test('a copy of noughts and crosses grades a class, and pictures a failure in a window of its own size', async () => {
  const cwd = tempFolder();
  expect((await fairmark(['new', 'oxo', '--from', 'noughts-and-crosses'], { cwd })).code).toBe(0);
  const right = fs.readFileSync(path.join(EXAMPLE, 'reference', 'typescript', FILE), 'utf8');
  const { scores, graded } = await grade(
    {
      [`right/${FILE}`]: right,
      [`misnamed/${FILE}`]: right.replace('draw(g: Graphics)', 'paint(g: Graphics)'),
      [`one-diagonal/${FILE}`]: right.replace(' || this.fillsLine(mark, 0, SIDE - 1, 1, -1)', ''),
    },
    ['-a', path.join(cwd, 'oxo'), '--jobs', '1'],
  );
  expect(scores).toEqual({ right: 20, misnamed: 19, 'one-diagonal': 19 });

  const pictures: unknown[] = [];
  JSON.stringify(graded('one-diagonal'), (key, value) => (key === 'picture' && pictures.push(value), value));
  expect(pictures).toMatchObject([{ kind: 'image', labels: [{ text: 'X to play', x: 12, y: 30 }] }]);
  const { width, height, data } = PNG.sync.read(Buffer.from(pictures[0].png, 'base64'));
  expect([width, height]).toEqual([330, 380]);
  // The label takes the place of the dots in which the status was drawn, and the grid's top line follows.
  expect(data.findIndex((channel) => channel !== 255)).toBe(50 * width * 4);
});

test.each([
  ['"width": 330', '"width": 2001', '$.window.width'],
  ['"args": ["graphics"]', '"args": ["x"]', '$.window.open[0].args[0]'],
  ['"do": "clear"', '"do": "erase"', '$.window.click[1]'],
])('a window with a fault in place of %s is refused', (find, replace, place) => {
  const files = readTree(EXAMPLE);
  const manifest = files['assignment.json'].replace(find, replace);
  expect(() => loadAssignment(tempFolder({ ...files, 'assignment.json': manifest }))).toThrow(place);
});

test('a copy of Memory in format 1, which could not describe a window, gets the one that it had', () => {
  const files = readTree(path.join(ROOT, 'fixtures', 'memory'));
  const { window, ...rest } = JSON.parse(files['assignment.json']);
  const manifest = JSON.stringify({ ...rest, formatVersion: 1, plays: undefined, game: 'memory' });
  expect(window).toMatchObject({ width: 400, height: 400 });
  expect(loadAssignment(tempFolder({ ...files, 'assignment.json': manifest })).manifest.window).toEqual(
    window,
  );
});
