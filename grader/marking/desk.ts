import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Course } from '../course/course';
import type { Derived } from '../course/derive';
import { openCourse } from '../course/open-course';
import { inRecord, namesIn } from '../course/record/folder';
import {
  appendMarks,
  marksOfKind,
  newMark,
  standing,
  WHOLE_CLASS,
  type Decision,
  type Mark,
} from '../course/record/marks';
import { hashOf } from '../support/hash';
import { InputError } from '../support/input-error';
import { compareText } from '../support/words';
import { Runner, type RunnerOptions } from './runner';

/** A student as the record stands now. */
export interface Student extends Derived {
  id: string;
  /** Stands for them in addresses, which so give no name away. */
  handle: string;
  /** Changes with the code that is shown, so that a decision on other code can be refused. */
  version: string;
  marks: Mark[];
}

/** A mark that has yet to be made. */
export interface Entry {
  student: string;
  decision: Decision;
  /** By default, that which counts now. */
  work?: string;
}

export interface DeskOptions extends RunnerOptions {
  marker: string;
}

/** One marker's open course. It follows the folder, which colleagues and `grade` may be writing too. */
export class Desk {
  marker: string;
  hidesNames = false;
  /** Counts the changes that the desk has taken in. A page carries it, to say what its reader had seen. */
  moment = 0;
  /** The moment of the last grading. */
  gradedAt = 0;
  /** What came of the last Finish, and how many marks there were then. */
  written?: { at: string; instructions: string[]; warnings: string[]; marks: number };
  readonly runner: Runner;

  private readonly cache = new Map<string, Student>();
  private readonly learntAt = new Map<string, number>();
  private ids = new Map<string, string>();
  private aliases = new Map<string, number>();
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(
    public course: Course,
    private stamps: Stamps,
    options: DeskOptions,
  ) {
    this.marker = options.marker;
    this.runner = new Runner(options);
  }

  static async open(out: string, options: DeskOptions): Promise<Desk> {
    const stamps = stampsOf(path.resolve(out));
    const desk = new Desk(await openCourse(out), stamps, options);
    await desk.takeIn(true);
    return desk;
  }

  get students(): Student[] {
    return [...this.ids.values()].map((id) => this.student(id));
  }

  student(id: string): Student {
    const known = this.cache.get(id);
    if (known) return known;
    const derived = this.course.derive(id);
    const version = (derived.subject?.key ?? 'none').slice(0, 12);
    const student = { ...derived, id, handle: this.handleOf(id), version, marks: this.course.marksOf(id) };
    this.cache.set(id, student);
    return student;
  }

  byHandle(handle: string): Student {
    const id = this.ids.get(handle);
    if (id !== undefined) return this.student(id);
    throw new InputError('This student', 'they are no longer in the class.', 'Go back to the queue.');
  }

  /** The student whom a mark or a pair names, if they are in the class. */
  find(named: string): Student | undefined {
    const id = this.course.idOf(named);
    return id !== undefined && this.aliases.has(id) ? this.student(id) : undefined;
  }

  aliasOf(id: string): string {
    return `Student ${this.aliases.get(id) ?? '?'}`;
  }

  wasSeen(mark: Mark, moment: number): boolean {
    return (this.learntAt.get(mark.id) ?? Infinity) <= moment;
  }

  /** Runs one request at a time, each on the folder as it is then. */
  inTurn<T>(action: () => T | Promise<T>): Promise<T> {
    const result = this.turn.then(() => this.sync()).then(action);
    this.turn = result.catch(() => undefined);
    return result;
  }

  /** Makes the marks as one act, which is on the disk when this returns. */
  async record(entries: readonly Entry[]): Promise<void> {
    const act = randomUUID();
    const marks = entries.map(({ student, decision, work = this.find(student)?.work ?? '' }) =>
      newMark({ by: this.marker, student, work, act, decision }),
    );
    appendMarks(this.course.outFolder, marks);
    await this.sync();
  }

  /** Reads everything again, and makes any run that is missing. */
  async reopen(): Promise<void> {
    const stamps = stampsOf(this.course.outFolder);
    this.course = await openCourse(this.course.outFolder);
    this.stamps = stamps;
    await this.takeIn(true);
  }

  private async sync(): Promise<void> {
    // A grading publishes last, so until then the desk keeps to the results that it has.
    const stamps = stampsOf(this.course.outFolder);
    if (stamps.published !== this.stamps.published) return this.reopen();
    // The run that such a student lacked may have been made since, on a colleague's machine.
    for (const { id, final } of this.cache.values())
      if (final.status === 'grader-error') this.cache.delete(id);
    if (stamps.marks === this.stamps.marks) return;

    const matches = matchesIn(this.course);
    this.course.refresh();
    this.stamps = stamps;
    return matchesIn(this.course) === matches ? this.takeIn(false) : this.reopen();
  }

  private async takeIn(isAllNew: boolean): Promise<void> {
    const { course } = this;
    this.moment++;
    const news = course.history.filter(({ id }) => !this.learntAt.has(id));
    for (const { id } of news) this.learntAt.set(id, this.moment);
    if (isAllNew) this.gradedAt = this.moment;
    if (isAllNew || news.some(({ decision }) => ['drop', 'retract'].includes(decision.action))) this.list();

    const touched = isAllNew
      ? [...this.ids.values()]
      : [...new Set(news.flatMap((mark) => this.touchedBy(mark)))];
    if (isAllNew) this.cache.clear();
    for (const id of touched) this.cache.delete(id);
    await this.runner.runMissing(course, touched);
  }

  /** The students whose results a mark may change. */
  private touchedBy({ student, decision }: Mark): string[] {
    const { course } = this;
    if (student !== WHOLE_CLASS) {
      const id = course.idOf(student);
      return id === undefined ? [] : course.finder.groupOf(id);
    }
    const subject =
      decision.action === 'retract'
        ? course.history.find(({ id }) => id === decision.mark)?.decision
        : decision;
    if (subject?.action === 'pair') return [];
    if (subject?.action !== 'define') return [...this.ids.values()];
    const given = marksOfKind(course.history, 'item').filter((mark) => mark.decision.item === subject.item);
    return given.flatMap((mark) => this.touchedBy(mark));
  }

  private list(): void {
    this.ids = new Map(this.course.members.map(({ id }) => [this.handleOf(id), id]));
    const shuffled = [...this.ids].sort(([a], [b]) => compareText(a, b));
    this.aliases = new Map(shuffled.map(([, id], at) => [id, at + 1]));
  }

  private handleOf(id: string): string {
    return hashOf([this.course.run.assignment, id]).slice(0, 12);
  }
}

interface Stamps {
  published: string;
  marks: string;
}

function stampsOf(outFolder: string): Stamps {
  const stamp = (...names: string[]): string => {
    const stats = fs.statSync(inRecord(outFolder, ...names), { throwIfNoEntry: false });
    return `${names.join()} ${stats?.size} ${stats?.mtimeMs}`;
  };
  const marks = namesIn(inRecord(outFolder, 'marks'), '.jsonl').map((name) => stamp('marks', name));
  return { published: stamp('published.json'), marks: marks.join() };
}

/** A match changes who is in the class. */
function matchesIn({ history }: Course): string {
  return marksOfKind(standing(history), 'match')
    .map(({ id }) => id)
    .join();
}
