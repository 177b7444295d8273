import type { Argv, CommandModule } from 'yargs';
import { ASSIGNMENT_OPTION, textOption, UNCONFINED_OPTION } from './options';
import type { RerunArguments } from './run-rerun';

export const rerunCommand: CommandModule<object, RerunArguments> = {
  command: 'rerun <out> <student>',
  describe: "For an appeal, run one student's work again exactly as it was graded",
  builder: (parser: Argv) =>
    parser
      .positional('out', { type: 'string', demandOption: true, describe: 'The output folder of `grade`' })
      .positional('student', {
        type: 'string',
        demandOption: true,
        describe: 'An id, e-mail address or full name',
      })
      .options({
        reveal: { type: 'boolean', default: false, describe: 'Show the hidden cases that failed' },
        html: textOption('--html', "Also write the student's page to this file"),
        assignment: { ...ASSIGNMENT_OPTION, describe: 'Where your own assignment is now, if it has moved' },
        unconfined: UNCONFINED_OPTION,
      })
      .example(
        '$0 rerun marks s001 --reveal --html appeal.html',
        'A page for one student, with the hidden cases',
      ),
  handler: async (options) => (await import('./run-rerun.js')).runRerun(options),
};
