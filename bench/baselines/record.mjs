import {
  CaseRunner,
  casesInScope,
  compileRequest,
  Planner,
  playsOf,
  rawFiles,
  referenceOf,
  runCase,
  Runtimes,
  workOf,
} from '../engine.mjs';
import { referenceFiles } from '../classes.mjs';

const MIN_ANSWERED = 0.98;

/** The calls that each case makes on the reference, so that a baseline can make them without any grader code. */
export async function recordCases(assignment, language, scope, seed) {
  const { sources } = workOf(rawFiles(referenceFiles(assignment, language)), assignment).arranged;
  const runtimes = new Runtimes({ allowUnconfined: true });
  try {
    const { program } = await (await runtimes.for(language)).compile(compileRequest(assignment, sources));
    const sessions = [];
    const underTest = {
      planner: new Planner(assignment, playsOf(assignment), seed, (each) =>
        referenceOf(assignment, each, runtimes),
      ),
      runner: new CaseRunner(recording(program, sessions), assignment.manifest, language),
      lockedEdits: [],
    };
    const cases = [];
    for (const check of assignment.checks) {
      for (const each of casesInScope(check, scope)) {
        await runCase(check, each, underTest);
        if (sessions.length > 0)
          cases.push({ name: `${check.id}: ${each.id}`, sessions: sessions.splice(0) });
      }
    }
    return cases;
  } finally {
    await runtimes.close();
  }
}

/** A few calls are meant to throw. Any more on the reference mean that the replay is broken. */
export function requireAnswered(answered, calls) {
  if (!(answered >= MIN_ANSWERED * calls))
    throw new Error(`In the baseline, the reference answered only ${answered} of ${calls} calls.`);
}

function recording(program, sessions) {
  const start = async (options) => {
    const session = await program.start(options);
    const requests = [];
    sessions.push({ files: options.files ?? [], requests });
    return {
      run: (batch) => (requests.push(...batch), session.run(batch)),
      output: () => session.output(),
      close: () => session.close(),
    };
  };
  return { outline: program.outline, problems: program.problems, notes: program.notes, start };
}
