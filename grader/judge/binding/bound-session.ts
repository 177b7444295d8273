import type { Answer, Request, Value, WatchedCall } from '../../languages/protocol';
import type { Session } from '../../languages/runtime';
import { isObject } from '../values';
import type { Binding, BoundClass } from './binding';
import type { BoundWindow } from './bound-window';
import { Translator } from './translator';

/** A session that speaks the interface's names, whatever the student called things. */
export class BoundSession implements Session {
  private readonly translator: Translator;

  constructor(
    private readonly inner: Session,
    binding: Binding,
    private readonly watched: BoundClass | undefined,
    window: BoundWindow,
  ) {
    this.translator = new Translator(binding, window);
  }

  async run(requests: readonly Request[]): Promise<Answer[]> {
    const translated = requests.map((request) => ({ request, parts: this.translator.translate(request) }));
    const sent = translated.flatMap(({ parts }) => parts);
    const answers = await this.inner.run(sent);
    if (answers.length !== sent.length)
      throw new Error(`${sent.length} requests got ${answers.length} answers.`);

    let next = 0;
    return translated.map(({ request, parts }) => {
      const answer = this.merge(request, answers.slice(next, (next += parts.length)));
      if (answer.kind === 'value') this.noteObjects(request, answer.value);
      return answer;
    });
  }

  output(): string {
    return this.inner.output();
  }

  close(): Promise<void> {
    return this.inner.close();
  }

  private merge(request: Request, parts: Answer[]): Answer {
    const answer =
      parts.find(({ kind }) => kind === 'fault') ?? parts.at(request.op === 'construct' ? 0 : -1);
    if (answer === undefined) throw new Error('A request was translated to nothing.');
    if (answer.kind !== 'value' || this.watched === undefined) return answer;
    const calls = parts.flatMap((part) => (part.kind === 'value' ? (part.watched ?? []) : []));
    return { ...answer, watched: calls.map((call) => this.underInterfaceName(call)) };
  }

  private underInterfaceName(call: WatchedCall): WatchedCall {
    const [spec] = [...(this.watched?.members ?? [])].find(([, found]) => found.name === call.method) ?? [];
    return spec ? { ...call, method: spec.name } : call;
  }

  private noteObjects(request: Request, value: Value): void {
    if (isObject(value)) this.translator.noteObject(request, value);
    else if (Array.isArray(value)) for (const item of value) this.noteObjects({ op: 'snapshot' }, item);
  }
}
