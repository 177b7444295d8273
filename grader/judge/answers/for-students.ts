import type { Assignment } from '../../assignment/assignment';
import { isDrawn, isPlain, isQuestion, type PlainQuestion } from '../../assignment/questions';
import type { RecordedAnswers, RecordedCase } from '../../assignment/schemas/answers';
import type { ClassSpec } from '../../assignment/schemas/manifest';
import { Runtimes } from '../../languages/runtimes';
import { languageOf, LANGUAGES, type Language } from '../../model/language';
import { groupBy } from '../../support/group-by';
import { InputError } from '../../support/input-error';
import { SeededRandom } from '../../support/random';
import { playsOf } from '../load-plays';
import { Planner, PUBLIC_SEED } from '../planner';
import { keyOf } from '../play';
import { casesInScope } from '../run-check';
import { bySize, type AnsweredInput } from './answer-key';
import { Unanswerable } from './recording';
import { referenceOf, type Reference } from './reference';

const MAX_SIMPLER = 120;
const MAX_SIMPLER_CHARACTERS = 150_000;

export interface ForStudents {
  /** With its interface written out. */
  assignment: Assignment;
  answers: RecordedAnswers;
}

/** All that students' checks need of the reference: its interface, and its answers to the public cases. */
export async function recordForStudents(
  assignment: Assignment,
  languages: readonly Language[],
): Promise<ForStudents> {
  // The reference is the instructor's own code.
  const runtimes = new Runtimes({ allowUnconfined: true });
  const referenceFor = (language: Language): Promise<Reference | undefined> =>
    nearestReference(assignment, language, runtimes);
  const planner = new Planner(assignment, playsOf(assignment), PUBLIC_SEED, referenceFor);
  const answers: RecordedAnswers = { formatVersion: 1, languages: {} };
  const shown = new Map<Language, ClassSpec[]>();
  try {
    for (const language of languages) {
      answers.languages[language] = await recordCases(planner, language);
      if (assignment.manifest.interface.length === 0)
        shown.set(language, (await referenceFor(language))?.assignment.manifest.interface ?? []);
    }
  } finally {
    await runtimes.close();
  }
  const manifest =
    shown.size > 0 ? { ...assignment.manifest, interface: merged(shown) } : assignment.manifest;
  return { assignment: { ...assignment, manifest }, answers };
}

/** Without a language's toolchain, another's reference will do for the values that calls return. */
async function nearestReference(
  assignment: Assignment,
  language: Language,
  runtimes: Runtimes,
): Promise<Reference | undefined> {
  const status = await languageOf(language).toolchain?.status();
  if (status?.kind !== 'missing') return referenceOf(assignment, language, runtimes);
  const other = LANGUAGES.find((each) => assignment.manifest.languages[each] && !languageOf(each).toolchain);
  const isPrinted = assignment.checks.some((check) =>
    casesInScope(check, 'public').some((each) => each.kind === 'program' && !isPlain(each)),
  );
  if (other !== undefined && !isPrinted) return referenceOf(assignment, other, runtimes);
  const isNeeded = assignment.checks.some((check) =>
    casesInScope(check, 'public').some(
      (each) => each.kind === 'generated' || each.kind === 'growth' || (isQuestion(each) && !isPlain(each)),
    ),
  );
  if (!isNeeded) return undefined;
  throw new InputError(
    assignment.folders.reference,
    'it must be run, to record its answers.',
    status.message,
  );
}

async function recordCases(planner: Planner, language: Language): Promise<Record<string, RecordedCase>> {
  const recorded: Record<string, RecordedCase> = {};
  for (const check of planner.assignment.checks) {
    for (const each of casesInScope(check, 'public')) {
      const all = await planner.answeredInputsOf(check, each, language);
      if (all === undefined) continue;
      const mayShow = (input: AnsweredInput): boolean => !isDrawn(each) || !planner.isHidden(input);
      const inputs = all.filter(mayShow);
      recorded[`${check.id}/${each.id}`] = {
        inputs: await scriptsOf(inputs),
        simpler: smallestFirst(await scriptsOf(descendantsOf(inputs).filter(mayShow))),
      };
    }
  }
  return recorded;
}

/** A sample of what shrinking could come to. Walks at random end among the simplest, and pass every size on the way. */
function descendantsOf(inputs: readonly AnsweredInput[]): AnsweredInput[] {
  const random = new SeededRandom(PUBLIC_SEED);
  const found = new Map<string, AnsweredInput>();
  for (let walk = 0; walk < MAX_SIMPLER && inputs.length > 0 && found.size < MAX_SIMPLER; walk++) {
    let next = inputs[walk % inputs.length]?.simpler() ?? [];
    for (let turn = 0; turn < MAX_SIMPLER && next.length > 0; turn++) {
      // The boldest steps come first.
      const input = random.pick(next.slice(0, random.integer(1, next.length)));
      for (const each of [input, ...next.slice(0, 2)]) found.set(each.key, each);
      next = input.simpler();
    }
  }
  return [...found.values()];
}

async function scriptsOf(inputs: readonly AnsweredInput[]): Promise<PlainQuestion[]> {
  const scripts: PlainQuestion[] = [];
  for (const { script } of inputs) {
    try {
      scripts.push(await script());
    } catch (error) {
      if (!(error instanceof Unanswerable)) throw error;
    }
  }
  return scripts;
}

function smallestFirst(scripts: PlainQuestion[]): PlainQuestion[] {
  let room = MAX_SIMPLER_CHARACTERS;
  return scripts
    .map((script) => ({ script, key: JSON.stringify(script) }))
    .sort((a, b) => bySize(a.key, b.key))
    .flatMap(({ script, key }) => ((room -= key.length) >= 0 ? script : []));
}

/** One interface for several languages, in which a member that only some references have is optional in the rest. */
function merged(shown: ReadonlyMap<Language, ClassSpec[]>): ClassSpec[] {
  const all = [...shown].flatMap(([language, specs]) => specs.map((spec) => ({ ...spec, language })));
  return [...groupBy(all, ({ name }) => name)].map(([name, specs]) => {
    const members = specs.flatMap(({ language, members: own }) =>
      own.map((member) => ({ member, language })),
    );
    const alike = groupBy(members, ({ member }) => keyOf({ ...member, returns: undefined }));
    return {
      name,
      members: [...alike.values()].flatMap((group) => {
        const lacking = [...shown.keys()].filter((each) => !group.some(({ language }) => language === each));
        return group
          .slice(0, 1)
          .map(({ member }) => (lacking.length > 0 ? { ...member, optionalIn: lacking } : member));
      }),
    };
  });
}
