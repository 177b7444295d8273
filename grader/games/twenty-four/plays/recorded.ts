import { Type, type Static } from '@sinclair/typebox';
import { PASSED } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { closed, oneOf } from '../../../support/schema';
import { ask, shownSteps, type Method, type Reply } from '../program/ask';
import { evaluation, habitsOf } from '../program/habits';
import { failureOf, givesNumber, givesOrder, hitLimit } from '../program/replies';

const Input = closed(
  {
    text: Type.String({ maxLength: 200 }),
    postfix: Type.Optional(Type.String({ description: 'Tokens with a space between each two.' })),
    value: Type.Optional(Type.Number()),
    ends: Type.Optional(oneOf(['exception', 'limit'])),
    bare: Type.Optional(
      Type.Boolean({ description: 'Never put the text in brackets to work round a habit.' }),
    ),
  },
  'Given both a postfix and a value, the value counts only where no postfix can be read.',
);
type Input = Static<typeof Input>;

interface Question {
  methods: Method[];
  expected: string;
  holds(reply: Reply): boolean;
}

/** A sign for diagnoses: it passes when the code gives a recorded answer, be that right or wrong. */
export const recordedPlay = definePlay({
  input: Input,
  async judge(input, context) {
    const { needsBrackets } = await habitsOf(context);
    const text = needsBrackets && input.bare !== true ? `(${input.text})` : input.text;
    const question = await questionFor(input, context);
    const reply = await ask(context, text, ...question.methods);
    if (question.holds(reply)) return PASSED;
    return failureOf(reply, { steps: shownSteps(text, ...question.methods), expected: question.expected });
  },
});

async function questionFor({ text, postfix, value, ends }: Input, context: PlayContext): Promise<Question> {
  const habits = await habitsOf(context);
  if (postfix !== undefined && (habits.showsPostfix || value === undefined)) {
    const holds = (reply: Reply): boolean => givesOrder(reply, postfix.split(' '), text);
    return { methods: ['infixToPostfix'], expected: postfix, holds };
  }
  if (value !== undefined) {
    return {
      methods: evaluation(habits),
      expected: String(value),
      holds: (reply) => givesNumber(reply, value),
    };
  }
  return {
    methods: habits.showsPostfix ? ['infixToPostfix'] : evaluation(habits),
    expected: ends ?? 'an answer',
    holds: (reply) =>
      (hitLimit(reply) ? 'limit' : reply.kind === 'fault' ? reply.verdict : undefined) === ends,
  };
}
