const WIDTHS = [44, 16, 10];

export function heading(text) {
  console.log(`\n${text}`);
}

/** A measurement. With a count it is shown as a rate. */
export function figure(label, { seconds, megabytes, count }) {
  const time = count === undefined ? `${seconds.toFixed(3)} s` : `${(count / seconds).toFixed(2)}/s`;
  const memory = megabytes > 0 ? `${Math.round(megabytes)} MB` : '';
  line(label, time, memory, count === undefined ? '' : `${count} in ${seconds.toFixed(1)} s`);
}

/** `target` is `{ atLeast }` or `{ atMost }`, where there is one. */
export function ratio(label, value, { atLeast, atMost } = {}) {
  const bound = atLeast === undefined ? atMost && `at most ${atMost}` : `at least ${atLeast}`;
  const isMet = value >= (atLeast ?? 0) && value <= (atMost ?? Infinity);
  line(
    `→ ${label}`,
    value.toPrecision(3),
    '',
    bound ? `${isMet ? 'meets' : 'MISSES'} the target of ${bound}` : '',
  );
}

/** How many times as many submissions a second each checkout grades as the baseline does. */
export function speedUps({ ours, before }, baseline, target) {
  const speedUp = ({ count, seconds }) => count / seconds / (baseline.count / baseline.seconds);
  ratio('times as many a second', speedUp(ours), target);
  if (before) ratio('earlier', speedUp(before));
}

function line(label, value, memory, remark) {
  const cells = [label.padEnd(WIDTHS[0]), value.padStart(WIDTHS[1]), memory.padStart(WIDTHS[2]), remark];
  console.log(`  ${cells.join('  ').trimEnd()}`);
}
