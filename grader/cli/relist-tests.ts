import { describeListing, Prover } from '../assignment/create/prover';
import { loadUnlisted } from '../assignment/load';
import { currentListing } from '../assignment/tests/files';
import { languageOf, LANGUAGES } from '../model/language';
import { visible, withoutCiCommands } from '../support/safe-text';

/** Runs an assignment's test files on its reference again, if either has changed since the last time. */
export async function relistTests(folder: string): Promise<void> {
  const assignment = loadUnlisted(folder);
  if (!assignment.checks.some(({ cases }) => cases.some(({ kind }) => kind === 'tests'))) return;
  const prover = new Prover();
  try {
    for (const language of LANGUAGES.filter(
      (each) => assignment.tests[each] && !currentListing(assignment, each),
    )) {
      const heading = `The ${languageOf(language).name} tests or the solution have changed, so the tests were listed again.`;
      const lines = [heading, ...describeListing(await prover.listTests(assignment, language))];
      // Standard output may be JSON.
      process.stderr.write(`${withoutCiCommands(visible(lines.join('\n')))}\n`);
    }
  } finally {
    await prover.close();
  }
}
