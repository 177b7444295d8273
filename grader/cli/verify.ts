import type { Argv, CommandModule } from 'yargs';
import { JOBS_OPTION, wholeNumber } from './options';
import type { VerifyOptions } from './run-verify';

export const verifyCommand: CommandModule<object, VerifyOptions> = {
  command: 'verify [assignment]',
  describe: 'Prove that a suite is sound',
  builder: (parser: Argv) =>
    parser
      .positional('assignment', {
        type: 'string',
        describe: 'An id or a path',
        defaultDescription: 'all shipped',
      })
      .alias('assignment', 'a')
      .options({
        only: {
          type: 'string',
          array: true,
          describe: 'Just these mistakes or alternatives, "reference" or "starter"',
        },
        solution: {
          type: 'string',
          array: true,
          describe: 'Just edits of these solutions, such as typescript or java',
        },
        show: {
          type: 'boolean',
          default: false,
          describe: 'Print the score of each, and with --only its report',
        },
        seeds: {
          type: 'number',
          default: 1,
          coerce: wholeNumber('--seeds', 10_000),
          describe: 'How many course seeds to grade each solution on',
        },
        mutate: {
          type: 'boolean',
          default: false,
          describe: 'Also grade mutants of the reference, and suggest cases for survivors',
        },
        jobs: JOBS_OPTION,
      })
      .example('$0 verify', 'Verify the shipped assignments')
      .example('$0 verify ./bank --mutate', 'Verify your own, and look for gaps in its cases'),
  handler: async (options) => (await import('./run-verify.js')).runVerify(options),
};
