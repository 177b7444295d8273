import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGES, type Language } from '../../../grader/model/language';
import type { Results } from '../../../grader/model/results';
import { fairmark } from '../../support/cli';
import { readTree, reference, template, tempFolder, under, type Tree } from '../../support/folders';
import { disguisedCopy, solution, submission } from '../../support/similarity/sample-class';

// Similarity reads the source alone, so Java is compared even where it cannot be run.
const WITHOUT_JDK = { PATH: '', JAVA_HOME: undefined };

function termsIn(language: Language): Tree {
  const written = (author: string): Tree => submission(language, solution(language, author));
  const work = {
    ash: written('ash'),
    birch: written('birch'),
    cedar: written('cedar'),
    copier: submission(language, disguisedCopy(language)),
    elm: submission(language, solution(language, 'elm').replace('left + right', 'right + 0 + left')),
    leak: reference('twenty-four', language),
    starter: template('twenty-four', language),
    unstarted: template('twenty-four', language),
  };
  const handedIn = Object.entries(work).map(([name, tree]) => under(`class/${language}-${name}`, tree));
  return Object.assign(under(`spring/${language}-older`, written('elm')), ...handedIn);
}

let pages: Record<string, string>;

beforeAll(async () => {
  const folder = tempFolder({
    ...termsIn('typescript'),
    ...termsIn('java'),
    'spring/broken.zip': 'not a zip',
  });
  const args = ['grade', 'class', '-a', 'twenty-four', '--out', 'out', '--compare', 'spring', '--jobs', '1'];
  const { code, stdout } = await fairmark(args, { cwd: folder, env: WITHOUT_JDK });
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/1 submission in spring could not be read.*broken/),
  ]);
  pages = readTree(path.join(folder, 'out'));
});

describe.each(LANGUAGES)('among those who write %s', (language) => {
  const ranked = (list: string): string[] =>
    [...pages['similarity.html'].matchAll(new RegExp(`id="${list}-\\d+"[^]*?<h3>\\d+\\. (.*?)</h3>`, 'g'))]
      .filter(([, title]) => title.includes(language))
      .map(([, title]) => title.replace(/<.*?>/g, '').replaceAll(`${language}-`, ''));

  test('the renamed and reordered copy ranks first, then the reuse of earlier work, and nobody else', () => {
    expect(ranked('pair')).toEqual(['ash and copier', 'elm and older in spring']);
  });

  test('matching passages stand side by side', () => {
    const passages = pages['similarity.html'].split('<div class="passage">');
    const sideBySide = new RegExp(`waiting\\.pop[^]*<p>${language}-copier [^]*st\\.pop`);
    expect(passages).toContainEqual(expect.stringMatching(sideBySide));
  });

  test('a copy of the reference is listed apart', () => {
    expect(ranked('reference')).toEqual([`leak and the reference (${language})`]);
  });
});

test('a match reaches neither a score nor a student', () => {
  const { submissions }: Results = JSON.parse(pages['results.json']);
  const [ash, copier] = submissions.filter(({ id }) => /typescript-(ash|copier)/.test(id));
  expect(copier).toMatchObject({ status: 'graded', score: ash.score, attention: [] });
  expect(pages['students/typescript-copier.html']).not.toMatch(/similar|\bash\b/i);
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
