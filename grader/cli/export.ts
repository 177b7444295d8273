import type { Argv, CommandModule } from 'yargs';
import { ASSIGNMENT_OPTION, textOption } from './options';
import type { ExportOptions } from './run-export';

export const exportCommand: CommandModule<object, ExportOptions> = {
  command: 'export <platform>',
  describe: 'Package the grader for Gradescope or Classroom 50',
  builder: (parser: Argv) =>
    parser
      .positional('platform', { choices: ['gradescope', 'classroom50'] as const, demandOption: true })
      .options({
        assignment: { ...ASSIGNMENT_OPTION, demandOption: true },
        out: { ...textOption('--out', 'The zip file to write'), alias: 'o', demandOption: true },
        seed: textOption('--seed', 'The course seed. By default a new one is made and printed'),
        policy: textOption('--policy', 'JSON with the deadline, late and early rules, and extensions'),
        visibility: {
          choices: ['after_published', 'after_due_date', 'visible', 'hidden'] as const,
          describe: 'When students see their score on all the cases',
          defaultDescription: 'after_published',
        },
      })
      .group(['seed', 'policy', 'visibility'], 'For Gradescope:')
      .example('$0 export gradescope -a boggle --out autograder.zip', ''),
  handler: async (options) => (await import('./run-export.js')).runExport(options),
};
