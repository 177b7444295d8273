import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { source as axe } from 'axe-core';
import type { Page } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import { describeWithBrowser, launchBrowser } from '../../support/browser';
import { CLI, fairmark } from '../../support/cli';
import { tempFolder, under } from '../../support/folders';
import { counter, COUNTER, grade } from '../../support/grading';
import { describeWith, findOnPath } from '../../support/tools';

const SOURCE = counter()['src/Counter.ts'];
const CLASS = {
  ...under('ann', counter()),
  ...under('bob', { 'src/Counter.ts': `${SOURCE}const broken = (;\n` }),
  ...under('cat/old', counter(['+=', '-='])),
  ...under('cat/new', counter()),
  ...under('dan', counter(['+=', '='])),
};
const ROSTER = [
  'Student,ID,SIS User ID,SIS Login ID,Section,Counter (7)',
  '    Points Possible,,,,,10',
  ...['ann', 'bob', 'cat', 'dan'].map((login, at) => `"Sample, ${login}",${101 + at},,${login},A,`),
].join('\n');

const servers: ChildProcess[] = [];
afterAll(() => servers.forEach((server) => server.kill()));

let graded: Promise<string> | undefined;

/** A copy of the graded class. */
async function newCopy() {
  const roster = () => path.join(tempFolder({ 'roster.csv': ROSTER }), 'roster.csv');
  graded ??= grade(CLASS, ['-a', COUNTER, '--roster', roster(), '-j', '1']).then(({ out }) => out);
  const copy = path.join(tempFolder(), 'marks');
  fs.cpSync(await graded, copy, { recursive: true });
  return copy;
}

async function mark(out: string, name: string) {
  const server = spawn(process.execPath, [CLI, 'mark', out, '--as', name, '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  servers.push(server);
  const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  return { server, address: /http:\/\/127\.0\.0\.1:\d+\/\w+\//.exec(String(printed))![0] };
}

/** In the light on a wide screen, and in the dark on a phone. */
async function expectAccessible(page: Page) {
  await page.waitForLoadState();
  await page.evaluate(axe);
  for (const [colorScheme, width] of [
    ['dark', 360],
    ['light', 1400],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    const found = 'axe.run().then((all) => all.violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`))';
    const state = [
      await page.title(),
      await page.evaluate(found),
      await page.evaluate('document.documentElement.scrollWidth'),
    ];
    expect(state).toEqual([state[0], [], width]);
  }
}

describeWithBrowser()('in Chromium', () => {
  test('a marker clears the queue, marks with a colleague through a crash, and writes the upload', async () => {
    const out = await newCopy();
    const first = await mark(out, 'Kim');
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
      page.setDefaultTimeout(120_000);
      const complaints: string[] = [];
      page.on('pageerror', (error) => complaints.push(error.message));
      page.on(
        'request',
        (request) => /^(http:\/\/127\.0\.0\.1:|data:)/.test(request.url()) || complaints.push(request.url()),
      );
      const shows = (selector: string, text: string) =>
        page.locator(selector, { hasText: text }).first().waitFor();
      const pressFor = async (key: string, heading: string) => {
        await page.keyboard.press(key);
        await shows('h1', heading);
        await page.waitForLoadState();
      };

      await page.goto(first.address);
      await expectAccessible(page);
      await pressFor('j', 'bob');
      await page.getByRole('button', { name: /Repair line/ }).click();
      await page.locator('#repair textarea').fill('');
      await page.getByLabel('Points off').fill('1');
      await expectAccessible(page);
      await page.keyboard.press('Enter');
      await shows('.score', '9 / 10');
      await pressFor('j', 'cat');
      await page.getByRole('link', { name: 'Compare the versions' }).click();
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Grade new/' }).click();
      await shows('.score', '10 / 10');

      await page.getByRole('link', { name: 'Markers' }).click();
      await page.getByLabel('Markers, with commas').fill('Kim, Sam');
      await page.keyboard.press('Enter');
      await shows('td', '0 of 2');
      await expectAccessible(page);
      await page.getByRole('link', { name: 'Mark 2 left' }).click();
      await shows('h1', 'ann');
      await page.waitForLoadState();
      await page.keyboard.type('iSay what it holds');
      await page.keyboard.press('Tab');
      await page.keyboard.type('2\n');
      await shows('.score', '8 / 10');
      for (const key of ['l', 'ArrowDown', 'Shift+ArrowDown', 'c']) await page.keyboard.press(key);
      await page.keyboard.type('Why <b>this</b>?');
      await page.keyboard.press('Control+Enter');
      await shows('.annotation', 'Lines 2 to 3');
      await expectAccessible(page);
      await pressFor('n', 'bob');
      await page.keyboard.press('1');
      await shows('#status', 'Saved. The score was 9, and is now 7.');
      await shows('.score', '7 / 10');

      first.server.kill('SIGKILL');
      await once(first.server, 'exit');
      await page.keyboard.press('n');
      await shows('#status', 'does not answer');
      const { address } = await mark(out, 'Kim');
      await page.goto(`${address}next?list=mine&way=unmarked`);
      await shows('.score', '7 / 10');

      const copy = path.join(tempFolder(), 'copy');
      fs.cpSync(out, copy, { recursive: true });
      await pressFor('n', '2 of 4 marked');
      await page.goto(`${(await mark(copy, 'Sam')).address}next?list=mine&way=unmarked`);
      // Faster than the server answers.
      await page.keyboard.type('111');
      await pressFor('n', 'dan');
      await pressFor('n', '3 of 4 marked');
      expect((await fairmark(['merge', out, copy])).stdout).toContain('by Sam');

      for (const name of ['students', 'rubric', 'history', 'groups', 'pairs']) {
        await page.goto(address + name);
        await expectAccessible(page);
      }
      await page.getByLabel('One').selectOption({ index: 1 });
      await page.getByLabel('The other').selectOption({ index: 4 });
      await page.getByRole('button', { name: 'Compare' }).click();
      await shows('.side-by-side mark', '+');
      await expectAccessible(page);
      await page.getByRole('link', { name: 'Finish' }).click();
      await page.getByRole('button', { name: 'Write the reports' }).click();
      await shows('#written', '4 grades');
      await expectAccessible(page);
      expect(complaints).toEqual([]);
    } finally {
      await browser.close();
    }
    expect(fs.readFileSync(path.join(out, 'upload', 'canvas-grades.csv'), 'utf8')).toMatch(
      /ann,A,8\s[^]*bob,A,7\s[^]*cat,A,8\s/,
    );
    expect(fs.readFileSync(path.join(out, 'students', 'ann.html'), 'utf8')).toContain(
      'Why &lt;b&gt;this&lt;/b&gt;?',
    );
  });
});

const firefox = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');

describeWith('Firefox', firefox)('in Firefox', () => {
  test('a line gets a comment with points, which a key undoes', async () => {
    const { address } = await mark(await newCopy(), 'Kim');
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefox, timeout: 120_000 });
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      const shows = (selector: string, text: string) =>
        page.waitForFunction(
          (where, what) => document.querySelector(where)?.textContent?.includes(what),
          {},
          selector,
          text,
        );
      await page.setViewport({ width: 1400, height: 900 });
      await page.goto(`${address}next?list=mine&way=unmarked`);
      await page.click('.lines > li:nth-child(2)');
      await page.keyboard.type('cSay what it holds');
      await page.keyboard.press('Tab');
      await page.keyboard.type('1.5');
      await page.keyboard.press('Enter');
      await shows('.lines > li:nth-child(2) .annotation', 'Say what it holds');
      expect(await page.$eval('.score strong', (score) => score.textContent)).toBe('8.5');
      await page.keyboard.press('z');
      await shows('.score', '10 / 10');
      expect(await page.$$('.annotation')).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});
