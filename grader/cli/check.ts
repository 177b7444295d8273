import type { Argv, CommandModule } from 'yargs';
import { ASSIGNMENT_OPTION, textOption, UNCONFINED_OPTION } from './options';
import type { CheckOptions } from './run-check';

export const checkCommand: CommandModule<object, CheckOptions> = {
  command: 'check [path]',
  describe: 'Run the public checks on one submission',
  builder: (parser: Argv) =>
    parser
      .positional('path', { type: 'string', describe: 'A folder, zip or jar', defaultDescription: 'here' })
      .options({
        assignment: ASSIGNMENT_OPTION,
        format: {
          choices: ['text', 'json'] as const,
          default: 'text' as const,
          describe: 'How to print the result',
        },
        only: {
          type: 'string',
          array: true,
          nargs: 1,
          describe: 'Run just this check, by its id, and show it in full',
        },
        replay: {
          ...textOption('--replay', 'Repeat one failure, by the code in its report'),
          conflicts: 'only',
        },
        watch: { type: 'boolean', default: false, describe: 'Check again whenever a file is saved' },
        html: {
          type: 'string',
          describe: 'Also write the report as a page',
          defaultDescription: 'report.html',
        },
        junit: textOption('--junit', 'Also write JUnit XML to this file'),
        unconfined: UNCONFINED_OPTION,
      })
      .example('$0 check', "In a student's repository")
      .example('$0 check work.zip -a boggle --html', 'Anywhere else, and with a page to open'),
  handler: async (options) => (await import('./run-check.js')).runCheck(options),
};
