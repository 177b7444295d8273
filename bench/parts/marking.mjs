import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { PACKAGE_ROOT } from '../engine.mjs';
import { mixedClass, writeClass } from '../classes.mjs';
import { entryOf, fairmark, grade } from '../fairmark.mjs';
import { measure, median } from '../measure.mjs';
import { figure, ratio } from '../report.mjs';

const STUDENTS = 1000;
const TARGET_MILLISECONDS = 200;

/** One marker goes through a whole class, giving each student an item and a line comment. */
export async function marking({ assignment, folder, sized }) {
  const size = sized(STUDENTS);
  const submissions = writeClass(path.join(folder, 'class'), mixedClass(assignment, 'typescript', size));
  await grade(assignment, submissions);
  const out = `${submissions}-graded`;

  const cli = entryOf(PACKAGE_ROOT);
  const server = spawn(process.execPath, [cli, 'mark', out, '--as', 'Bench', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const started = await measure(async () => {
      const [address] = /http:\S+/.exec(
        (await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]))[0],
      );
      await (await fetch(address)).text();
      return address;
    });
    figure(`start, and show the queue of ${size}`, started);
    for (const [label, times] of Object.entries(await markEverybody(started.result, size))) {
      figure(`${label}, median`, { seconds: median(times) });
      const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
      ratio('95th percentile in ms', slow * 1000, { atMost: TARGET_MILLISECONDS });
    }
  } finally {
    server.kill();
  }
  figure(
    'baseline: one decision by grading again',
    await measure(() => fairmark(['grade', '--out', out, '--confirm', 'sample-0001'])),
  );
}

/** Makes the requests that the page makes. A save ends when the page has been fetched again. */
async function markEverybody(address, size) {
  const times = { 'open the next student': [], 'save a mark': [] };
  let page;
  const open = async (link) => {
    const response = await fetch(new URL(link, address));
    if (!response.ok) throw new Error(`${link} gave ${response.status}`);
    page = { url: response.url, html: await response.text() };
  };
  const data = (name) => new RegExp(`data-${name}="(.*?)"`).exec(page.html)[1];
  const send = async (fields) => {
    const body = new URLSearchParams({ on: data('on'), seen: data('seen'), ...fields });
    const response = await fetch(`${address}act`, {
      method: 'POST',
      body,
      headers: { Origin: new URL(address).origin },
    });
    const message = await response.text();
    if (!message.startsWith('Saved')) throw new Error(message);
  };
  const timed = async (label, fields, next) => {
    const start = performance.now();
    await send(fields);
    await open(next);
    times[label].push((performance.now() - start) / 1000);
  };

  const NEXT = 'next?list=mine&way=unmarked';
  await open(NEXT);
  for (let at = 0; at < size; at++) {
    const item =
      at === 0
        ? { do: 'create', text: 'Say what it holds', points: '1' }
        : { do: 'give', item: data('item') };
    await timed('save a mark', item, page.url);
    await timed(
      'save a mark',
      { do: 'comment', text: 'Why this?', file: '0', first: '1', last: '1' },
      page.url,
    );
    await timed('open the next student', { do: 'done' }, `${NEXT}&from=${data('student')}`);
  }
  return times;
}
