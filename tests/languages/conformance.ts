import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { languageOf, LANGUAGES, type Language } from '../../grader/model/language';
import type { Problem } from '../../grader/model/results';
import type { Outline } from '../../grader/languages/outline';
import type { Answer, Argument, Request } from '../../grader/languages/protocol';
import type { SessionOptions } from '../../grader/languages/runtime';
import { describeWithJdk } from '../support/tools';

const LIMITS = { steps: 2_000_000, memoryMegabytes: 32, outputCharacters: 10_000 };

export type Script = Partial<SessionOptions> & { requests: Request[] };
export interface Ran {
  outline: Outline;
  problems: Problem[];
  runs: { answers: Answer[]; output: string }[];
}

export interface Compiled {
  language: Language;
  /** The program's text, and the name under which its lines are reported. */
  text: string;
  file: string;
  /** Runs each script in a session of its own. */
  run(...sessions: Script[]): Promise<Ran>;
  /** Each value of one session, or the verdict where there is none. */
  results(requests: Request[], options?: Partial<SessionOptions>): Promise<unknown[]>;
  /** Compiles another text in the program's place. */
  recompile(text: string): Promise<Ran>;
}

/** Defines the same tests for every language, on its own version of the program conformance/<name>. */
export function inEveryLanguage(name: string, define: (program: Compiled) => void): void {
  for (const language of LANGUAGES) {
    (language === 'java' ? describeWithJdk() : describe)(language, () => {
      const file = name + languageOf(language).extension;
      const text = fs.readFileSync(path.join(__dirname, 'conformance', file), 'utf8');
      let worker: Worker;
      const ask = async (message: object): Promise<Ran> => {
        worker.postMessage({ language, sessions: [], ...message });
        return JSON.parse((await once(worker, 'message'))[0]);
      };
      const recompile = (source: string) => {
        const sources = [{ path: `src/${file}`, origin: file, text: source, provided: false }];
        return ask({ request: { sources, roots: [name], limits: LIMITS } });
      };
      const run = (...sessions: Script[]) => ask({ sessions });

      beforeAll(async () => {
        worker = new Worker(path.join(__dirname, 'runtime-worker.js'), {
          resourceLimits: { stackSizeMb: 16 },
        });
        expect((await recompile(text)).problems).toEqual([]);
      });
      afterAll(async () => {
        worker.postMessage('close');
        await once(worker, 'exit');
      });
      define({
        language,
        text,
        file,
        run,
        recompile,
        results: async (requests, options) =>
          (await run({ ...options, requests })).runs[0].answers.map((answer) =>
            answer.kind === 'value' ? answer.value : answer.kind === 'fault' ? answer.verdict : answer,
          ),
      });
    });
  }
}

export const staticOf =
  (className: string) =>
  (method: string, ...args: Argument[]): Request => ({ op: 'call-static', className, method, args });
