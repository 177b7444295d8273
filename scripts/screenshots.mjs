// Regenerates docs/images/ from the built command: `npm run build`, then `node scripts/screenshots.mjs`.
// It needs Chromium or Chrome, on PATH or named by CHROMIUM_PATH.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { terminalPage } from './terminal-page.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = path.join(root, 'dist', 'cli', 'main.js');
const built = (file) => createRequire(import.meta.url)(path.join(root, 'dist', file));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-screenshots-'));

function fairmark(args, cwd = scratch) {
  const env = { ...process.env, FORCE_COLOR: '1', NO_COLOR: '', GITHUB_ACTIONS: '' };
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status > 1) throw new Error(stderr);
  return stdout;
}

/** Copies the reference into a folder of the scratch space, with one edit. */
function editedReference(id, name, file, before, after) {
  const folder = path.join(scratch, name);
  fs.cpSync(path.join(root, 'reference', id, 'typescript'), folder, { recursive: true });
  const text = fs.readFileSync(path.join(folder, file), 'utf8');
  if (!text.includes(before)) throw new Error(`${id}'s ${file} no longer holds ${before}`);
  fs.writeFileSync(path.join(folder, file), text.replace(before, after));
  return folder;
}

async function playing(args, action) {
  const child = spawn(process.execPath, [cli, 'play', ...args], {
    cwd: scratch,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    await action(child);
  } finally {
    child.kill();
  }
}

function inBrowser(page, args, action) {
  return playing(args, async (child) => {
    await page.goto(/http:\S+/.exec(await once(child.stdout, 'data'))[0]);
    await action();
  });
}

const SHOTS = {
  async 'twenty-four'(page) {
    await page.setViewportSize({ width: 780, height: 570 });
    await inBrowser(page, ['-a', 'twenty-four'], async () => {
      const values = await page.evaluate(`(() => {
        for (;;) {
          const [a, b, c, d] = [...document.querySelectorAll('.value')].map((each) => Number(each.textContent));
          if ((a - b) * (c - d) === 24 && a > 10 && c > d && new Set([a, b, c, d]).size === 4) return [a, b, c, d];
          document.getElementById('refresh').click();
        }
      })()`);
      await page.getByRole('textbox').fill(`(${values[0]}-${values[1]})*(${values[2]}-${values[3]})`);
      await page.getByRole('button', { name: 'Verify' }).click();
    });
  },

  async memory(page) {
    await page.setViewportSize({ width: 560, height: 620 });
    await inBrowser(page, ['-a', 'memory'], async () => {
      const click = (cell) => page.locator('#grid button').nth(cell).click();
      const colourOf = (cell) =>
        page.evaluate(
          `document.querySelector('canvas').getContext('2d')
            .getImageData(${(cell % 4) * 100 + 50}, ${(cell >> 2) * 100 + 50}, 1, 1).data.join()`,
        );
      const deck = [];
      for (let cell = 0; cell < 16; cell++) deck.push(await click(cell).then(() => colourOf(cell)));
      for (const colour of [...new Set(deck)].slice(0, 5)) {
        for (const cell of [deck.indexOf(colour), deck.lastIndexOf(colour)]) await click(cell);
      }
    });
  },

  async 'play-error'(page) {
    const [before, after] = ['this.board[row][column], row', 'this.board[this.yMouse][column], row'];
    const folder = editedReference('memory', 'broken-memory', 'src/Memory.ts', before, after);
    await page.setViewportSize({ width: 1060, height: 620 });
    await inBrowser(page, [folder, '-a', 'memory'], async () => {
      await page.locator('#grid button').first().click();
      await page.getByRole('alert').locator('mark').waitFor();
    });
  },

  async boggle(page) {
    const letters = ['E E S T', 'Qu E T A', 'A I I E', 'D Y N T'].map((row) => row.split(' '));
    const fixedBoard = `new Board(${JSON.stringify(letters)})`;
    const folder = editedReference('boggle', 'boggle', 'src/Game.ts', 'new Board(letters)', fixedBoard);
    const typed = ['s', '1 0', 's', '2 0', 's', '3 0', 't'];
    let screen = '';
    await playing([folder, '-a', 'boggle'], async (child) => {
      for await (const text of child.stdout) {
        screen += text;
        if (!screen.endsWith(': ')) continue;
        if (typed.length === 0) return;
        child.stdin.write(`${typed[0]}\n`);
        screen += `\x1b[36m${typed.shift()}\x1b[39m\n`;
      }
    });
    await showTerminal(
      page,
      'npm start',
      screen.slice(screen.lastIndexOf('(s)elect', screen.indexOf('3 0'))),
    );
  },

  async check(page) {
    fairmark(['init', 'twenty-four', 'repository']);
    const [before, after] = ['>= precedence(incoming)', '> precedence(incoming)'];
    const folder = editedReference('twenty-four', 'repository', 'src/Expression.ts', before, after);
    await showTerminal(page, 'npm run check', fairmark(['check'], folder));
  },

  async report(page) {
    const [before, after] = ['this.toIndex(this.yMouse)', 'this.toIndex(this.yMouse + 30) % 4'];
    const folder = editedReference('memory', 'class/sample-student', 'src/Memory.ts', before, after);
    fairmark(['grade', path.dirname(folder), '-a', 'memory', '--out', 'one', '--seed', 'screenshots']);
    await page.setViewportSize({ width: 900, height: 860 });
    await page.goto(pathToFileURL(path.join(scratch, 'one', 'students', 'sample-student.html')).href);
  },

  async marking(page) {
    const [before, after] = ['>= precedence(incoming)', '> precedence(incoming)'];
    const fixed = path.join(root, 'reference', 'twenty-four', 'typescript');
    for (let number = 1; number <= 8; number++) {
      const folder = editedReference(
        'twenty-four',
        `marked/sample-0${number}`,
        'src/Expression.ts',
        before,
        after,
      );
      if (number % 2 === 0) fs.cpSync(fixed, folder, { recursive: true });
    }
    fairmark(['grade', 'marked', '-a', 'twenty-four', '--out', 'marks', '--seed', 'screenshots']);
    // These samples are all copies of the reference, which no real class is.
    fs.rmSync(path.join(scratch, 'marks', '.fairmark', 'close-pairs.json'));
    const child = spawn(process.execPath, [cli, 'mark', 'marks', '--as', 'Kim', '--no-open'], {
      cwd: scratch,
    });
    try {
      const [address] = /http:\S+/.exec(await once(child.stdout, 'data'));
      await page.setViewportSize({ width: 1440, height: 800 });
      await page.goto(`${address}rubric`);
      const items = [
        ['A name should say what it holds', '1'],
        ['This method does too much', '2'],
        ['Public methods need comments', '2'],
        ['Well chosen helpers', '+1'],
      ];
      for (const [at, [text, points]] of items.entries()) {
        await page.keyboard.type(`i${text}`);
        await page.keyboard.press('Tab');
        await page.keyboard.type(`${points}\n`);
        await page.getByText(`Key ${at + 1}`).waitFor();
      }
      await page.goto(`${address}next?list=mine&way=unmarked`);
      const line = (text) => page.locator('.lines > li', { hasText: text }).first();
      await line('function goesFirst').click();
      await page.keyboard.press('4');
      await line('Well chosen').waitFor();
      await line(after).click();
      await page.keyboard.type('cTry 8-3-2 by hand. What should happen when the two ranks are equal?');
      await page.keyboard.press('Control+Enter');
      await page
        .locator('.annotation', { hasText: 'by hand' })
        .evaluate((note) => note.scrollIntoView({ block: 'center' }));
      await page.mouse.move(0, 0);
      await page.evaluate('document.activeElement.blur()');
    } finally {
      child.kill();
    }
  },

  async staff(page) {
    const assignment = built('assignment/load').loadAssignment('twenty-four');
    built('cli/demo/sample-class').writeSampleClass(
      assignment,
      ['typescript'],
      path.join(scratch, 'samples'),
    );
    fairmark(['grade', 'samples', '-a', 'twenty-four', '--out', 'all', '--seed', 'screenshots']);
    await page.setViewportSize({ width: 1100, height: 1060 });
    await page.goto(pathToFileURL(path.join(scratch, 'all', 'index.html')).href);
  },
};

async function showTerminal(page, title, text) {
  await page.setContent(terminalPage(title, text));
  const { width, height } = await page.locator('main').boundingBox();
  await page.setViewportSize({ width: Math.ceil(width), height: Math.ceil(height) });
}

const executablePath =
  process.env.CHROMIUM_PATH ??
  process.env.PATH.split(path.delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
    )
    .find((file) => fs.existsSync(file));
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHOTS);
  for (const name of names) {
    const page = await browser.newPage();
    await SHOTS[name](page);
    await page.screenshot({ path: path.join(root, 'docs', 'images', `${name}.png`), animations: 'disabled' });
    await page.close();
    console.log(`docs/images/${name}.png`);
  }
} finally {
  await browser.close();
  fs.rmSync(scratch, { recursive: true, force: true });
}
