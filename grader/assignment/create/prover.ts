import fs from 'node:fs';
import path from 'node:path';
import { frameworkOf, testSources } from '../../judge/tests/framework';
import { languageOf, type Language } from '../../model/language';
import type { SubmissionResult } from '../../model/results';
import { jsonText } from '../../support/file-set';
import { writeWhole } from '../../support/files';
import { InputError } from '../../support/input-error';
import { counted } from '../../support/words';
import { WorkerPool } from '../../workers/pool';
import type { ProgramEnding, Proof, ProofJob } from '../../workers/proof-service';
import type { Assignment } from '../assignment';
import type { Listing } from '../schemas/tests';
import type { SourceTree } from '../solutions';
import { fullName } from '../tests/expand';
import { librariesFolder, librariesOf, listingFile } from '../tests/files';

/** Tries an author's tests and inputs on their solution, in a worker that stays warm. */
export class Prover {
  private readonly pool = new WorkerPool<undefined, ProofJob, Proof>('proof', undefined);

  /** Copies in the libraries that the tests need, from `projects` or the machine, and stores what the tests showed. */
  async listTests(assignment: Assignment, language: Language, projects: string[] = []): Promise<Listing> {
    const { sources } = testSources(assignment.tests[language]?.all ?? {}, language);
    const folder = librariesFolder(assignment);
    const found = await (await frameworkOf(language)).findLibraries(sources, [folder, ...projects]);
    if (found.kind === 'missing') throw new InputError('The tests', 'a library is missing.', found.message);
    for (const file of found.paths.filter((each) => !librariesOf(assignment).includes(each)))
      writeWhole(path.join(folder, path.basename(file)), fs.readFileSync(file));

    const proof = await this.ask({ kind: 'tests', assignment, language });
    if (proof.kind !== 'tests') throw new Error('The tests were not listed.');
    writeWhole(listingFile(assignment, language), jsonText(proof.listing));
    return proof.listing;
  }

  async runProgram(
    assignment: Assignment,
    language: Language,
    main: string,
    inputs: string[],
  ): Promise<ProgramEnding[]> {
    const proof = await this.ask({ kind: 'program', assignment, language, main, inputs });
    if (proof.kind !== 'program') throw new Error('The program was not run.');
    return proof.endings;
  }

  async grade(assignment: Assignment, language: Language, files: SourceTree): Promise<SubmissionResult> {
    const proof = await this.ask({ kind: 'grade', assignment, language, files });
    if (proof.kind !== 'grade') throw new Error('The work was not graded.');
    return proof.result;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async ask(job: ProofJob): Promise<Proof> {
    const { name, toolchain } = languageOf(job.language);
    const status = await toolchain?.status();
    if (status?.kind === 'missing')
      throw new InputError(`The ${name} solution`, 'it cannot be run here.', status.message);
    const finished = await this.pool.run(job);
    if (finished.kind === 'crashed') throw new Error(finished.message);
    return finished.reply;
  }
}

/** What an author must know of the tests that do not count. */
export function describeListing({ tests, problems }: Listing): string[] {
  const having = (fate: string): Listing['tests'] => tests.filter(({ onReference }) => onReference === fate);
  return [
    ...describeProof(
      having('passes').length,
      having('fails').map((test) => `${fullName(test)} (${test.file}): ${test.failure}`),
    ),
    ...section(
      `Switched off, and left out of the grade (${having('switched-off').length}):`,
      having('switched-off').map((test) => `${fullName(test)} (${test.file})`),
    ),
    ...section('Could not be compiled or loaded, so that tests there are left out of the grade:', problems),
  ];
}

export function describeProof(passing: number, failures: string[]): string[] {
  return [
    `The solution passes ${counted(passing, 'test')}.`,
    ...section(`Failed on the solution, and left out of the grade (${failures.length}):`, failures),
  ];
}

function section(heading: string, items: string[]): string[] {
  return items.length === 0 ? [] : [heading, ...items.map((item) => `  ${item}`)];
}
