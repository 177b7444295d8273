import { Type } from '@sinclair/typebox';
import { PASSED, skipped } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { showCall, showValue, textOf } from '../../../judge/values';
import type { Value } from '../../../languages/protocol';
import { closed, oneOf } from '../../../support/schema';
import { cardsIn } from '../expressions/cards';
import { ask, call, callsOf, construct, METHODS, replyAt, shownSteps, type Reply } from '../program/ask';
import { habitsOf } from '../program/habits';
import { failureOf, spelling } from '../program/replies';

/**
 * Whether a method answers as it does on a fresh start, after other calls. The answer need not be right,
 * so that no other mistake is charged here. A call that the constructor makes counts as an earlier one.
 */
export const repeatPlay = definePlay({
  input: closed({
    text: Type.String({ maxLength: 200 }),
    method: oneOf(METHODS),
    after: Type.Optional(Type.Array(oneOf(METHODS), { description: 'Earlier calls on the same object.' })),
    other: Type.Optional(Type.String({ description: 'Another expression, made and evaluated in between.' })),
  }),
  async judge({ text, method, after = [], other }, context) {
    const fresh = await ask(context, text, method);
    if (fresh.kind === 'fault') return skipped(`${method} fails on its first call.`);

    if (method === 'infixToPostfix' && (await habitsOf(context)).doublesPostfix) {
      const shown = { steps: shownSteps(text, method), expected: 'each token once', ...cardsIn(text) };
      return { ...failureOf(fresh, shown), symptoms: ['grows'] };
    }

    const others = other === undefined ? [] : [other];
    const session = await context.open();
    const answers = await session.run([
      construct(text),
      ...after.map((earlier) => call(earlier)),
      ...others.flatMap((each) => [construct(each, 'other'), call('evaluate', 'other')]),
      ...callsOf([method]),
    ]);
    const endedEarly = answers
      .slice(0, -1)
      .some((each) => each.kind === 'fault' && each.verdict !== 'exception');
    if (endedEarly) return skipped('An earlier call fails, and another check scores that.');

    const later = replyAt(answers, -1, text);
    if (later.kind === 'value' && comparable(later.value) === comparable(fresh.value)) return PASSED;
    const steps = [
      `expression = ${showCall('new Expression', [text])}`,
      ...after.map((earlier) => `expression.${earlier}()`),
      ...others.map((each) => `${showCall('new Expression', [each])}.evaluate()`),
      `expression.${method}()`,
    ];
    const expected = `${showValue(fresh.value)}, as when it is the first call`;
    const symptoms = other === undefined ? growth(fresh, later) : ['shares-state'];
    return { ...failureOf(later, { steps, expected, ...cardsIn(text) }), symptoms };
  },
});

function comparable(value: Value): string {
  return Array.isArray(value) ? JSON.stringify(value.map(comparable)) : (textOf(value) ?? showValue(value));
}

function growth(fresh: Reply, later: Reply): string[] {
  const isSequence = fresh.kind === 'value' && typeof fresh.value !== 'number';
  return isSequence && spelling(fresh) !== '' && spelling(later).startsWith(spelling(fresh)) ? ['grows'] : [];
}
