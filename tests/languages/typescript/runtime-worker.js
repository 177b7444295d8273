// Runs the built TypeScript runtime as the grader does, on a thread with a large stack.
const { parentPort } = require('node:worker_threads');
const { createTypeScriptRuntime } = require('../../../dist/languages/typescript');

const runtime = createTypeScriptRuntime();

parentPort.on('message', async ({ request, sessions }) => {
  const { program } = await runtime.compile(request);
  const runs = [];
  for (const { requests, ...options } of sessions) {
    const session = await program.start({ seed: 'test', ...options });
    runs.push({ answers: await session.run(requests), output: session.output() });
  }
  await program.close();
  parentPort.postMessage({
    outline: program.outline,
    problems: program.problems,
    notes: program.notes,
    runs,
  });
});
