import type { Manifest } from '../assignment/schemas/manifest';
import type { SourceTree } from '../assignment/solutions';
import type { SourceFile } from '../model/source';
import type { FileSet } from '../support/file-set';
import type { Authoring } from './authoring';
import type { Ending, Game, GameCode, GameServer, ProgramLaunch } from './game';
import type { Layout } from './layout';
import type { Mutant } from './mutants';
import type { Notation } from './notation';
import type { Runtime } from './runtime';
import type { TestFramework } from './tests';
import type { Member } from './tokenise';

/**
 * All that the engine knows of a language. model/language.ts lists them.
 *
 * Every command loads every definition, and a student's copy holds the heavy parts of one language only. So a
 * definition imports no compiler, no package and no schema: whatever returns a promise loads its code when it is called.
 */
export interface LanguageDefinition {
  /** As people write it. */
  name: string;
  /** Of a source file, with its dot and in lower case. */
  extension: string;
  /** Files with that extension which are no part of the program, such as tests. */
  tooling?: RegExp;
  /** What its compiler writes, which students hand in by mistake. */
  compiled: RegExp;
  layout: Layout;
  notation: Notation;
  /** For finding similar submissions. */
  tokenise(source: string): Member[];

  runtime(options: RuntimeOptions): Promise<Runtime>;
  /** Does the part of the first compilation that needs no submission. */
  warmUp?(): Promise<void>;
  /** Absent if the grader brings all that the language needs. */
  toolchain?: Toolchain;
  /** Runs test files in the language's own framework. */
  tests?: () => Promise<TestFramework>;
  testFiles: TestFileFacts;
  authoring(): Promise<Authoring>;
  /** Every version of a solution with one small change. */
  mutants?(files: SourceTree): Promise<Mutant[]>;

  repository: RepositoryFacts;
  /** Runs a game on this terminal, or in a window of its own. */
  play(game: Game, code: GameCode, launch: ProgramLaunch): Promise<Ending>;
  /** Serves a game whose `page` lies in the template. */
  serve?(game: Game, page: string, port: number | undefined): Promise<GameServer>;
  /** An archive of the language's own, which `submit` writes if the hand-in's name ends so. */
  archive?: {
    extension: string;
    contents(handedIn: FileSet, sources: readonly SourceFile[], manifest: Manifest): Promise<ArchiveContents>;
  };
}

export interface RuntimeOptions {
  /** Run student code even where it cannot be confined. */
  allowUnconfined: boolean;
  /** The user as whom student code runs in a process of its own, where the grader itself is root. */
  runAs?: { uid: number; gid: number };
}

/** Programs that must be installed beside the grader. */
export interface Toolchain {
  /** With its article. */
  name: string;
  /** The release that students' repositories and the packages for platforms install, so that all grade alike. */
  version: string;
  status(): Promise<ToolchainStatus>;
  /** Differs between installations that could grade differently. Undefined where there is none. */
  identity(): Promise<string | undefined>;
}

/** Whether code can run here, and whether it would be kept from the network and from other files. */
export type ToolchainStatus =
  { kind: 'confined' } | { kind: 'unconfined'; message: string } | { kind: 'missing'; message: string };

/** How to tell test files without loading their framework. */
export interface TestFileFacts {
  /** Matches the path of a test file that is not among the language's sources. */
  named?: RegExp;
  /** Matches the text of a source file that holds tests. */
  written?: RegExp;
  /** Matches the path of whatever is code, and not data, in a folder of tests. */
  code: RegExp;
  /** A path to suggest to a student. */
  example: string;
}

/** What a student's repository needs besides the templates in the language's repository/ and repository-parts.hbs. */
export interface RepositoryFacts {
  /** The npm packages, other than the grader's own. */
  packages: string[];
  /** What `npm test` runs, if not the checks. */
  testScript?: string;
  /** Where the assignment's sample of a student's own test goes. */
  sampleTest?: string;
}

export interface ArchiveContents {
  files: FileSet;
  warnings: string[];
}
