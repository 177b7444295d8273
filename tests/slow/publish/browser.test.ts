import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { writeClassReports } from '../../../grader/publish/class-reports';
import { junitXml } from '../../../grader/publish/junit';
import { writeSubmissionPages } from '../../../grader/publish/pages';
import { describeWithBrowser, launchBrowser } from '../../support/browser';
import { tempFolder } from '../../support/folders';
import { check, failure, filledWith, graded, results, ungraded } from '../../support/publish/sample-results';

const MARKUP = 'GenericStack<E> </pre></style><img src=x><b id="made">&amp; {{x}}';
const AWKWARD = `${MARKUP}\0\u202e${'w'.repeat(150)}`;
const location = { file: 'src/Expression.ts', line: 2, source: 'second();' };
const diagnoses = [{ id: 'single-pop', message: 'One operator is popped.', checks: ['chains'] }];
const others = Array.from({ length: 996 }, (_, at) =>
  graded([check('chains')], { id: `t${at}`, score: 20 + (at % 70) }),
);
const RUN = results([
  { ...filledWith(AWKWARD), id: 'awkward' },
  graded([check('chains', [failure({ location })]), check('tokens', [failure({ observed: 'FOLDED' })])], {
    id: 'Zoë #1',
    diagnoses,
    submittedAt: '2026-04-15T20:00:00-08:00',
  }),
  graded([check('chains')], {
    id: 'top',
    score: 100,
    submittedAt: '2026-04-15T23:00:00Z',
    diagnoses: [{ id: 'single-pop-again', message: 'It is popped twice.', checks: [] }],
  }),
  ungraded('unread', 'needs-review', 'The zip is cut off.'),
  ...others,
]);

describeWithBrowser()('in a browser', () => {
  const outFolder = tempFolder();
  const complaints: string[] = [];
  let browser: Browser;
  let page: Page;
  const open = (file: string) => page.goto(pathToFileURL(path.join(outFolder, file)).href);
  const shownStudents = () => page.locator('#class-table tbody tr:not([hidden]) th a').allTextContents();

  beforeAll(async () => {
    const sources = [
      {
        path: location.file,
        origin: location.file,
        text: `first();\nsecond();\n${AWKWARD}\n`,
        provided: false,
      },
    ];
    for (const submission of RUN.submissions.slice(0, 4))
      writeSubmissionPages({ outFolder, run: RUN, submission, sources });
    writeClassReports({ outFolder, results: RUN });
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width: 360, height: 740 }, offline: true });
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on(
      'request',
      (request) =>
        request.isNavigationRequest() || request.url().startsWith('data:') || complaints.push(request.url()),
    );
  });
  afterAll(() => browser.close());
  afterEach(() => expect(complaints.splice(0)).toEqual([]));

  test.each(['students/awkward.html', 'staff/awkward.html', 'index.html'])(
    '%s shows student text literally, stands alone and fits a phone',
    async (file) => {
      await open(file);
      expect(await page.locator('main').innerText()).toContain(`${MARKUP}\\u0000\\u202e`);
      expect(await page.locator('#made, img').count()).toBe(0);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    },
  );

  test('the class table sorts and searches by keyboard', async () => {
    await open('index.html');
    await page.locator('th button', { hasText: 'Score' }).focus();
    await page.keyboard.press('Enter');
    const ascending = await shownStudents();
    expect([ascending.length, ascending[0], ...ascending.slice(-2)]).toEqual([
      1000,
      'Zoë #1',
      'top',
      'unread',
    ]);
    await page.keyboard.press('Space');
    const descending = await shownStudents();
    expect([descending[0], descending.at(-1)]).toEqual(['top', 'unread']);

    await page.locator('#search').fill('ZOE single');
    expect(await shownStudents()).toEqual(['Zoë #1']);
    expect(await page.locator('#shown').textContent()).toBe('1 of 1000 shown');
  });

  test('the search finds a mistake by its whole id or its words, shows in print, and outlasts Back', async () => {
    await open('index.html');
    const found = (text: string) => page.locator('#search').fill(text).then(shownStudents);
    expect(await found('single-pop')).toEqual(['Zoë #1']);
    expect(await found('twice popped')).toEqual(['top']);
    await page.locator('#class-table tr:not([hidden]) th a').click();
    await page.goBack();
    expect(await shownStudents()).toEqual(['top']);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toMatch(
      /Staff only[^]*Filtered by "twice popped": 1 of 1000/,
    );
    await page.emulateMedia({ media: null });
  });

  test('times sort as moments, whatever their zones', async () => {
    await open('index.html');
    await page.locator('#search').fill('');
    await page.locator('th button', { hasText: 'Handed in' }).click();
    expect((await shownStudents()).filter((id) => id !== 'awkward').slice(0, 2)).toEqual(['top', 'Zoë #1']);
  });

  test("a mistake leads to who made it, and a failure to that student's line", async () => {
    await open('index.html');
    await page.locator('.mistake summary').filter({ hasText: 'One operator' }).press('Enter');
    await page.locator('.mistake[open] a').press('Enter');
    await page.locator('.location a').press('Enter');
    expect(await page.locator(':target').textContent()).toBe('second();');
  });

  test('staff see the score without a zero rule', async () => {
    await open('staff/awkward.html');
    expect(await page.locator('main').innerText()).toContain(
      'Without the zero rule the checks earn 10 / 100',
    );
  });

  test('print unfolds what the screen folds, and is light even in a dark theme', async () => {
    await open('students/Zoë #1.html');
    const state = `[[...document.querySelectorAll('dd')].at(-1).checkVisibility(), getComputedStyle(document.body).color]`;
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await page.evaluate(state)).toEqual([false, 'rgb(230, 231, 234)']);
    await page.emulateMedia({ media: 'print' });
    expect(await page.evaluate(state)).toEqual([true, 'rgb(32, 36, 43)']);
    await page.emulateMedia({ media: null, colorScheme: null });
  });

  test('JUnit XML is well formed, and its totals are those of its cases', async () => {
    const waiting = check('waits', [], { verdict: 'blocked', blockedBy: ['board'] });
    const submission = filledWith(`${MARKUP}]]>\0\ud800\uffff`);
    const xml = junitXml(results([{ ...submission, checks: [...submission.checks, waiting] }]));
    await page.goto('about:blank');
    const parsed = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, 'application/xml');
      const stated = ['tests', 'failures', 'skipped'].map((name) =>
        root.querySelector('testsuite')?.getAttribute(name),
      );
      const found = ['testcase', 'failure', 'skipped', 'parsererror'].map(
        (name) => root.querySelectorAll(name).length,
      );
      return { stated, found, text: root.querySelector('failure')?.textContent };
    }, xml);
    expect(parsed).toEqual({
      stated: ['5', '3', '1'],
      found: [5, 3, 1, 0],
      text: expect.stringContaining(MARKUP),
    });
  });
});
