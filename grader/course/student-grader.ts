import fs from 'node:fs';
import { loadAttempt } from '../intake/load';
import type { Attention, SubmissionResult } from '../model/results';
import type { Grader } from '../pipeline/grader';
import { ungraded } from '../pipeline/ungraded';
import { unreadableWork, workOf, type Work } from '../pipeline/work';
import { finalScore } from '../scoring/final-score';
import type { Override } from '../scoring/overrides';
import { fingerprint } from '../similarity/fingerprint';
import { hashOf } from '../support/hash';
import { bestAttempt } from './best-attempt';
import { pageFiles, readRecord, writeRecord, type StudentRecord } from './records';
import { withRepairs } from './repairs';
import type { ClassSetup, NumberedAttempt, StudentJob, StudentReply } from './student-job';

interface Candidate {
  record: StudentRecord;
  final: SubmissionResult;
  wasRun: boolean;
}

/** The work, and what is known of its hand-in. */
type HandIn = Pick<StudentRecord, 'from' | 'markedLate' | 'work'> & {
  facts: Pick<SubmissionResult, 'submittedAt' | 'attempt'>;
  repairs: NonNullable<Extract<SubmissionResult, { status: 'graded' }>['repairs']>;
};

/** Takes one student from their files to their pages, doing only what the last run has not already done. */
export class StudentGrader {
  constructor(
    private readonly setup: ClassSetup,
    private readonly grader: () => Promise<Grader>,
  ) {}

  async grade(job: StudentJob): Promise<StudentReply> {
    const earlier = readRecord(this.setup.outFolder, job.student.id);
    const candidates: Candidate[] = [];
    for (const handIn of await this.handInsOf(job, earlier))
      candidates.push(await this.assess(job, handIn, earlier));
    const { record, final } = bestAttempt(candidates) ?? this.missing(job);
    await this.store(record, final, earlier);
    const wasConfirmed =
      isConfirmed(record.result, job) && record.result.attention.some(({ holdsUpload }) => holdsUpload);
    return {
      result: { ...final, attention: [...final.attention, ...aboutReplaced(earlier, record)] },
      wasConfirmed,
      wasRun: candidates.some(({ wasRun }) => wasRun),
      fingerprint: record.fingerprint,
    };
  }

  private async handInsOf(
    { handed, rulings }: StudentJob,
    earlier: StudentRecord | undefined,
  ): Promise<HandIn[]> {
    if (handed.kind === 'attempts')
      return Promise.all(handed.attempts.map((each) => this.load(each, rulings.overrides)));
    if (handed.kind === 'nothing' || earlier === undefined || earlier.result.status === 'missing') return [];
    const { from, markedLate, work, result } = earlier;
    const repairs = (result.status === 'graded' && result.repairs) || [];
    return [
      {
        from,
        markedLate,
        work,
        repairs,
        facts: { submittedAt: result.submittedAt, attempt: result.attempt },
      },
    ];
  }

  private async load(attempt: NumberedAttempt, overrides: readonly Override[]): Promise<HandIn> {
    const { assignment, from, originals } = this.setup;
    const { submittedAt, position, markedLate = false } = attempt;
    const handIn = {
      from,
      markedLate,
      facts: { submittedAt, attempt: position.of > 1 ? position : undefined },
    };
    const choose = overrides.flatMap((each) => (each.action === 'choose' ? [each.file] : []));
    const fixes = overrides.flatMap((each) => (each.action === 'repair' ? [each.path] : []));
    const loaded = await loadAttempt(attempt);
    if (loaded.kind === 'unreadable' && fixes.length === 0)
      return { ...handIn, work: unreadableWork(loaded.reason), repairs: [] };

    const { files: original, notes } = loaded.kind === 'loaded' ? loaded : { files: [], notes: [] };
    const { files, repairs } = await withRepairs(original, fixes, choose);
    const work = workOf(files, assignment, notes, { choose, originals });
    // The hash names what the student handed in, not what staff made of it.
    return {
      ...handIn,
      repairs,
      work: fixes.length === 0 ? work : { ...work, hash: workOf(original, assignment).hash },
    };
  }

  private async assess(
    job: StudentJob,
    handIn: HandIn,
    earlier: StudentRecord | undefined,
  ): Promise<Candidate> {
    const { run, graderHash } = this.setup;
    const { from, markedLate, work, facts, repairs } = handIn;
    const key = hashOf([graderHash, run.suiteHash, run.seed, JSON.stringify(work)]);
    const reused = earlier?.key === key ? earlier : undefined;
    const graded = reused?.result ?? (await (await this.grader()).grade(job.student.id, work));
    const described = { ...graded, name: undefined, email: undefined, ...job.student, ...facts };
    const result =
      described.status === 'graded'
        ? { ...described, repairs: repairs.length > 0 ? repairs : undefined }
        : described;
    const record: StudentRecord = {
      formatVersion: 1,
      from,
      key: isRepeatable(result, work) ? key : '',
      pagesKey: '',
      graderHash,
      markedLate,
      work,
      result,
      fingerprint: reused ? reused.fingerprint : await fingerprintOf(work),
    };
    return { record, final: finalOf(record, job), wasRun: reused === undefined };
  }

  private missing(job: StudentJob): Omit<Candidate, 'wasRun'> {
    const { from, graderHash, run } = this.setup;
    const result = {
      ...ungraded(job.student.id, 'missing', 'Nothing was handed in.', run.maxScore),
      ...job.student,
    };
    const work = unreadableWork(result.reason);
    const record: StudentRecord = {
      formatVersion: 1,
      from,
      key: '',
      pagesKey: '',
      graderHash,
      markedLate: false,
      work,
      result,
    };
    return { record, final: finalOf(record, job) };
  }

  private async store(
    record: StudentRecord,
    final: SubmissionResult,
    earlier: StudentRecord | undefined,
  ): Promise<void> {
    const { outFolder, run, graderHash } = this.setup;
    const pagesKey = hashOf([
      graderHash,
      record.key,
      record.from,
      JSON.stringify([{ ...run, gradedAt: '' }, final]),
    ]);
    if (earlier?.pagesKey === pagesKey && pageFiles(outFolder, final.id).every((file) => fs.existsSync(file)))
      return;

    // Were the run cut off between the pages and the record, the old record would vouch for the new pages.
    if (earlier !== undefined) writeRecord(outFolder, record);
    const sources = record.work.arranged.kind === 'ready' ? record.work.arranged.sources : [];
    (await import('../publish/pages.js')).writeSubmissionPages({
      outFolder,
      run,
      submission: final,
      sources,
    });
    writeRecord(outFolder, { ...record, pagesKey });
  }
}

/** It may be an older attempt, a later one that should not count, or a namesake's work. */
function aboutReplaced(earlier: StudentRecord | undefined, { from, result }: StudentRecord): Attention[] {
  if (earlier?.result.status !== 'graded' || earlier.from === from || earlier.result.hash === result.hash)
    return [];
  const message = `This replaces other work, from ${earlier.from}, that earned ${earlier.result.earned}. Check that it should.`;
  return [{ kind: 'other', message, holdsUpload: false }];
}

function isConfirmed({ hash }: SubmissionResult, { confirmed }: StudentJob): boolean {
  return confirmed === true || confirmed === hash;
}

function finalOf({ result, markedLate }: StudentRecord, job: StudentJob): SubmissionResult {
  const { rulings, earlierHash } = job;
  const overrides: Override[] = isConfirmed(result, job)
    ? [...rulings.overrides, { action: 'confirm', reason: '' }]
    : rulings.overrides;
  const final = finalScore(result, { ...rulings, overrides }, markedLate);
  const hasChanged = earlierHash !== undefined && earlierHash !== result.hash && rulings.overrides.length > 0;
  const message =
    'The work has changed since the last run, and its overrides still apply. Check that they should.';
  const changed = hasChanged ? [{ kind: 'other', message, holdsUpload: false } as const] : [];
  return { ...final, attention: [...final.attention, ...job.attention, ...changed] };
}

/** A refusal may end with a JDK or a flag, and a fault of the machine may not come again. */
function isRepeatable(result: SubmissionResult, work: Work): boolean {
  if (result.status === 'graded') return !result.attention.some(({ kind }) => kind === 'time-limit');
  return result.status === 'needs-review' && work.arranged.kind === 'needs-review';
}

async function fingerprintOf({ arranged }: Work): Promise<StudentRecord['fingerprint']> {
  return arranged.kind === 'ready' ? fingerprint(arranged.sources, arranged.language) : undefined;
}
