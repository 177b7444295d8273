import fs from 'node:fs';
import path from 'node:path';
import { decodeReplay } from '../judge/replay';
import type { Results } from '../model/results';
import { Checker, passesAll } from '../workers/check-submission';
import { checkNamed, type Selection } from '../judge/selection';
import { checkJson } from '../publish/student-view';
import { checkCommand, STAFF_COMMANDS, STUDENT_COMMANDS, type Commands } from '../publish/commands';
import { githubAnnotations, githubSummary } from '../publish/github-actions';
import { junitXml } from '../publish/junit';
import { checkReport } from '../publish/terminal/check-report';
import { isOwnWork } from '../student/repository/current';
import { writeWhole } from '../support/files';
import { EXIT, type ExitCode } from './exit-codes';
import { locateWork, type Located } from './locate-work';
import { appearance, print } from './terminal';

export interface CheckOptions {
  path?: string;
  assignment?: string;
  format: 'text' | 'json';
  only?: string[];
  replay?: string;
  watch: boolean;
  html?: string;
  junit?: string;
  unconfined: boolean;
}

export async function runCheck(options: CheckOptions): Promise<void> {
  const located = locateWork(options);
  const selection = selectionOf(options, located);
  const allowUnconfined = options.unconfined || isOwnWork(located.submission);
  const checker = new Checker(located.assignment, { allowUnconfined });
  const checkOnce = async (): Promise<void> => {
    const results = await checker.check(located.submission, selection);
    await report(results, options, located);
    process.exitCode = exitCodeOf(results);
  };
  try {
    if (options.watch) await (await import('./watch.js')).watch(located.submission, checkOnce);
    else await checkOnce();
  } finally {
    await checker.close();
  }
}

function selectionOf({ only, replay }: CheckOptions, { assignment }: Located): Selection {
  if (replay !== undefined) return { kind: 'replay', replay: decodeReplay(replay) };
  if (only === undefined) return { kind: 'every' };
  const ids = only
    .flatMap((list) => list.split(','))
    .map((id) => checkNamed(assignment.checks, id.trim()).id);
  return { kind: 'only', ids };
}

async function report(results: Results, options: CheckOptions, located: Located): Promise<void> {
  const commands = commandsFor(options, located);
  const everything = options.only !== undefined || options.replay !== undefined;
  const isText = options.format === 'text';
  print(isText ? checkReport(results, { ...appearance(), commands, everything }) : checkJson(results));

  if (options.junit !== undefined) writeWhole(options.junit, junitXml(results, commands));
  const [submission] = results.submissions;
  if (options.html !== undefined && submission !== undefined) {
    const file = path.resolve(options.html || 'report.html');
    writeWhole(file, (await import('../publish/pages.js')).studentPage(results, submission, commands));
    if (isText) print(`Open ${file}`);
  }

  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY, GITHUB_WORKSPACE = '.' } = process.env;
  if (GITHUB_ACTIONS !== 'true') return;
  const folder = path.relative(GITHUB_WORKSPACE, located.submission).replaceAll(path.sep, '/');
  // The runner reads both streams, and JSON must stay alone on its own.
  (isText ? process.stdout : process.stderr).write(githubAnnotations(results, { commands, folder }));
  if (GITHUB_STEP_SUMMARY) fs.appendFileSync(GITHUB_STEP_SUMMARY, githubSummary(results, { commands }));
}

/** A command to repeat a failure must work as it stands, so it names what this one named. */
function commandsFor(options: CheckOptions, { repository }: Located): Commands {
  const base = repository ? STUDENT_COMMANDS : STAFF_COMMANDS;
  const named = [
    options.path ?? [],
    options.assignment === undefined ? [] : ['-a', options.assignment],
    options.unconfined ? '--unconfined' : [],
  ].flat();
  return { ...base, check: checkCommand(options.path === undefined ? base : STAFF_COMMANDS, named) };
}

function exitCodeOf({ submissions }: Results): ExitCode {
  if (submissions.some(({ status }) => status === 'grader-error')) return EXIT.graderError;
  if (submissions.some(({ status }) => status !== 'graded')) return EXIT.badInput;
  return submissions.every(passesAll) ? EXIT.done : EXIT.failed;
}
