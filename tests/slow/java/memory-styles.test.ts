import path from 'node:path';
import { PNG } from 'pngjs';
import { readTree, under, type Tree } from '../../support/folders';
import { grade, type Graded } from '../../support/grading';
import { describeWithJdk } from '../../support/tools';

const SAMPLES = path.join(__dirname, 'submissions', 'memory');

/** Grey stripes on white. Every picture has the same colours, in an order of its own. */
function picture(card: number): Uint8Array {
  const image = new PNG({ width: 40, height: 40 });
  image.data.fill(255);
  for (let pixel = 0; pixel < 800; pixel++) {
    image.data.fill(((pixel + card) % 40) * 5, pixel * 4, pixel * 4 + 3);
  }
  return PNG.sync.write(image);
}

const PICTURES: Tree = Object.fromEntries(
  Array.from({ length: 8 }, (_, card) => [`images/card${card}.png`, picture(card)]),
);

const STYLES: [string, string[]][] = [
  ['picture-buttons', []],
  ['emoji-labels', ['placement']],
  ['awt-buttons', ['placement', 'colours']],
  ['large-frame', ['click-to-cell']],
];

describeWithJdk()('Memory in Java, with cards that are no circles', () => {
  let run: Graded;
  beforeAll(async () => {
    const shared = { 'Model.java': readTree(SAMPLES)['Model.java'], ...PICTURES };
    const folders = STYLES.map(([id]) => under(id, { ...readTree(path.join(SAMPLES, id)), ...shared }));
    run = await grade(Object.assign({}, ...folders), ['-a', 'memory', '--seed', 'styles', '--unconfined']);
  });

  test.each(STYLES)('%s loses only %j', (id, expected) => {
    const lost = run.graded(id).checks.filter(({ score, maxScore }) => score < maxScore);
    expect(lost.map((check) => check.id)).toEqual(expected);
  });
});
