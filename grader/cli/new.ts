import type { Argv, CommandModule } from 'yargs';
import { visible, withoutCiCommands } from '../support/safe-text';
import { textOption } from './options';
import { print } from './terminal';

interface NewOptions {
  folder: string;
  from?: string;
  solution?: string;
  tests?: string;
  starter?: string;
}

export const newCommand: CommandModule<object, NewOptions> = {
  command: 'new <folder>',
  describe: 'Start an assignment of your own',
  builder: (parser: Argv) =>
    parser
      .positional('folder', { type: 'string', demandOption: true, describe: 'A new or empty folder' })
      .options({
        from: textOption('--from', 'Copy this assignment, to adapt its points, rules or cases'),
        solution: textOption(
          '--solution',
          'Your solution: a file, a folder, or a Maven, Gradle or npm project',
        ),
        tests: textOption('--tests', 'Its jest files, JUnit files, or NAME.in and NAME.out files'),
        starter: textOption(
          '--starter',
          'What students start from; by default, the solution without its bodies',
        ),
      })
      .check(({ from, solution, tests, starter }) => {
        if ((solution ?? tests ?? starter) === undefined) return true;
        if (from !== undefined) return 'Give either --from, or --solution and --tests.';
        return (solution !== undefined && tests !== undefined) || 'Give both --solution and --tests.';
      })
      .example('$0 new bank', 'A small working assignment to rewrite')
      .example('$0 new lab --solution src --tests test', 'One from the tests that you have')
      .example('$0 new my-boggle --from boggle', 'A copy of a shipped one'),
  handler: async ({ folder, from, solution, tests, starter }) => {
    if (solution === undefined || tests === undefined) {
      (await import('../assignment/create/new-assignment.js')).writeNewAssignment(folder, from);
    } else {
      const { adopt } = await import('../assignment/create/adopt.js');
      const prover = new (await import('../assignment/create/prover.js')).Prover();
      const { report } = await adopt(folder, { solution, tests, starter }, prover).finally(() =>
        prover.close(),
      );
      print(withoutCiCommands(visible(report.join('\n'))));
    }
    const named = JSON.stringify(/[\\/]/.test(folder) ? folder : `./${folder}`).replaceAll('\\\\', '\\');
    print(
      `Wrote ${folder}. Its rubric is in assignment.json.\nAfter each change, run: fairmark verify ${named}`,
    );
  },
};
