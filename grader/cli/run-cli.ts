// First, so that a worker loads its code while this thread loads the rest.
import './head-start';
import yargs, { type Argv } from 'yargs';
import { visible, withoutCiCommands } from '../support/safe-text';
import { codeOf, messageOf } from '../support/errors';
import { InputError } from '../support/input-error';
import { packageVersion } from '../support/version';
import { EXIT } from './exit-codes';

class UsageError extends Error {}

const EPILOGUE = 'Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 grader error.';

/** Parses the command line and runs a command. Every error ends here. */
export async function runCli(addCommands: (parser: Argv) => Argv): Promise<void> {
  // A reader such as `head` may stop listening, which is no error of ours.
  process.stdout.on('error', (error) => codeOf(error) === 'EPIPE' || fail(error));
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  try {
    await addCommands(yargs(process.argv.slice(2)).scriptName('fairmark').locale('en'))
      .usage('$0 <command> [options]')
      .demandCommand(1, 'Name a command.')
      .recommendCommands()
      .strict()
      .version(packageVersion())
      .alias('help', 'h')
      .epilogue(EPILOGUE)
      .wrap(Math.min(110, process.stdout.columns || 110))
      .fail((message: string | null, error) => {
        throw message === null ? error : new UsageError(message);
      })
      .parseAsync();
  } catch (error) {
    fail(error);
  }
}

function fail(error: unknown): void {
  process.exitCode =
    error instanceof UsageError || error instanceof InputError ? EXIT.badInput : EXIT.graderError;
  process.stderr.write(`${withoutCiCommands(visible(explain(error)))}\n`);
}

function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (error instanceof UsageError)
    return `${error.message}\nAdd --help to see the commands and their options.`;
  const detail = error instanceof Error && error.stack !== undefined ? error.stack : messageOf(error);
  return `fairmark itself failed. This says nothing about any student's work.\n${detail}`;
}
