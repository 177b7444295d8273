import type { Argument, Request } from '../../languages/protocol';
import type { ScriptOf } from '../../assignment/schemas/steps';
import { differenceInText } from '../compare/text';
import { faulted, PASSED, wrong, type Outcome } from '../outcome';
import type { PlayContext } from '../play';
import { fitsOfText, inputsInText } from '../slips/text';
import { showValue, textOf, valueAnswer } from '../values';
import { dataFiles } from './calls';

type Transcript = ScriptOf<'transcript'>;

export async function judgeTranscript(transcript: Transcript, context: PlayContext): Promise<Outcome> {
  const session = await context.open({ files: dataFiles(transcript.files) });
  const answer = valueAnswer(await session.run(requestsOf(transcript)), -1);
  const steps = ['Start the program', ...transcript.input.map((line) => `Type ${showValue(line)}`)];
  if (answer.kind === 'fault') return faulted(answer, { steps, expected: 'it to finish' });

  const written = textOf(answer.value) ?? '';
  const difference = differenceInText(transcript.output, written);
  if (difference) {
    const fits = fitsOfText(transcript.output, written, inputsInText(transcript.input.join(' ')));
    const misses = [{ source: `${transcript.class}.${transcript.method}`, fits }];
    return wrong({ steps, expected: difference.expected, observed: difference.observed }, { misses });
  }
  const unwanted = transcript.absent?.find(
    (text) => differenceInText({ text, compare: 'contains', ignoreCase: true }, written) === undefined,
  );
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
