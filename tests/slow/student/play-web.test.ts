import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { PNG } from 'pngjs';
import type { Browser, Page } from 'playwright-core';
import { describeWithBrowser, launchBrowser } from '../../support/browser';
import { fairmark } from '../../support/cli';
import { reference, tempFolder, writeTree } from '../../support/folders';
import { startPlaying } from '../../support/student/play-server';

const EXPRESSION = 'src/Expression.ts';
const solution = reference('twenty-four');
const cardPicture = PNG.sync.write(new PNG({ width: 3, height: 4 }));

let folder: string;
let url: string;
beforeAll(async () => {
  const pictures = Array.from({ length: 52 }, (_, index) => [`image/card/${index + 1}.png`, cardPicture]);
  folder = tempFolder({ ...solution, ...Object.fromEntries(pictures), 'notes.json': '"private"' });
  url = await startPlaying([folder, '-a', 'twenty-four']);
});

describe('the server', () => {
  function statusOf(target: string, options: http.RequestOptions = {}) {
    return new Promise((resolve, reject) => {
      http
        .request(url, { path: target, agent: false, ...options }, (response) =>
          resolve(response.resume().statusCode),
        )
        .on('error', reject)
        .end();
    });
  }

  test('serves the game on loopback', async () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await statusOf('/src/Expression.js')).toBe(200);
  });

  test.each([
    '/notes.json',
    '/src/Expression.ts',
    '/../../../package.json',
    '/..%2f..%2f..%2fpackage.json',
    '/..%5c..%5c..%5cpackage.json',
    '/_fairmark/..%2fserver.js',
    '/image/..%2fnotes.json',
    '/%00.css',
  ])('does not serve %s', async (target) => expect(await statusOf(target)).toBe(404));

  test('does not follow a link out of the game', async () => {
    fs.symlinkSync(tempFolder({ 'photo.png': 'private' }), path.join(folder, 'image/out'), 'junction');
    expect(await statusOf('/image/out/photo.png')).toBe(404);
    fs.rmSync(path.join(folder, 'image/out'));
  });

  test('refuses another host name, a write and a malformed address', async () => {
    expect(await statusOf('/', { headers: { Host: 'example.test' } })).toBe(403);
    expect(await statusOf('/', { method: 'POST' })).toBe(405);
    expect(await statusOf('/%zz')).toBe(400);
  });

  test('says so when the port that was asked for is taken', async () => {
    const result = await fairmark(['play', '-a', 'memory', '--port', new URL(url).port]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('another program is using it') });
  });
});

describeWithBrowser()('in a browser', () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
    page.setDefaultTimeout(120_000);
  });
  afterAll(() => browser.close());

  const hand = async () => (await page.locator('.card .value').allTextContents()).map(Number);
  async function verify(expression: string) {
    await page.getByLabel('Enter an expression').fill(expression);
    await page.getByRole('button', { name: 'Verify' }).click();
    return page.getByRole('status').textContent();
  }

  /** Every way to combine the values from left to right. */
  function chains([first, ...rest]: number[]) {
    const extend = ({ text, value }, next: number) => [
      { text: `(${text}+${next})`, value: value + next },
      { text: `(${text}-${next})`, value: value - next },
      { text: `(${text}*${next})`, value: value * next },
    ];
    return rest.reduce(
      (sofar, next) => sofar.flatMap((each) => extend(each, next)),
      [{ text: `${first}`, value: first }],
    );
  }

  test('a 24-point hand is lost and won, with all three messages', async () => {
    await page.goto(url);
    let ways = chains(await hand());
    while (!ways.some(({ value }) => value === 24)) {
      await page.getByRole('button', { name: 'Refresh' }).dispatchEvent('click');
      ways = chains(await hand());
    }
    expect(await verify('20+4')).toBe("The numbers in the expression don't match the numbers in the set");
    expect(await verify(ways.find(({ value }) => value !== 24).text)).toBe('Incorrect result');
    expect(await verify(ways.find(({ value }) => value === 24).text)).toBe('Correct');
  });

  test('card pictures are shown where they are supplied', async () => {
    await page.goto(url);
    const picture = page.locator('.card img').nth(3);
    expect(await picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(3);
  });

  describe('after a save, the page reloads and shows', () => {
    const anchor = '  evaluate(): number {';
    const line = solution[EXPRESSION].split('\n').indexOf(anchor) + 2;

    async function saveWith(statement: string) {
      const reloaded = page.waitForEvent('load');
      writeTree(folder, { [EXPRESSION]: solution[EXPRESSION].replace(anchor, `${anchor}\n${statement}`) });
      await reloaded;
    }
    async function expectShown(message: string, statement: string) {
      const section = page.getByRole('alert').locator('section', { hasText: message });
      expect(await section.locator('h3').textContent()).toBe(`${EXPRESSION}, line ${line}`);
      expect(await section.locator('mark').textContent()).toContain(statement);
    }

    test.each([
      ['a compile error', 'const = ;', 'does not compile'],
      ['a type error', 'const count: number = "<b>four</b>";', "not assignable to type 'number'"],
    ])('%s', async (_name, statement, message) => {
      await saveWith(statement);
      await expectShown(message, statement);
    });

    test.each([
      ['an exception', 'if (this.infix) throw new RangeError("<b>oops</b>");', 'RangeError: <b>oops</b>'],
      [
        'an endless loop, even one inside try',
        'try { while (this.infix) continue; } catch {}',
        'does not seem to end',
      ],
    ])('%s', async (_name, statement, message) => {
      await saveWith(statement);
      await verify((await hand()).join('+'));
      await expectShown(message, statement);
    });

    test('the loop that never ends, and not the slow one inside it', async () => {
      const endless = 'while (this.infix) {';
      await saveWith(`${endless}\nfor (const start = Date.now(); Date.now() - start < 40; ); }`);
      await verify((await hand()).join('+'));
      await expectShown('does not seem to end', endless);
    });

    test('an exception ahead of type errors, clear of the controls, until a move goes well', async () => {
      const statement = `if (this.infix.includes('+')) throw new Error('oops');`;
      await saveWith(`${statement}\nconst a: number = '', b: number = [], c: number = {}, d: number = true;`);
      await page.locator('section.type').nth(2).waitFor();
      await verify((await hand()).join('+'));
      await expectShown('Error: oops', statement);
      expect(await page.getByRole('alert').locator('section').first().textContent()).toContain('oops');
      for (const width of [320, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        const [game, panel] = [
          await page.locator('main').boundingBox(),
          await page.getByRole('alert').boundingBox(),
        ];
        expect(panel.x >= game.x + game.width || panel.y >= game.y + game.height).toBe(true);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }

      await verify((await hand()).join('*'));
      await page.locator('section.exception').waitFor({ state: 'detached' });
      expect(await page.locator('section.type').count()).toBe(3);
    });

    test("what JSON, a data file and Node's modules give", async () => {
      writeTree(folder, {
        'src/rules.json': '{ "goal": 24 }',
        'motto.txt': 'Add up',
        'src/Extras.ts': `import { EventEmitter } from 'events';
          import * as fs from 'node:fs';
          import rules, { goal } from './rules.json' with { type: 'json' };
          new EventEmitter().on('go', (...parts) => (document.title = parts.join()))
            .emit('go', rules.goal, goal, fs.readFileSync('motto.txt', 'utf8'), Buffer.from('a').toString('hex'));`,
      });
      await saveWith(`import('./Extras');`);
      await verify((await hand()).join('+'));
      await page.waitForFunction(() => document.title === '24,24,Add up,61');
    });

    test('nothing once the code is mended', async () => {
      await saveWith('');
      expect(await verify((await hand()).join('+'))).toMatch(/^(Correct|Incorrect result)$/);
      expect(await page.getByRole('alert').count()).toBe(0);
    });
  });

  test('eight tabs load, without card pictures or errors, and follow a save after the first has closed', async () => {
    const work = tempFolder(solution);
    const [address, context] = [await startPlaying([work, '-a', 'twenty-four']), await browser.newContext()];
    const logged = [];
    context.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
    for (let count = 0; count < 8; count++) await (await context.newPage()).goto(address);
    const [first, ...others] = context.pages();
    await first.close();
    const reloads = others.map((tab) => tab.waitForEvent('load', { timeout: 120_000 }));
    writeTree(work, { [EXPRESSION]: `${solution[EXPRESSION]}\n` });
    await Promise.all(reloads);
    expect(logged).toEqual([]);
    await context.close();
  });

  test("someone else's page reaches no other server", async () => {
    const asked = [];
    const other = http.createServer((request, response) => response.end(String(asked.push(request.url))));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    await page.goto(url);
    const outcome = await page.evaluate(
      async (address) => {
        window.open(address);
        location.href = address;
        return fetch(address, { mode: 'no-cors' }).then(
          () => 'reached',
          () => 'refused',
        );
      },
      `http://127.0.0.1:${(other.address() as AddressInfo).port}/`,
    );
    other.close();
    expect({ outcome, asked, at: page.url() }).toEqual({
      outcome: 'refused',
      asked: [],
      at: expect.stringContaining(url),
    });
  });

  test('the reference Memory is played to its end', async () => {
    await page.goto(await startPlaying(['-a', 'memory']));
    const canvas = page.locator('canvas');
    const box = await canvas.boundingBox();
    expect(box).toMatchObject({ width: 400, height: 400 });
    const cells = Array.from({ length: 16 }, (_, cell) => ({
      x: (cell % 4) * 100 + 50,
      y: (cell >> 2) * 100 + 50,
    }));
    const click = (cell: number) => page.mouse.click(box.x + cells[cell].x, box.y + cells[cell].y);
    const colours = () =>
      canvas.evaluate(
        (element: HTMLCanvasElement, places) =>
          places.map(({ x, y }) => element.getContext('2d').getImageData(x, y, 1, 1).data.join()),
        cells,
      );

    const [blank] = await colours();
    const deck = [];
    for (const cell of cells.keys()) {
      await click(cell);
      deck.push((await colours())[cell]);
    }
    expect(new Set([blank, ...deck]).size).toBe(9);
    expect(await colours()).toContain(blank);
    const names = () =>
      page.locator('#grid button').evaluateAll((all) => all.map((each) => each.ariaLabel.split(': ')[1]));
    expect((await names()).map((name) => name === 'blank')).toEqual(
      (await colours()).map((colour) => colour === blank),
    );
    expect(await page.locator('#changes').textContent()).toMatch(/Row 3, column 3: \w+ circle/);

    for (const colour of new Set(deck)) {
      await click(deck.indexOf(colour));
      await click(deck.lastIndexOf(colour));
    }
    expect(await colours()).toEqual(deck);
    expect(new Set((await names()).map((name) => name.split(',')[0])).size).toBe(8);
  });
});
