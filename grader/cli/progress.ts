import { Presets, SingleBar } from 'cli-progress';

/** Runs `action` under a bar on standard error. A log that is no terminal gets a line every ten seconds. */
export async function withProgress<T>(
  label: string,
  total: number,
  action: (step: () => void) => Promise<T>,
): Promise<T> {
  const format = `${label} {bar} {value} of {total}, about {eta_formatted} left`;
  const bar = new SingleBar(
    { format, barsize: 24, clearOnComplete: true, etaBuffer: 50, linewrap: true },
    Presets.shades_classic,
  );
  let done = 0;
  const log = setInterval(
    () => process.stderr.isTTY || process.stderr.write(`${label}: ${done} of ${total}\n`),
    10_000,
  );
  bar.start(total, 0);
  try {
    return await action(() => bar.update(++done));
  } finally {
    clearInterval(log);
    bar.stop();
  }
}
