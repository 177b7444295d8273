import type { ClassListing } from '../intake/listing';
import type { Roster } from '../intake/roster';
import { wholeClass, type Member } from '../intake/whole-class';
import type { Run, SubmissionResult } from '../model/results';
import type { RawFile, SourceFile } from '../model/source';
import { ungraded } from '../judge/ungraded';
import type { Terms } from '../scoring/policy';
import { groupBy } from '../support/group-by';
import { InputError } from '../support/input-error';
import { compareText, listedUpTo } from '../support/words';
import { attemptsInOrder, type NumberedAttempt } from './choose-attempts';
import { termsByStudent, termsUnder, withMatches } from './class-rulings';
import { derive, subjectsOf, type Derived, type StudentFacts } from './derive';
import { schemeOf, type MarkingScheme } from './hand-marking';
import type { Policy } from './read-policy';
import type { Download, StoredAttempt } from './record/downloads';
import {
  appendMarks,
  newMark,
  readMarks,
  standing,
  WHOLE_CLASS,
  type Decision,
  type Mark,
} from './record/marks';
import { readPublished, type Published, type Shown } from './record/published';
import type { Options, Settings } from './record/settings';
import { WorkStore } from './record/work-store';
import { RunCache, type Subject } from './runs';
import { StudentFinder } from './student-finder';

export interface CourseMember extends Member<StoredAttempt> {
  terms?: Terms;
}

export interface CourseInputs {
  downloads: Download[];
  roster?: Roster;
  policy?: Policy;
}

const NOT_RUN = 'It has yet to be run as the course now stands. Run `fairmark grade` again.';
const MAX_NAMED = 10;

/** The facts in an output folder, and every student's result as a function of them. It holds no student's files. */
export class Course {
  readonly run: Run;
  readonly options: Options;
  readonly downloads: ClassListing<StoredAttempt>[];
  readonly roster?: Roster;
  readonly finder: StudentFinder;
  readonly runs: RunCache;
  /** What staff were last shown. */
  published?: Published;
  /** Every mark, in force or not, oldest first. */
  history: Mark[] = [];
  scheme: MarkingScheme = { items: new Map() };

  private readonly everyone: Map<string, CourseMember>;
  private readonly byAnyId: Map<string, CourseMember[]>;
  private readonly inputWarnings: string[];
  private shown = new Map<string, Shown>();
  private marks = new Map<string | undefined, Mark[]>();
  private markWarnings: string[] = [];

  constructor(
    readonly outFolder: string,
    readonly settings: Settings,
    private readonly inputs: CourseInputs,
  ) {
    const { downloads, roster, policy } = inputs;
    this.run = settings.run;
    this.options = settings.options;
    this.downloads = downloads.map(({ listing }) => listing);
    this.roster = roster;
    this.runs = new RunCache(outFolder, settings);

    const read = readMarks(outFolder);
    const { members, warnings } = wholeClass(this.downloads, roster && withMatches(roster, read.marks));
    // What was amiss in a download stays so until another version of it is graded.
    const latest = new Map(downloads.map(({ source, listing }) => [source, listing.warnings]));
    this.inputWarnings = [...[...latest.values()].flat(), ...warnings];
    this.finder = new StudentFinder(members);
    const termsOf =
      policy && termsByStudent(policy, this.finder, (warning) => this.inputWarnings.push(warning));
    this.everyone = new Map(members.map((member) => [member.id, { ...member, terms: termsOf?.(member.id) }]));
    const ids = [...this.everyone.values()].flatMap((member) => member.ids.map((id) => ({ id, member })));
    this.byAnyId = new Map(
      [...groupBy(ids, ({ id }) => id)].map(([id, all]) => [id, all.map(({ member }) => member)]),
    );
    this.refresh([], read);
  }

  /** The class in order of id, without those whom staff have dropped. */
  get members(): CourseMember[] {
    const isDropped = (id: string): boolean =>
      this.ownMarks(id).some(({ decision }) => decision.action === 'drop');
    return [...this.everyone.keys()].filter((id) => !isDropped(id)).map((id) => this.member(id));
  }

  /** That of the course's clock. */
  get zone(): string {
    return this.inputs.policy?.terms.zone ?? 'utc';
  }

  get warnings(): string[] {
    const strays = standing(this.marks.get(undefined) ?? []).map(({ student }) => student);
    const aboutStrays = `Marks do not count for ${listedUpTo(MAX_NAMED, [...new Set(strays)])}, as no one student has that id now.`;
    return [
      ...new Set([...this.inputWarnings, ...this.markWarnings, ...(strays.length > 0 ? [aboutStrays] : [])]),
    ];
  }

  /** Takes in what other processes have marked or published, and supposes the `unsaved` marks. */
  refresh(unsaved: readonly Mark[] = [], { marks, warnings } = readMarks(this.outFolder)): void {
    this.history = [...marks, ...unsaved];
    this.marks = groupBy(this.history, ({ student }) =>
      student === WHOLE_CLASS ? student : this.idOf(student),
    );
    this.scheme = schemeOf(this.ownMarks(WHOLE_CLASS));
    this.markWarnings = warnings;
    this.published = readPublished(this.outFolder);
    // Where two rows have since proved to be one student, the one with work comes last, and so counts.
    const rows = (this.published?.students ?? []).toSorted(
      (a, b) => Number(a.status !== 'missing') - Number(b.status !== 'missing'),
    );
    this.shown = new Map(rows.map((each) => [this.idOf(each.id) ?? each.id, each]));
  }

  /** The present id of whoever had this one. It can change with the roster, or when a missing student hands in. */
  idOf(earlier: string): string | undefined {
    if (this.everyone.has(earlier)) return earlier;
    const [only, rival] = this.byAnyId.get(earlier) ?? [];
    return rival === undefined ? only?.id : undefined;
  }

  /** Everybody whom staff were last shown, under their present ids. */
  get allShown(): Shown[] {
    return [...this.shown].map(([id, each]) => ({ ...each, id })).sort((a, b) => compareText(a.id, b.id));
  }

  lastShown(id: string): Shown | undefined {
    return this.shown.get(id);
  }

  attemptsOf(id: string): NumberedAttempt[] {
    const { attempts, terms } = this.member(id);
    return attemptsInOrder(attempts, this.inputs.downloads, terms?.zone);
  }

  /** Every mark that stands, on anybody. */
  allMarks(): Mark[] {
    return standing([...this.marks.values()].flat());
  }

  /** The marks that bear on a student: their own, and those on their group's work. */
  marksOf(id: string): Mark[] {
    const own = this.ownMarks(id);
    const hasTotal = own.some(({ decision }) => decision.action === 'total');
    const personal = ['comment', 'drop', 'excuse', 'match', ...(hasTotal ? ['total'] : [])];
    const shared = this.finder
      .groupOf(id)
      .flatMap((other) => (other === id ? [] : this.ownMarks(other)))
      .filter(({ decision }) => !personal.includes(decision.action));
    return [...own, ...shared].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  /** Records a decision on `work`, by default the work that counts now. It is on the disk when this returns. */
  addMark(by: string, id: string, decision: Decision, work = this.derive(id).work): Mark {
    const mark = newMark({ by, student: this.member(id).id, work, decision });
    appendMarks(this.outFolder, [mark]);
    this.history.push(mark);
    this.marks.set(id, [...(this.marks.get(id) ?? []), mark]);
    return mark;
  }

  /** Withdraws a mark by adding another, so that both stay on the record. */
  retract(by: string, { id, student, work, row, by: table }: Mark, reason = ''): Mark {
    if (row !== undefined)
      throw new InputError(table, 'this mark is a row of that table.', 'Delete the row, and grade again.');
    return this.addMark(by, this.idOf(student) ?? student, { action: 'retract', mark: id, reason }, work);
  }

  /** What must have been run for this student's result. */
  subjectsOf(id: string): Subject[] {
    return subjectsOf(this.factsOf(id));
  }

  derive(id: string, terms?: Terms): Derived {
    return derive(
      this.factsOf(id, terms),
      ({ key }) => this.runs.get(key)?.result ?? ungraded(id, 'grader-error', NOT_RUN, this.run.maxScore),
    );
  }

  /** The student's result, under their own terms or under others. */
  resultOf(id: string, terms?: Terms): SubmissionResult {
    return this.derive(id, terms).final;
  }

  sourcesOf(id: string): SourceFile[] {
    return this.runs.sourcesOf(this.derive(id).subject?.key);
  }

  filesOf(attempt: StoredAttempt): RawFile[] {
    return attempt.unreadable === undefined ? new WorkStore(this.outFolder).read(attempt) : [];
  }

  private ownMarks(id: string): Mark[] {
    return standing(this.marks.get(id) ?? []);
  }

  /** With the terms that staff's marks have changed. */
  member(id: string): CourseMember {
    const member = this.everyone.get(id);
    if (member !== undefined) return { ...member, terms: termsUnder(this.marksOf(id), member.terms) };
    throw new InputError(
      this.outFolder,
      `there is no student "${id}" in this class.`,
      'Use the id that grades.csv shows.',
    );
  }

  private factsOf(id: string, terms?: Terms): StudentFacts {
    const { name, email, ids, group, attention, whyMissing, terms: own } = this.member(id);
    return {
      identity: { id, name, email, ids: ids.length > 1 ? ids : undefined, group },
      attempts: this.attemptsOf(id),
      marks: this.marksOf(id),
      scheme: this.scheme,
      attention,
      whyMissing,
      terms: terms ?? own,
      floor: this.options.keepHigher ? this.shown.get(id)?.released : undefined,
      maxScore: this.run.maxScore,
    };
  }
}
