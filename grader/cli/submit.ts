import type { Argv, CommandModule } from 'yargs';
import { textOption } from './options';
import type { SubmitOptions } from './run-submit';

export const submitCommand: CommandModule<object, SubmitOptions> = {
  command: 'submit',
  describe: "In a student's repository, check the work and write the file to hand in",
  builder: (parser: Argv) =>
    parser.options({ name: textOption('--name', "Your last name, where the file's name holds it") }),
  handler: async (options) => (await import('./run-submit.js')).runSubmit(options),
};
