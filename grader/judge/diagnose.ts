import type { CheckResult, Diagnosis, Failure } from '../model/check-result';
import type { DiagnosisRule, Probe } from '../assignment/schemas/diagnoses';
import { deriveSeed } from '../support/random';
import type { JudgedCheck } from './rubric-runner';
import { PUBLIC_SEED } from './planner';
import { judgeScript, type UnderTest } from './run-case';
import { slipFinder, type Miss } from './slips/miss';

const PROBE_SEED = deriveSeed(PUBLIC_SEED, 'session');

/** Names the mistakes behind the failed checks, by how the code behaves. */
export async function diagnose(
  rules: readonly DiagnosisRule[],
  judged: readonly JudgedCheck[],
): Promise<Diagnosis[]> {
  const probes = new ProbeRunner();
  const found: { rule: DiagnosisRule; checks: string[] }[] = [];
  for (const rule of rules) {
    const failed = judged.filter(
      ({ result }) => rule.checks.includes(result.id) && result.failures.some(showsBehaviour),
    );
    const [first] = failed;
    if (first === undefined) continue;

    const symptoms = failed.flatMap((each) => each.symptoms);
    const someIs = async (wanted: boolean, list: readonly Probe[] = []): Promise<boolean> => {
      for (const probe of list)
        if ((await probes.holds(probe, first.underTest, symptoms)) === wanted) return true;
      return false;
    };
    const matches =
      !(await someIs(false, rule.all)) &&
      (rule.any === undefined || (await someIs(true, rule.any))) &&
      !(await someIs(true, rule.none));
    if (matches) found.push({ rule, checks: failed.map(({ result }) => result.id) });
  }
  const superseded = new Set(found.flatMap(({ rule }) => rule.supersedes ?? []));
  return found
    .filter(({ rule }) => !superseded.has(rule.id))
    .map(({ rule, checks }) => ({
      id: rule.id,
      message: rule.message,
      checks,
      ...(rule.attention && { attention: rule.attention }),
    }));
}

/** The checks' results, with the slip behind each failure of a check that no diagnosis explains. */
export function withSlips(judged: readonly JudgedCheck[], diagnoses: readonly Diagnosis[]): CheckResult[] {
  const isDiagnosed = ({ result }: JudgedCheck): boolean =>
    diagnoses.some(({ checks }) => checks.includes(result.id));
  const missesOf = ({ misses }: JudgedCheck): Miss[] => [...(misses?.values() ?? [])].flat();
  const slipOf = slipFinder(judged.flatMap(missesOf), judged.filter(isDiagnosed).flatMap(missesOf));
  return judged.map((each) => {
    if (isDiagnosed(each)) return each.result;
    const failures = each.result.failures.map((failure) => {
      const slip = slipOf(each.misses?.get(failure.case)?.[0]);
      return slip ? { ...failure, slip } : failure;
    });
    return { ...each.result, failures };
  });
}

/** Code that could not run has shown no mistake. */
function showsBehaviour({ verdict }: Failure): boolean {
  return verdict !== 'compile-error' && verdict !== 'unsupported';
}

/** Diagnoses share probes, so each runs once. */
class ProbeRunner {
  private readonly known = new Map<UnderTest['runner'], Map<string, boolean>>();

  async holds(probe: Probe, underTest: UnderTest, symptoms: readonly string[]): Promise<boolean> {
    if (probe.kind === 'symptom') return symptoms.includes(probe.name);
    if (underTest.runner.hasStalled) return false;
    const known = this.known.get(underTest.runner) ?? new Map<string, boolean>();
    const key = JSON.stringify(probe);
    const holds = known.get(key) ?? (await judgeScript(probe, PROBE_SEED, underTest)).kind === 'passed';
    this.known.set(underTest.runner, known.set(key, holds));
    return holds;
  }
}
