// Lists jest files on one version of the code and runs them on others, on a thread with a large stack.
const { parentPort } = require('node:worker_threads');
const { typescript } = require('../../../dist/languages/typescript/definition');

const started = Promise.all([typescript.runtime({}), typescript.tests()]);

parentPort.on('message', async ({ request, versions, ids, run }) => {
  const [runtime, framework] = await started;
  const { tests, problems } = await framework.compile(runtime, request);
  const chosen = ids ?? tests.listed.filter(({ skipped }) => !skipped).map(({ id }) => id);
  const runs = [];
  for (const sources of versions) {
    const { program } = await runtime.compile({ ...request.against, sources });
    const each = chosen.map((id) => ({ id, limits: run.limits }));
    runs.push(await tests.run(program, { seed: 'test', ...run, tests: each }));
    await program.close();
  }
  parentPort.postMessage(JSON.stringify({ listed: tests.listed, problems, runs }));
});
