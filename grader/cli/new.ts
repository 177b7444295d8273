import type { Argv, CommandModule } from 'yargs';
import { textOption } from './options';
import { print } from './terminal';

export const newCommand: CommandModule<object, { folder: string; from?: string }> = {
  command: 'new <folder>',
  describe: 'Start an assignment of your own',
  builder: (parser: Argv) =>
    parser
      .positional('folder', { type: 'string', demandOption: true, describe: 'A new or empty folder' })
      .options({ from: textOption('--from', 'Copy this assignment, to adapt its points, rules or cases') })
      .example('$0 new bank', 'A small working assignment to rewrite')
      .example('$0 new my-boggle --from boggle', 'A copy of a shipped one'),
  handler: async ({ folder, from }) => {
    (await import('../assignment/create/new-assignment.js')).writeNewAssignment(folder, from);
    const named = JSON.stringify(/[\\/]/.test(folder) ? folder : `./${folder}`).replaceAll('\\\\', '\\');
    print(
      `Wrote ${folder}. Its rubric is in assignment.json.\nAfter each change, run: fairmark verify ${named}`,
    );
  },
};
