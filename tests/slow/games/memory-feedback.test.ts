import { PNG } from 'pngjs';
import { colourName } from '../../../grader/author';
import { fairmark } from '../../support/cli';
import { reference, tempFolder } from '../../support/folders';

test('a miss that half stays is shown in three clicks, with the picture that they leave', async () => {
  const source = reference('memory')['src/Memory.ts'].replace(
    'of this.guesses)',
    'of this.guesses.slice(1))',
  );
  const folder = tempFolder({ 'src/Memory.ts': source });
  const { stdout } = await fairmark([
    'check',
    folder,
    '-a',
    'memory',
    '--only',
    'miss-hides',
    '--format',
    'json',
  ]);
  const [{ checks }] = JSON.parse(stdout).submissions;
  const { steps, expected, picture } = checks[0].failures.find(
    (failure: { case: string }) => failure.case === 'any-game',
  ).evidence;

  expect(steps).toHaveLength(4);
  expect(picture.clicks).toHaveLength(3);
  const [first] = picture.clicks;
  const place = `row ${Math.floor(first.y / 100)}, column ${Math.floor(first.x / 100)}`;
  expect(expected).toContain(`${place} to be hidden again`);
  expect(picture.description).toContain(place);

  const { data } = PNG.sync.read(Buffer.from(picture.png, 'base64'));
  const isWhite = ({ x, y }: { x: number; y: number }) => data.readUIntBE((y * 400 + x) * 4, 3) === 0xffffff;
  expect(picture.clicks.map(isWhite)).toEqual([false, true, false]);
});

test("colours go by a beginner's names for them, Java's included", () => {
  const names = [0xff0000, 0xffc800, 0x00ffff, 0x12a0c8].map(colourName);
  expect(names).toEqual(['red', 'orange', 'cyan', '#12a0c8']);
});
