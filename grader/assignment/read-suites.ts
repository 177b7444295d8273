import fs from 'node:fs';
import path from 'node:path';
import { checkForbidden } from './check-forbidden';
import { ScriptChecker } from './check-script';
import { checkSized, sizesOf, stepsAt } from './growth';
import { readMigrated } from './migrations';
import { stemsOf } from './questions';
import { References } from './references';
import { Diagnoses, type DiagnosisRule, type Probe } from './schemas/diagnoses';
import type { Manifest } from './schemas/manifest';
import { Suite, type Case } from './schemas/suite';
import type { Selector } from './tests/expand';

/** Lets a later layer validate what only a game understands. */
export type PlayValidator = (manifest: Manifest, item: Case | Probe, file: string, pointer: string) => void;

export const DIAGNOSES_FILE = 'diagnoses.json';

/** The cases of each check, gathered from every suite. */
export function readSuites(
  folder: string,
  manifest: Manifest,
  validatePlay: PlayValidator,
): { casesByCheck: Map<string, Case[]>; selectors: Selector[] } {
  const automatic = manifest.rubric.filter(({ scoring }) => scoring !== 'manual').map(({ id }) => id);
  const casesByCheck = new Map<string, Case[]>();
  const selectors: Selector[] = [];
  for (const name of manifest.suites) {
    const file = path.join(folder, name);
    const references = new References(file);
    readMigrated('suite', Suite, file).content.checks.forEach(({ id, cases }, checkIndex) => {
      const earlier = casesByCheck.get(id) ?? [];
      const at = `/checks/${checkIndex}`;
      references.known(`${at}/id`, id, automatic, 'check');
      references.unique(
        `${at}/cases`,
        cases,
        earlier.map((each) => each.id),
      );
      cases.forEach((each, index) => {
        crossCheckCase(each, manifest, references, `${at}/cases/${index}`);
        validatePlay(manifest, each, file, `${at}/cases/${index}`);
        if (each.kind === 'tests') selectors.push({ check: id, each, file, pointer: `${at}/cases/${index}` });
      });
      casesByCheck.set(id, [...earlier, ...cases]);
    });
  }
  const crowded = selectors.find(({ check }) => casesByCheck.get(check)?.length !== 1);
  if (crowded) {
    const fix = 'Its tests share the points of the check, so give the other cases a check of their own.';
    new References(crowded.file).refuse(crowded.pointer, 'is not the only case of its check', fix);
  }
  return { casesByCheck, selectors };
}

export function readDiagnoses(
  folder: string,
  manifest: Manifest,
  validatePlay: PlayValidator,
): DiagnosisRule[] {
  const file = path.join(folder, DIAGNOSES_FILE);
  if (!fs.existsSync(file)) return [];
  const { diagnoses } = readMigrated('diagnoses', Diagnoses, file).content;
  const references = new References(file);
  const ids = references.unique('/diagnoses', diagnoses);
  diagnoses.forEach((rule, index) => {
    const at = `/diagnoses/${index}`;
    references.allKnown(
      `${at}/checks`,
      rule.checks,
      manifest.rubric.map(({ id }) => id),
      'check',
    );
    references.allKnown(`${at}/supersedes`, rule.supersedes, ids, 'diagnosis');
    if (!rule.all && !rule.any)
      references.refuse(at, 'has no probe to recognise it by', 'Add "all" or "any".');
    for (const list of ['all', 'any', 'none'] as const) {
      rule[list]?.forEach((probe, probeIndex) => {
        if (probe.kind !== 'symptom')
          new ScriptChecker(references, manifest).check(probe, `${at}/${list}/${probeIndex}`);
        validatePlay(manifest, probe, file, `${at}/${list}/${probeIndex}`);
      });
    }
  });
  return diagnoses;
}

function crossCheckCase(each: Case, manifest: Manifest, references: References, at: string): void {
  if (each.kind === 'withheld') return;
  if (each.requirement !== undefined) {
    references.known(
      `${at}/requirement`,
      each.requirement,
      manifest.requirements.map(({ id }) => id),
      'requirement',
    );
  }
  if (each.kind === 'test' && each.visibility === 'hidden')
    references.refuse(
      at,
      'would not hide the source of its test',
      'Use "kind": "tests", and hide it with "set".',
    );
  const classes = manifest.interface.map(({ name }) => name);
  if (each.kind === 'calls' || each.kind === 'program' || each.kind === 'transcript')
    new ScriptChecker(references, manifest).check(each, at);
  if (each.kind === 'growth') {
    checkSized(each, references, at);
    const steps = stepsAt(each.steps, sizesOf(each)[1], references.file, at);
    new ScriptChecker(references, manifest).check({ ...each, kind: 'calls', steps }, at);
  }
  if (each.kind === 'forbid' || each.kind === 'require') {
    if (classes.length > 0)
      references.allKnown(
        `${at}/classes`,
        each.classes,
        [...new Set([...classes, ...stemsOf(manifest)])],
        'class',
      );
    const isOfClass = each.uses.some((use) => typeof use === 'object' && (use.extends ?? use.implements));
    if (isOfClass && each.methods)
      references.refuse(
        `${at}/methods`,
        'cannot extend or implement anything',
        'Give that use a case of its own.',
      );
    each.uses.forEach((use, index) => checkForbidden(references, `${at}/uses/${index}`, use));
  }
  // Where the reference shows the interface, these names are checked once it is compiled.
  if (classes.length === 0) return;
  if (each.kind === 'members' || each.kind === 'design' || each.kind === 'header') {
    references.known(`${at}/class`, each.class, classes, 'class');
  }
  if (each.kind === 'members') {
    const members = manifest.interface.find(({ name }) => name === each.class)?.members ?? [];
    references.allKnown(
      `${at}/members`,
      each.members,
      members.map(({ name }) => name),
      'member',
    );
  }
}
