// Loaded before a console game, in its process. It leaves an uncaught error where `play` can explain it.
import fs from 'node:fs';
import path from 'node:path';

const crashFile = path.join(path.dirname(process.argv[1] ?? '.'), 'crash.json');

process.on('uncaughtException', (thrown: unknown) => {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  fs.writeFileSync(crashFile, JSON.stringify({ message: String(thrown), stack }));
  process.exit(1);
});
