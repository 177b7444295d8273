import type { Language } from '../model/language';
import type { DataFile } from '../model/source';
import type { BuiltPlays } from './plays';
import type { DiagnosisRule } from './schemas/diagnoses';
import type { Limits, Manifest, RubricLine, Rule } from './schemas/manifest';
import type { Case } from './schemas/suite';
import type { TestFiles } from './tests/files';

export interface TemplateFile {
  /** Such as src/Game.ts or src/provided/main.ts. */
  path: string;
  text: string;
  locked: boolean;
  /** Texts under which a locked file was given out before. */
  earlier?: string[];
}

/** A scored line of the rubric, with its cases. */
export interface Check extends RubricLine {
  requirementText: string;
  cases: Case[];
}

export interface AssignmentFolders {
  /** Holds assignment.json, the suites, diagnoses.json, mistakes/ and alternatives/. */
  fixtures: string;
  /** Holds HANDOUT.md and a folder for each language. */
  template: string;
  /** Holds a folder for each solution, whose name ends in its language. A student's copy has none. */
  reference: string;
}

/** A validated assignment without its switched-off requirements. It is plain data, so workers can be sent it. */
export interface Assignment {
  manifest: Manifest;
  folders: AssignmentFolders;
  checks: Check[];
  rules: Rule[];
  diagnoses: DiagnosisRule[];
  plays: BuiltPlays | undefined;
  /** What every session can read. A supplied word list is too long for that, so cases bring their own words. */
  data: DataFile[];
  /** The instructor's test files, where cases run them. */
  tests: Partial<Record<Language, TestFiles>>;
  limits: Limits;
  /** The source files and locked pages of each template. */
  templates: Partial<Record<Language, TemplateFile[]>>;
  maxScore: number;
  /** Changes with anything above that can change a grade. */
  hash: string;
}
