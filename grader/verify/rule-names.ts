import type { Assignment } from '../assignment/assignment';
import { referenceOf } from '../judge/answers/reference';
import { hasRules, refuseUnknownLibraryNames } from '../judge/rules/names';
import { Runtimes } from '../languages/runtimes';
import { LANGUAGES } from '../model/language';

/** Refuses a rule that names what neither the reference nor the library has. */
export async function verifyRuleNames(assignment: Assignment): Promise<void> {
  if (!hasRules(assignment)) return;
  // The reference is the instructor's own code.
  const runtimes = new Runtimes({ allowUnconfined: true });
  try {
    for (const language of LANGUAGES.filter((each) => assignment.manifest.languages[each])) {
      const reference = await referenceOf(assignment, language, runtimes);
      if (reference)
        await refuseUnknownLibraryNames(assignment, reference.program.outline, await runtimes.for(language));
    }
  } finally {
    await runtimes.close();
  }
}
