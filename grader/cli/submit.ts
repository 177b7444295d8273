import type { Argv, CommandModule } from 'yargs';
import { textOption, UNCONFINED_OPTION } from './options';
import type { SubmitOptions } from './run-submit';

export const submitCommand: CommandModule<object, SubmitOptions> = {
  command: 'submit',
  describe: "In a student's repository, check the work and write the file to hand in",
  builder: (parser: Argv) =>
    parser.options({
      name: textOption('--name', "Your last name, where the file's name holds it"),
      unconfined: UNCONFINED_OPTION,
    }),
  handler: async (options) => (await import('./run-submit.js')).runSubmit(options),
};
