import { LANGUAGES } from '../model/language';
import { roundPoints, sumPoints } from '../model/points';
import { checkForbidden } from './check-forbidden';
import { readMigrated } from './migrations';
import { References } from './references';
import { Manifest, type RubricLine } from './schemas/manifest';

export function readManifest(file: string): Manifest {
  const written = readMigrated('manifest', Manifest, file).content;
  const manifest = { ...written, interface: written.interface ?? [] };
  const references = new References(file);
  const requirements = references.unique('/requirements', manifest.requirements);
  const checks = references.unique('/rubric', manifest.rubric);
  const classes = manifest.interface.map(({ name }) => name);

  if (Object.keys(manifest.languages).length === 0) {
    references.refuse('/languages', 'is empty', `Add at least one of: ${LANGUAGES.join(', ')}.`);
  }
  manifest.rubric.forEach((line, index) => {
    const at = `/rubric/${index}`;
    references.known(`${at}/requirement`, line.requirement, requirements, 'requirement');
    references.allKnown(`${at}/requires`, line.requires, checks, 'check');
    references.allKnown(`${at}/requiresAny`, line.requiresAny, checks, 'check');
    if (roundPoints(line.points) !== line.points) {
      references.refuse(`${at}/points`, 'has more than two decimals', 'Round it.');
    }
    if (line.advisory === true && line.points !== 0) {
      references.refuse(
        `${at}/points`,
        'is not 0, but the check is advisory',
        'Make it 0, or remove "advisory".',
      );
    }
    if (waitsOnItself(line, manifest.rubric)) {
      references.refuse(at, 'is among its own prerequisites', 'Remove one link of the circle.');
    }
  });
  references.unique('/rules', manifest.rules ?? []);
  manifest.rules?.forEach((rule, index) => {
    references.known(`/rules/${index}/requirement`, rule.requirement, requirements, 'requirement');
    checkForbidden(references, `/rules/${index}/forbids`, rule.forbids);
  });
  manifest.standIns?.forEach((standIn, index) => {
    if (classes.length > 0) references.known(`/standIns/${index}/class`, standIn.class, classes, 'class');
    references.allKnown(`/standIns/${index}/provenBy`, standIn.provenBy, checks, 'check');
    references.allKnown(`/standIns/${index}/retries`, standIn.retries, checks, 'check');
  });

  const total = sumPoints(manifest.rubric.map(({ points }) => points));
  if (total !== manifest.points) {
    references.refuse(
      '/points',
      `is ${manifest.points}, but the rubric adds up to ${total}`,
      'Make the two agree.',
    );
  }
  return manifest;
}

function waitsOnItself(start: RubricLine, rubric: readonly RubricLine[]): boolean {
  const prerequisites = (line: RubricLine): string[] => [
    ...(line.requires ?? []),
    ...(line.requiresAny ?? []),
  ];
  const reached = new Set(prerequisites(start));
  for (const id of reached) {
    for (const next of rubric.filter((line) => line.id === id).flatMap(prerequisites)) reached.add(next);
  }
  return reached.has(start.id);
}
