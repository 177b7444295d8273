#!/usr/bin/env node
import { checkCommand } from './check';
import { gradeCommand } from './grade';
import { rerunCommand } from './rerun';
import { runCli } from './run-cli';
import { verifyCommand } from './verify';

void runCli((parser) =>
  parser.command(gradeCommand).command(checkCommand).command(verifyCommand).command(rerunCommand),
);
