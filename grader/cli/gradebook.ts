import type { Argv, CommandModule } from 'yargs';
import { textOption } from './options';
import type { GradebookArguments } from './run-gradebook';

export const gradebookCommand: CommandModule<object, GradebookArguments> = {
  command: 'gradebook <folders..>',
  describe: "Join graded assignments into the term's table, page and upload",
  builder: (parser: Argv) =>
    parser
      .positional('folders', {
        type: 'string',
        array: true,
        demandOption: true,
        describe: 'Output folders of `grade`',
      })
      .options({
        out: { ...textOption('--out', 'The folder for the term'), alias: 'o', demandOption: true },
        roster: textOption(
          '--roster',
          "A class list or the LMS's gradebook; by default the last one that `grade` had",
        ),
        policy: textOption('--policy', 'Slip days, standing extra time, weights and drops, as JSON'),
      })
      .example('$0 gradebook hw1 hw2 --out term --policy term.json', 'The term so far'),
  handler: async (options) => (await import('./run-gradebook.js')).runGradebook(options),
};
