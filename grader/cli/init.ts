import type { Argv, CommandModule } from 'yargs';
import { LANGUAGES } from '../model/language';
import type { InitOptions } from './run-init';

export const initCommand: CommandModule<object, InitOptions> = {
  command: 'init <assignment> <folder>',
  describe: "Write a student's repository",
  builder: (parser: Argv) =>
    parser
      .positional('assignment', { type: 'string', demandOption: true, describe: 'An id or a path' })
      .positional('folder', { type: 'string', demandOption: true, describe: 'Where to write it' })
      .options({
        language: {
          choices: LANGUAGES,
          describe: 'The language that students write',
          defaultDescription: 'typescript, if the assignment has it',
        },
        update: {
          type: 'boolean',
          default: false,
          describe: "Replace an existing repository's grader, fixtures and locked files",
        },
      })
      .example('$0 init boggle hw3 --language java', 'Write a repository to hand out')
      .example('$0 init boggle hw3 --update', 'Carry a fix into it'),
  handler: async (options) => (await import('./run-init.js')).runInit(options),
};
