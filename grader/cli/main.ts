#!/usr/bin/env node
import fs from 'node:fs';
import path from 'node:path';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { gradeCommand } from './grade';
import { gradebookCommand } from './gradebook';
import { markCommand, mergeCommand } from './mark';
import { newCommand } from './new';
import { rerunCommand } from './rerun';
import { initCommand } from './init';
import { playCommand } from './play';
import { runCli } from './run-cli';
import { submitCommand } from './submit';
import { verifyCommand } from './verify';

void runCli((parser) =>
  parser
    .middleware(async ({ assignment }) => {
      if (
        typeof assignment === 'string' &&
        fs.existsSync(path.join(assignment.replace(/assignment\.json$/, ''), 'tests'))
      )
        await (await import('./refresh-tests.js')).refreshTests(assignment);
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
