// The entry of a student's copy of the grader, which holds only what these commands can reach.
import { checkCommand } from './check';
import { playCommand } from './play';
import { restoreCommand } from './restore';
import { runCli } from './run-cli';
import { submitCommand } from './submit';

void runCli((parser) =>
  parser.command(checkCommand).command(playCommand).command(submitCommand).command(restoreCommand),
);
