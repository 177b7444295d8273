import type { Request } from '../../languages/protocol';
import type { DataFile } from '../../languages/runtime';
import type { Step } from '../../assignment/schemas/steps';
import { faulted, PASSED, wrong, type Outcome } from '../outcome';
import type { PlayContext } from '../play';
import { showCall, showValue, valueAnswer } from '../values';
import { acceptsFault, acceptsValue, describeExpectation } from './expectation';

interface PlannedStep {
  step: Step;
  request: Request;
  /** As a student would write it, without the variable that takes its result. */
  code: string;
  variable: string | undefined;
}

export function dataFiles(files: Record<string, string> = {}): DataFile[] {
  return Object.entries(files).map(([name, text]) => ({ name, text }));
}

export async function judgeCalls(
  script: { steps: Step[]; files?: Record<string, string> },
  context: PlayContext,
): Promise<Outcome> {
  const plan = planSteps(script.steps);
  const session = await context.open({ files: dataFiles(script.files) });
  const answers = await session.run(plan.map(({ request }) => request));
  for (const [index, { step }] of plan.entries()) {
    const answer = valueAnswer(answers, index);
    const expectation = step.expect ?? {};
    if (answer.kind === 'fault' ? acceptsFault(expectation, answer) : acceptsValue(expectation, answer.value))
      continue;

    const shown = { steps: showSteps(plan.slice(0, index + 1)), expected: describeExpectation(expectation) };
    return answer.kind === 'fault'
      ? faulted(answer, shown)
      : wrong({ ...shown, observed: showValue(answer.value) });
  }
  return PASSED;
}

function planSteps(steps: readonly Step[]): PlannedStep[] {
  let newest = '';
  return steps.map((step) => {
    const args = step.do === 'read' ? [] : (step.args ?? []);
    const { as } = step;
    const planned = (request: Request, code: string, variable = as): PlannedStep => ({
      step,
      request,
      code,
      variable,
    });
    switch (step.do) {
      case 'new':
        newest = as ?? step.class.charAt(0).toLowerCase() + step.class.slice(1);
        return planned(
          { op: 'construct', className: step.class, args, as: newest },
          showCall(`new ${step.class}`, args),
          newest,
        );
      case 'static':
        return planned(
          { op: 'call-static', className: step.class, method: step.method, args, as },
          showCall(`${step.class}.${step.method}`, args),
        );
      case 'call': {
        const target = step.on ?? newest;
        return planned(
          { op: 'call', target, method: step.method, args, as },
          showCall(`${target}.${step.method}`, args),
        );
      }
      case 'read': {
        const target = step.on ?? newest;
        return planned({ op: 'read', target, field: step.field, as }, `${target}.${step.field}`);
      }
    }
  });
}

function showSteps(plan: readonly PlannedStep[]): string[] {
  const [first, second] = plan;
  if (plan.length === 2 && first?.step.do === 'new' && second?.code.startsWith(`${first.variable}.`)) {
    return [first.code + second.code.slice(first.variable?.length)];
  }
  return plan.map(({ code, variable }, index) =>
    variable && index < plan.length - 1 ? `${variable} = ${code}` : code,
  );
}
