import type { Argument, Request } from '../../languages/protocol';
import type { Probe } from '../../assignment/schemas/diagnoses';
import { faulted, PASSED, wrong, type Outcome } from '../outcome';
import type { PlayContext } from '../play';
import { showValue, textOf, valueAnswer } from '../values';
import { dataFiles } from './calls';

type Transcript = Extract<Probe, { kind: 'transcript' }>;

export async function judgeTranscript(transcript: Transcript, context: PlayContext): Promise<Outcome> {
  const session = await context.open({ files: dataFiles(transcript.files) });
  const answer = valueAnswer(await session.run(requestsOf(transcript)), -1);
  const steps = ['Start the program', ...transcript.input.map((line) => `Type ${showValue(line)}`)];
  if (answer.kind === 'fault') return faulted(answer, { steps, expected: 'it to finish' });

  const written = (textOf(answer.value) ?? '').replace(/\s+/g, ' ').trim();
  let position = 0;
  for (const wanted of transcript.output) {
    const rest = written.slice(position);
    const match = patternFor(wanted).exec(rest);
    if (match === null) {
      const expected = `${position === 0 ? 'output' : 'further output'} with ${showValue(wanted)}`;
      return wrong({
        steps,
        expected,
        observed: rest.trim() === '' ? 'nothing more' : showValue(rest.trim()),
      });
    }
    position += match.index + match[0].length;
  }
  const unwanted = transcript.absent?.find((text) => patternFor(text).test(written));
  if (unwanted === undefined) return PASSED;
  return wrong({ steps, expected: `output without ${showValue(unwanted)}`, observed: showValue(written) });
}

function requestsOf({ class: className, method, input, with: model }: Transcript): Request[] {
  if (model === undefined) return [{ op: 'converse', className, method, args: [], input }];
  const args: Argument[] = [{ tag: 'target', target: 'model' }];
  return [
    { op: 'construct', className: model, args: [], as: 'model' },
    { op: 'converse', className, method, args, input },
  ];
}

/** Any letter case and spacing, but whole words and numbers: "total: 5" is not found in "total: 50" or "total: 5.5". */
export function patternFor(text: string): RegExp {
  const tokens = text.match(/[\p{L}\p{N}]+|\S/gu) ?? [];
  const body = tokens
    .map((token) => token.replace(/[.*+?^${}()|[\]\\/]/, '\\$&'))
    .join(' ')
    // Without a space between them, two numbers are one.
    .replace(/(?<=\p{N}) (?=\p{N})/gu, '\\s+')
    .replaceAll(' ', '\\s*');
  const [first = '', last = ''] = [text.trim().at(0), text.trim().at(-1)];
  const before = /\p{N}/u.test(first)
    ? '(?<![\\p{N}-]|\\p{N}\\.)'
    : /\p{L}/u.test(first)
      ? '(?<!\\p{L})'
      : '';
  const after = /\p{N}/u.test(last) ? '(?!\\p{N}|\\.0*[1-9])' : /\p{L}/u.test(last) ? '(?!\\p{L})' : '';
  return new RegExp(before + body + after, 'iu');
}
