import path from 'node:path';
import { LANGUAGES } from '../model/language';
import { sumPoints } from '../model/points';
import { hashOf } from '../support/hash';
import { InputError } from '../support/input-error';
import { invalidAt } from '../support/validate';
import type { Assignment, AssignmentFolders, Check } from './assignment';
import { readData } from './data-files';
import { foldersOf, locateFixtures, MANIFEST_FILE } from './locate';
import { buildPlays, locatePlays } from './plays';
import { readManifest } from './read-manifest';
import { readDiagnoses, readSuites, type PlayValidator } from './read-suites';
import { DEFAULT_LIMITS, type Manifest } from './schemas/manifest';
import type { Case } from './schemas/suite';
import { readTemplate } from './source-folder';
import { withTestsExpanded, type Selector } from './tests/expand';
import { librariesHash, readTestFiles } from './tests/files';

export function loadAssignment(idOrPath: string, validatePlay: PlayValidator = () => undefined): Assignment {
  const { assignment, selectors } = read(idOrPath, validatePlay);
  const { plays, folders, maxScore, ...graded } = {
    ...assignment,
    ...withTestsExpanded(assignment, selectors),
  };
  const hash = hashOf([JSON.stringify(graded), plays?.code ?? '', librariesHash(assignment)]);
  return { ...graded, plays, folders, maxScore, hash };
}

/** With its `tests` cases as they are written, for running the tests that those stand for. It cannot be graded. */
export function loadUnlisted(idOrPath: string): Assignment {
  return { ...read(idOrPath, () => undefined).assignment, hash: '' };
}

function read(
  idOrPath: string,
  validatePlay: PlayValidator,
): { assignment: Omit<Assignment, 'hash'>; selectors: Selector[] } {
  const fixtures = locateFixtures(idOrPath);
  const manifestFile = path.join(fixtures, MANIFEST_FILE);
  const manifest = readManifest(manifestFile);
  const folders = foldersOf(fixtures, manifest.id);
  const { casesByCheck, selectors } = readSuites(fixtures, manifest, validatePlay);
  const checks = enabledChecks(manifest, casesByCheck, manifestFile);
  const graded = {
    manifest,
    checks,
    rules: (manifest.rules ?? []).filter(({ requirement }) => enforces(manifest, requirement)),
    diagnoses: readDiagnoses(fixtures, manifest, validatePlay),
    data: readData(fixtures, manifest),
    tests: readTestFiles(fixtures, manifest, [...casesByCheck.values()].flat()),
    limits: { ...DEFAULT_LIMITS, ...manifest.limits },
    templates: readTemplates(manifest, folders),
  };
  const maxScore = sumPoints(checks.map(({ points }) => points));
  const plays = manifest.plays === undefined ? undefined : buildPlays(locatePlays(fixtures, manifest.plays));
  return { assignment: { ...graded, plays, folders, maxScore }, selectors };
}

export function enforces(manifest: Manifest, requirement: string): boolean {
  return manifest.requirements.find(({ id }) => id === requirement)?.enabled !== false;
}

function enabledChecks(manifest: Manifest, casesByCheck: Map<string, Case[]>, manifestFile: string): Check[] {
  return manifest.rubric.flatMap((line, index) => {
    const isManual = line.scoring === 'manual';
    if (!isManual && !casesByCheck.has(line.id)) {
      const fix = 'Give it cases in a file that "suites" lists, or set its "scoring" to "manual".';
      throw invalidAt(manifestFile, `/rubric/${index}`, `("${line.id}") has no cases`, fix);
    }
    const cases = (casesByCheck.get(line.id) ?? []).filter(
      (each) => each.kind === 'withheld' || enforces(manifest, each.requirement ?? line.requirement),
    );
    if (!enforces(manifest, line.requirement) || (!isManual && cases.length === 0)) return [];
    const requirementText = manifest.requirements.find(({ id }) => id === line.requirement)?.text ?? '';
    return [{ ...line, requirementText, cases }];
  });
}

function readTemplates(manifest: Manifest, folders: AssignmentFolders): Assignment['templates'] {
  const templates: Assignment['templates'] = {};
  for (const language of LANGUAGES.filter((each) => manifest.languages[each])) {
    templates[language] = readTemplate(folders.template, language);
  }
  if (Object.values(templates).every((files) => files.length === 0)) {
    throw new InputError(folders.template, 'there is no starter code here.', 'Put it under <language>/src.');
  }
  return templates;
}
