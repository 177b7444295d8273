import type { PlayContext } from '../../../judge/play';
import { showCall, valueAnswer } from '../../../judge/values';
import type { Request } from '../../../languages/protocol';
import { plainTokens } from './tokens';

export const METHODS = ['infixToPostfix', 'evaluate'] as const;
export type Method = (typeof METHODS)[number];
export type Reply = ReturnType<typeof valueAnswer>;

export function construct(infix: string, name = 'expression'): Request {
  return { op: 'construct', className: 'Expression', args: [infix], as: name };
}

export function call(method: Method, name = 'expression'): Request {
  return { op: 'call', target: name, method, args: [] };
}

/** Only the last answer is read, as reading may use up a tokenizer that the next call needs. */
export function callsOf(methods: readonly Method[]): Request[] {
  return methods.map((method, index) => ({
    ...call(method),
    ...(method === 'infixToPostfix' && index === methods.length - 1 && { unpack: true }),
  }));
}

export function replyAt(answers: Parameters<typeof valueAnswer>[0], index: number, text: string): Reply {
  const reply = valueAnswer(answers, index);
  return reply.kind === 'value' ? { ...reply, value: plainTokens(reply.value, text) } : reply;
}

/** Makes an Expression of each text in one fresh session, calls `methods` on it, and keeps the last reply. */
export async function askEach(context: PlayContext, texts: string[], methods: Method[]): Promise<Reply[]> {
  const session = await context.open();
  const calls = callsOf(methods);
  const answers = await session.run(texts.flatMap((text) => [construct(text), ...calls]));
  return texts.map((text, index) => replyAt(answers, index * (methods.length + 1) + methods.length, text));
}

export async function ask(context: PlayContext, text: string, ...methods: Method[]): Promise<Reply> {
  return valueAnswer(await askEach(context, [text], methods), 0);
}

/** The steps with which a student can ask the same by hand. */
export function shownSteps(text: string, ...methods: Method[]): string[] {
  const made = showCall('new Expression', [text]);
  if (methods.length === 1) return [`${made}.${methods.join('')}()`];
  return [`expression = ${made}`, ...methods.map((method) => `expression.${method}()`)];
}
