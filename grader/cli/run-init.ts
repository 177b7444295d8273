import path from 'node:path';
import type { Language } from '../model/language';
import { openAssignment } from '../judge/open-assignment';
import { createRepository } from '../student/repository/create';
import { describeReplaced } from '../student/repository/locked-files';
import { repositoryToUpdate, updateRepository } from '../student/repository/update';
import type { Assignment } from '../assignment/assignment';
import { chooseLanguage } from './choose-language';
import { print } from './terminal';

export interface InitOptions {
  assignment: string;
  folder: string;
  language?: Language;
  update: boolean;
}

export async function runInit(options: InitOptions): Promise<void> {
  const assignment = openAssignment(options.assignment);
  print((await (options.update ? update : create)(assignment, options)).join('\n'));
}

async function create(assignment: Assignment, { folder, language }: InitOptions): Promise<string[]> {
  const kept = await createRepository(assignment, chooseLanguage(assignment, language), folder);
  const keptLines = ['These were there already, and stay as they are:', ...kept.map((name) => `  ${name}`)];
  const scriptsAreMissing = `The commands below need our package.json. Delete yours and fairmark.json, and run this again.`;
  return [
    `Wrote a repository for ${assignment.manifest.title} to ${path.resolve(folder)}`,
    ...(kept.length > 0 ? keptLines : []),
    ...(kept.includes('package.json') ? [scriptsAreMissing] : []),
    'It holds no solution and no hidden case. In it, a student starts with:',
    '  npm install',
    '  npm run check',
  ];
}

async function update(assignment: Assignment, { folder, language }: InitOptions): Promise<string[]> {
  const repository = repositoryToUpdate(folder, assignment.manifest.id, language);
  chooseLanguage(assignment, repository.language);
  const { lockedFiles, dependenciesChanged, newerHandout } = await updateRepository(assignment, repository);
  return [
    `Replaced the grader and the fixtures in ${repository.root}`,
    lockedFiles.length > 0 ? 'Locked files that changed:' : 'No locked file changed.',
    ...lockedFiles.map(describeReplaced),
    ...(dependenciesChanged
      ? [
          'The grader needs other packages, now listed in package.json. Students must run `npm install` again.',
        ]
      : []),
    ...(newerHandout
      ? [`HANDOUT.md stays as it is, but differs from the current one, ${newerHandout}.`]
      : []),
  ];
}
