// Runs the wanted tests of one file, in its order and with its state shared, as jest does.
import type { Limits } from '../../../assignment/schemas/manifest';
import type { Location } from '../../../model/source';
import type { Fault } from '../../protocol';
import type { TestVerdict } from '../../tests';
import type { BuiltModule } from '../compiler/compile';
import { locationAt } from '../compiler/syntax';
import type { Image } from '../sandbox/heap';
import { studentPlaces } from '../sandbox/source-lines';
import type { TestFile } from './test-files';
import { NO_VERDICT, type Reply, type TestMachine } from './test-machine';

export interface FileRun {
  machine: TestMachine;
  file: TestFile;
  /** By the tests' keys. */
  limits: Map<string, Limits>;
  /** The code in which to find a failure's `location`, and the tests in which to find its `at`. */
  shown: { code: BuiltModule[]; tests: BuiltModule[] };
  /** Asked after each test that does not pass. */
  isEnough(verdicts: Map<string, TestVerdict>): boolean;
}

const MAX_TEXT = 2000;

const isIn = (group: string, key: string): boolean => key.startsWith(`${group}/`);

/** By the tests' keys. */
export async function runFile(run: FileRun): Promise<Map<string, TestVerdict>> {
  // Saving the memory before each test takes longer than most tests, so it is done only once one has halted.
  const halts = new Map<number, Reply>();
  return (await runStages(run, halts)) ?? (await runStages(run, halts)) ?? new Map();
}

/** Undefined if a halt has lost the state that the remaining tests need. */
async function runStages(
  run: FileRun,
  halts: Map<number, Reply>,
): Promise<Map<string, TestVerdict> | undefined> {
  const isSaving = halts.size > 0;
  const { machine, file, limits } = run;
  const keys = [...limits.keys()];
  const widest = [...limits.values()].reduce((most, each) => ({
    ...most,
    steps: Math.max(most.steps, each.steps),
    outputCharacters: Math.max(most.outputCharacters, each.outputCharacters),
  }));
  const collection = await machine.collect(file, keys, widest);
  const unreached = (fault: Fault): TestVerdict => ({ ...fault, output: collection.output });
  if (collection.kind === 'halted') return new Map(keys.map((key) => [key, unreached(collection.fault)]));

  const { collected, held } = collection;
  const verdicts = new Map<string, TestVerdict>();
  const declared = new Set(collected.stages.flatMap(([kind, key]) => (kind === 'test' ? [key] : [])));
  for (const key of keys) {
    const faults = collected.faults.filter(
      ([group, , whole]) => isIn(group, key) && (whole || !declared.has(key)),
    );
    const [nearest] = faults.sort(([a], [b]) => b.length - a.length);
    if (nearest || !declared.has(key))
      verdicts.set(key, unreached(held.faults[nearest?.[1] ?? -1] ?? NO_VERDICT));
  }

  // Loading and a group's hooks run under their tests' limits, so each test reports enough for those too.
  let sharedSteps = collection.steps;
  for (const [stage, [kind, key]] of collected.stages.entries()) {
    const affected = kind === 'test' ? [key] : keys.filter((each) => isIn(key, each));
    const waiting = affected.filter((each) => !verdicts.has(each));
    if (kind !== 'afterAll' && waiting.length === 0) continue;
    const before: Image | undefined = isSaving ? machine.save() : undefined;
    const reply = halts.get(stage) ?? machine.perform({ op: 'run', stage }, limits.get(key) ?? widest, held);
    if (kind !== 'test') sharedSteps = Math.max(sharedSteps, reply.steps);
    const verdict = verdictOf(reply, run);

    if (kind === 'test') verdicts.set(key, { ...verdict, steps: Math.max(sharedSteps, reply.steps) });
    else if (verdict.kind !== 'passed') {
      // Jest fails the file for an afterAll. Here it costs the group's last test, so that it costs once.
      const last = affected.filter((each) => verdicts.get(each)?.kind === 'passed').slice(-1);
      for (const each of kind === 'beforeAll' ? waiting : last) verdicts.set(each, verdict);
    }
    if (verdict.kind !== 'passed' && run.isEnough(verdicts)) break;
    if (reply.hasHalted && stage < collected.stages.length - 1) {
      halts.set(stage, reply);
      if (!before) return undefined;
      await machine.restore(before);
    }
  }
  return verdicts;
}

function verdictOf({ value, fault, output }: Reply, { shown }: FileRun): TestVerdict {
  if (!fault && value === 'passed') return { kind: 'passed', output };
  const text = (name: string): string | undefined => {
    const field: unknown = typeof value === 'object' && value !== null && Reflect.get(value, name);
    return typeof field === 'string' ? field : undefined;
  };
  const [location, at] = [shown.code, shown.tests].map((modules) => locationIn(text('trace') ?? '', modules));
  if (fault) return { ...(location && fault.verdict === 'exception' && { location }), ...fault, output };

  const [message, expected, observed] = ['message', 'expected', 'observed'].map((name) =>
    text(name)?.slice(0, MAX_TEXT),
  );
  if (message === undefined) return { ...NO_VERDICT, output };
  return {
    kind: 'failed',
    message,
    // Values that differ only in their class or far from their start look alike, and the message says more.
    ...(expected !== undefined && observed !== undefined && expected !== observed && { expected, observed }),
    ...(location && { location }),
    ...(at && { at }),
    output,
  };
}

function locationIn(trace: string, modules: BuiltModule[]): Location | undefined {
  const [place] = studentPlaces(trace, modules);
  return place && locationAt(place.unit, place.position);
}
