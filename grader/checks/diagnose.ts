import type { Diagnosis, Failure } from '../model/check-result';
import type { DiagnosisRule, Sign } from '../suite/schemas/diagnoses';
import { deriveSeed } from '../support/random';
import type { Examined } from './examination';
import { PUBLIC_SEED } from './planner';
import { judgeScript, type Exam } from './run-case';

const SIGN_SEED = deriveSeed(PUBLIC_SEED, 'session');

/** Names the mistakes behind the failed checks, by how the code behaves. */
export async function diagnose(
  rules: readonly DiagnosisRule[],
  examined: readonly Examined[],
): Promise<Diagnosis[]> {
  const signs = new SignReader();
  const found: { rule: DiagnosisRule; checks: string[] }[] = [];
  for (const rule of rules) {
    const failed = examined.filter(
      ({ result }) => rule.checks.includes(result.id) && result.failures.some(showsBehaviour),
    );
    const [first] = failed;
    if (first === undefined) continue;

    const symptoms = failed.flatMap((each) => each.symptoms);
    const someIs = async (wanted: boolean, list: readonly Sign[] = []): Promise<boolean> => {
      for (const sign of list) if ((await signs.holds(sign, first.exam, symptoms)) === wanted) return true;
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

/** Code that could not run has shown no mistake. */
function showsBehaviour({ verdict }: Failure): boolean {
  return verdict !== 'compile-error' && verdict !== 'unsupported';
}

/** Diagnoses share signs, so each runs once. */
class SignReader {
  private readonly known = new Map<Exam['bench'], Map<string, boolean>>();

  async holds(sign: Sign, exam: Exam, symptoms: readonly string[]): Promise<boolean> {
    if (sign.kind === 'symptom') return symptoms.includes(sign.name);
    if (exam.bench.hasStalled) return false;
    const known = this.known.get(exam.bench) ?? new Map<string, boolean>();
    const key = JSON.stringify(sign);
    const holds = known.get(key) ?? (await judgeScript(sign, SIGN_SEED, exam)).kind === 'passed';
    this.known.set(exam.bench, known.set(key, holds));
    return holds;
  }
}
