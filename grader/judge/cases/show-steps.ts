import type { Language } from '../../model/language';
import { showCall } from '../values';
import type { Planned } from './call-plan';

const MAX_STEPS_SHOWN = 30;
const SHOWN_AT_EACH_END = 8;

/** As a student would write them. Of a repeated step, only the first and last turns are written out. */
export function showSteps(plan: readonly Planned[], language: Language): string[] {
  const codeOf = ({ request }: Planned): string => {
    if (request.op === 'read') return `${request.target}.${request.field}`;
    if (request.op === 'construct') return showCall(`new ${request.className}`, request.args, language);
    if (request.op === 'call') return showCall(`${request.target}.${request.method}`, request.args, language);
    return request.op === 'call-static'
      ? showCall(`${request.className}.${request.method}`, request.args, language)
      : '';
  };
  const variableOf = ({ request }: Planned): string | undefined => ('as' in request ? request.as : undefined);
  const [first, second] = plan;
  if (
    plan.length === 2 &&
    first?.step.do === 'new' &&
    second?.request.op === 'call' &&
    second.request.target === variableOf(first)
  ) {
    return [codeOf(first) + codeOf(second).slice(variableOf(first)?.length)];
  }
  const lines = plan.flatMap((each, index) => {
    const isLastTurn = plan[index + 1]?.step !== each.step;
    if (each.turn > 1 && !isLastTurn) return [];
    const variable = index < plan.length - 1 && variableOf(each);
    const code = variable ? `${variable} = ${codeOf(each)}` : codeOf(each);
    return each.turn > 2 ? [`… ${each.turn - 2} more like these …`, code] : [code];
  });
  return abridged(lines);
}

function abridged(steps: string[]): string[] {
  if (steps.length <= MAX_STEPS_SHOWN) return steps;
  const omitted = steps.length - 2 * SHOWN_AT_EACH_END;
  return steps.toSpliced(SHOWN_AT_EACH_END, omitted, `… ${omitted} more calls …`);
}
