#!/usr/bin/env node
import { checkCommand } from './check';
import { exportCommand } from './export';
import { gradeCommand } from './grade';
import { gradebookCommand } from './gradebook';
import { markCommand, mergeCommand } from './mark';
import { newCommand } from './new';
import { rerunCommand } from './rerun';
import { initCommand } from './init';
import { playCommand } from './play';
import { refreshTests } from './refresh-tests';
import { runCli } from './run-cli';
import { submitCommand } from './submit';
import { verifyCommand } from './verify';

void runCli((parser) =>
  parser
    .middleware(async ({ assignment }) => {
      if (typeof assignment === 'string') await refreshTests(assignment);
    })
    .command(gradeCommand)
    .command(markCommand)
    .command(mergeCommand)
    .command(gradebookCommand)
    .command(checkCommand)
    .command(initCommand)
    .command(playCommand)
    .command(submitCommand)
    .command(verifyCommand)
    .command(newCommand)
    .command(exportCommand)
    .command(rerunCommand),
);
