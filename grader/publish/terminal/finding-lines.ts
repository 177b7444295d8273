import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '../../model/check-result';
import type { DialogueRow, Evidence } from '../../model/evidence';
import type { Location } from '../../model/source';
import { counted } from '../../support/words';
import { checkCommand, type Commands } from '../commands';
import { excerpt, outputLines } from '../excerpt';
import type { Finding } from '../feedback';
import { firstDifference } from '../first-difference';
import { shortened } from '../../support/safe-text';
import { place } from '../wording';
import { indented, spaced, type Line } from './lines';
import { textPicture } from './text-picture';

const MAX_STEPS = 16;
const MAX_OUTPUT_LINES = 10;
const MAX_VALUE = 600;
const ONE_LINE = 70;

/** What stands under a failed check's title: `examples` of its failures, and what to do about them. */
export function findingLines(finding: Finding, commands: Commands, examples = 1): Line[] {
  const { check } = finding;
  const [first, ...others] = check.failures.slice(0, examples);
  const unshown = Math.max(check.cases.failed, check.failures.length) - others.length - 1;
  const lines = spaced([
    [
      ...(first ? failureLines(first) : []),
      ...adviceLines(finding),
      ...(first ? repeatLines(first, commands) : []),
    ],
    ...others.map((failure) => [
      ...failureLines(failure),
      ...[finding.laterCauses?.get(failure) ?? []].flat().map(causeLine),
      ...(isDeepStrictEqual(failure.replay, first?.replay) ? [] : repeatLines(failure, commands)),
    ]),
  ]);
  if (first && unshown > 0) lines.push({ text: `${counted(unshown, 'more case')} failed.`, tone: 'dim' });
  return lines;
}

export function locationLines(location: Location): Line[] {
  const source = location.source === '' ? '' : `│ ${location.source}`;
  return [{ label: place(location), text: source, tone: 'cyan', verbatim: true }];
}

export function causeLine(text: string): Line {
  return { label: 'Likely cause:', text, tone: 'yellow' };
}

function adviceLines({ check, causes, sameCauseAs, hint }: Finding): Line[] {
  const lines = causes.map(causeLine);
  if (lines.length === 0 && sameCauseAs) lines.push(causeLine(`the same as for "${sameCauseAs}".`));
  if (hint) lines.push({ label: 'Hint:', text: hint, tone: 'yellow' });
  lines.push({ label: 'Requirement:', text: check.requirement, tone: 'dim' });
  if (check.remark) lines.push({ label: 'Note:', text: check.remark, tone: 'dim' });
  return lines;
}

function repeatLines({ replay }: Failure, commands: Commands): Line[] {
  return replay
    ? [{ label: 'Repeat:', text: checkCommand(commands, replay), tone: 'dim', verbatim: true }]
    : [];
}

function failureLines({ description, hidden, evidence }: Failure): Line[] {
  const heading: Line = { label: hidden ? 'Hidden case:' : 'Case:', text: description, tone: 'dim' };
  return [heading, ...(evidence ? evidenceLines(evidence) : [])];
}

function evidenceLines(evidence: Evidence): Line[] {
  const { steps, location, picture, output = '' } = evidence;
  const printed = outputLines(output, MAX_OUTPUT_LINES).map((text) => ({
    text: `│ ${text}`,
    verbatim: true,
  }));
  const drawn = picture ? textPicture(picture) : [];
  return [
    ...excerpt(steps, MAX_STEPS, 'step').map((text) => ({ text: shortened(text, MAX_VALUE) })),
    ...(evidence.dialogue ?? []).map(dialogueLine),
    ...comparisonLines(evidence),
    ...(location ? locationLines(location) : []),
    ...indented(
      drawn.map((text) => ({ text, verbatim: picture?.kind !== 'image' })),
      2,
    ),
    ...(printed.length > 0 ? [{ text: 'Your code printed:', tone: 'dim' } satisfies Line, ...printed] : []),
  ];
}

function dialogueLine({ parts, differs, omitted }: DialogueRow): Line {
  if (omitted !== undefined) return { text: `  │ … ${counted(omitted, 'line')}`, tone: 'dim' };
  const text = parts.map((part) => (part.stream === 'in' ? `${part.text}⏎` : part.text)).join('');
  return { text: `${differs ? '>' : ' '} │ ${text}`, verbatim: true, ...(differs && { tone: 'red' }) };
}

function comparisonLines({ expected, observed }: Evidence): Line[] {
  const side = (word: string, value: string): Line => ({
    text: `${word.padEnd(9)}${shortened(value, MAX_VALUE).replaceAll('\n', `\n${' '.repeat(9)}`)}`,
    tone: 'bold',
  });
  const together = `expected ${expected}, got ${observed}`;
  const difference = firstDifference(expected, observed);
  // After a clause such as "false, as it is taken", a further ", got" would be lost.
  const fits = together.length <= ONE_LINE && !together.includes('\n') && !/, [a-z]/.test(expected);
  const sides: Line[] = fits
    ? [{ text: together, tone: 'bold' }]
    : [side('expected', expected), side('got', observed)];
  if (difference === undefined) return sides;

  const { summary, detail } = difference;
  if (detail === undefined) return [...sides, { text: summary }];
  const { shared } = detail;
  const pointer = `${' '.repeat(9 + [...shared].length)}^`;
  const rows = [`expected ${shared}${detail.expected}`, `got      ${shared}${detail.observed}`, pointer];
  return [...sides, { text: summary }, ...rows.map((text) => ({ text, indent: 2, verbatim: true }))];
}
