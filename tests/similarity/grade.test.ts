import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGES } from '../../grader/model/language';
import { fairmark } from '../support/cli';
import { readTree, reference, template, tempFolder, under, type Tree } from '../support/folders';
import { disguisedCopy, solution, submission } from './sample-class';

// Similarity reads the source alone, so the Java half holds with or without a JDK.
describe.each(LANGUAGES)('a class that writes %s', (language) => {
  const written = (author: string): Tree => submission(language, solution(language, author));
  let pages: Record<string, string>;
  const ranked = (list: string): string[] =>
    [
      ...pages['similarity.html'].matchAll(new RegExp(`id="${list}-\\d+"[^]*?<h3>\\d+\\. (.*?)</h3>`, 'g')),
    ].map(([, title]) => title.replace(/<.*?>/g, ''));

  beforeAll(async () => {
    const folder = tempFolder({
      ...under('class/ash', written('ash')),
      ...under('class/birch', written('birch')),
      ...under('class/cedar', written('cedar')),
      ...under('class/copier', submission(language, disguisedCopy(language))),
      ...under(
        'class/elm',
        submission(language, solution(language, 'elm').replace('left + right', 'right + 0 + left')),
      ),
      ...under('class/leak', reference('twenty-four', language)),
      ...under('class/starter-1', template('twenty-four', language)),
      ...under('class/starter-2', template('twenty-four', language)),
      ...under('spring/older', written('elm')),
      'spring/broken.zip': 'not a zip',
    });
    const args = [
      'grade',
      'class',
      '-a',
      'twenty-four',
      '--out',
      'out',
      '--compare',
      'spring',
      '--jobs',
      '1',
    ];
    const { code, stdout } = await fairmark(args, { cwd: folder });
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/1 submission in spring could not be read.*broken/),
    ]);
    pages = readTree(path.join(folder, 'out'));
  });

  test('the renamed and reordered copy ranks first, then the reuse of earlier work, and nobody else', () => {
    expect(ranked('pair')).toEqual(['ash and copier', 'elm and older in spring']);
  });

  test('matching passages stand side by side', () => {
    const passages = pages['similarity.html'].split('<div class="passage">');
    expect(passages.some((passage) => /waiting\.pop[^]*<p>copier [^]*st\.pop/.test(passage))).toBe(true);
  });

  test('a copy of the reference is listed apart', () => {
    expect(ranked('reference')).toEqual([`leak and the reference (${language})`]);
  });

  test('it reaches neither a score nor a student', () => {
    const [ash, , , copier] = JSON.parse(pages['results.json']).submissions;
    expect([copier.id, copier.score, copier.attention]).toEqual(['copier', ash.score, ash.attention]);
    expect(pages['students/copier.html']).not.toMatch(/similar|\bash\b/i);
  });
});

test('a wrong --compare path is refused before anything is graded', async () => {
  const folder = tempFolder(under('class/ash', reference('twenty-four')));
  const args = ['grade', 'class', '-a', 'twenty-four', '--out', 'out', '--compare', 'nowhere'];
  expect(await fairmark(args, { cwd: folder })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nowhere'),
  });
  expect(fs.existsSync(path.join(folder, 'out', 'students'))).toBe(false);
});
