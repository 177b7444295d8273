import type { Problem } from '../model/results';
import type { DataFile, Location, SourceFile } from '../model/source';
import type { Fault } from './protocol';
import type { CompileRequest, Program, Runtime, SessionOptions } from './runtime';

/** Test files in a language's own framework, written by an instructor or by a student. */
export interface TestsRequest {
  /** The test files and their helpers, under tests/. */
  sources: SourceFile[];
  /** What they read, such as a table of parameters. Only the tests can read these. */
  files: DataFile[];
  /** Paths of the libraries that they need, such as jars. */
  libraries: string[];
  /** The code that they are compiled against and listed on: the reference, or in `check` the student's own. */
  against: CompileRequest;
  /** A student's tests are as little trusted as the rest of their work. */
  author: 'instructor' | 'student';
}

export interface ListedTest {
  /** Unique, and the same on every machine, whatever code it runs on. */
  id: string;
  /** Its groups, and last its own name, as its framework shows them. */
  names: string[];
  /** The test file, as its `origin`. */
  file: string;
  /** Its author has switched it off. */
  skipped: boolean;
}

export type TestVerdict = { output: string; steps?: number } & (
  | { kind: 'passed' }
  // An assertion failed. `location` is in the code under test, and `at` in the test.
  | {
      kind: 'failed';
      message: string;
      expected?: string;
      observed?: string;
      location?: Location;
      at?: Location;
    }
  // The code under test threw, met a limit, exited, or lacks what the test calls. So does a test without a verdict.
  | Fault
);

export interface TestRun extends Pick<SessionOptions, 'seed' | 'files' | 'aliases' | 'countSteps'> {
  tests: { id: string; limits?: SessionOptions['limits'] }[];
  /** Ends at the first test that does not pass, and leaves out the verdicts after it. */
  untilFailure?: boolean;
}

/** Compiled once, and run on any number of programs of the same runtime. */
export interface Tests {
  readonly listed: ListedTest[];
  /** A verdict for each test, in order. One that hangs, exits or floods fails alone. */
  run(program: Program, run: TestRun): Promise<TestVerdict[]>;
  close(): Promise<void>;
}

/** A file that does not compile or load is a problem, and the other files' tests are still listed. */
export type TestsCompilation =
  { kind: 'ready'; tests: Tests; problems: Problem[] } | { kind: 'refused'; reason: string };

export type LibrarySearch = { kind: 'found'; paths: string[] } | { kind: 'missing'; message: string };

/** What a language knows of its test framework. */
export interface TestFramework {
  /** Whether the file defines tests, rather than code to test or a helper. */
  isTestFile(path: string, text: string): boolean;
  /** The libraries that these files need, from the project's folders or the machine. */
  findLibraries(sources: readonly SourceFile[], folders: readonly string[]): Promise<LibrarySearch>;
  compile(runtime: Runtime, request: TestsRequest): Promise<TestsCompilation>;
}
