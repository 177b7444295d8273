// Runs any built runtime as the grader does, on a thread with a large stack.
const { parentPort } = require('node:worker_threads');
const { Runtimes } = require('../../dist/languages/runtimes');

const runtimes = new Runtimes({ allowUnconfined: true });
let program;

async function handle({ language, request, sessions }) {
  if (request !== undefined) {
    await program?.close();
    const compilation = await (await runtimes.for(language)).compile(request);
    if (compilation.kind === 'refused') throw new Error(compilation.reason);
    ({ program } = compilation);
  }
  const runs = [];
  for (const { requests, ...options } of sessions) {
    const session = await program.start({ seed: 'test', ...options });
    runs.push({ answers: await session.run(requests), output: session.output() });
  }
  return { outline: program.outline, problems: program.problems, runs };
}

parentPort.on('message', async (message) => {
  if (message === 'close') await runtimes.close().finally(() => process.exit(0));
  // As text, because values from another thread fail jest's checks of type.
  parentPort.postMessage(JSON.stringify(await handle(message)));
});
