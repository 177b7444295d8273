import type { Argv, CommandModule } from 'yargs';
import { textOption, UNCONFINED_OPTION, wholeNumber } from './options';
import type { MarkArguments, MergeArguments } from './run-mark';

const OUT = { type: 'string', demandOption: true, describe: 'The output folder of `grade`' } as const;

export const markCommand: CommandModule<object, MarkArguments> = {
  command: 'mark <out>',
  describe: 'Clear held grades, mark by hand and write the upload, in the browser',
  builder: (parser: Argv) =>
    parser
      .positional('out', OUT)
      .options({
        as: { ...textOption('--as', 'The name that your marks carry'), defaultDescription: 'your login' },
        port: {
          type: 'number',
          requiresArg: true,
          coerce: wholeNumber('--port', 65_535),
          describe: 'Where to serve the app',
          defaultDescription: 'any free port',
        },
        open: { type: 'boolean', default: true, describe: 'Open it in the browser; --no-open does not' },
        unconfined: UNCONFINED_OPTION,
      })
      .example('$0 mark marks --as Kim', 'Open the class that was graded into marks'),
  handler: async (options) => (await import('./run-mark.js')).runMark(options),
};

export const mergeCommand: CommandModule<object, MergeArguments> = {
  command: 'merge <out> <copies..>',
  describe: 'Add the marks that colleagues made on copies of an output folder',
  builder: (parser: Argv) =>
    parser
      .positional('out', OUT)
      .positional('copies', {
        type: 'string',
        array: true,
        demandOption: true,
        describe: 'Marked copies of it',
      })
      .options({ unconfined: UNCONFINED_OPTION })
      .example('$0 merge marks marks-kim marks-sam', "Bring in Kim's and Sam's marks"),
  handler: async (options) => (await import('./run-mark.js')).runMerge(options),
};
