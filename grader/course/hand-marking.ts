import type { Annotation, Attention } from '../model/results';
import type { HandMarking, RubricItem } from '../scoring/rubric-items';
import { groupBy } from '../support/group-by';
import { listed } from '../support/words';
import { marksOfKind, type Mark, type MarkOf } from './record/marks';

export interface DefinedItem extends RubricItem {
  id: string;
  /** The definitions that none has replaced, oldest first. Markers who could not see each other leave several. */
  versions: MarkOf<'define'>[];
  isDisputed: boolean;
}

/** What markers have decided for the whole class. */
export interface MarkingScheme {
  /** In the order in which they were made. */
  items: Map<string, DefinedItem>;
  split?: MarkOf<'split'>;
}

export function schemeOf(marks: readonly Mark[]): MarkingScheme {
  const items = new Map<string, DefinedItem>();
  for (const [id, all] of groupBy(marksOfKind(marks, 'define'), ({ decision }) => decision.item)) {
    const replaced = new Set(all.flatMap(({ decision }) => decision.replaces));
    const versions = all.filter((mark) => !replaced.has(mark.id));
    const latest = versions.at(-1)?.decision;
    if (latest === undefined) continue;
    const { text, points, check } = latest;
    const isDisputed = versions.some(
      ({ decision: other }) => other.text !== text || other.points !== points || other.check !== check,
    );
    items.set(id, { id, text, points, check, versions, isDisputed });
  }
  return { items, split: marksOfKind(marks, 'split').at(-1) };
}

export function itemsGiven(marks: readonly Mark[], { items }: MarkingScheme): DefinedItem[] {
  const given = new Set(marksOfKind(marks, 'item').map(({ decision }) => decision.item));
  return [...items.values()].filter(({ id }) => given.has(id));
}

export function handMarkingOf(marks: readonly Mark[], scheme: MarkingScheme): HandMarking {
  return { items: itemsGiven(marks, scheme), isFinished: marksOfKind(marks, 'marked').length > 0 };
}

/** What the marks say at places in the code. An item's points stand at the first of its places, as they count once. */
export function annotationsIn(marks: readonly Mark[], { items }: MarkingScheme): Map<Mark, Annotation> {
  const annotations = new Map<Mark, Annotation>();
  const pinned = new Set<string>();
  for (const mark of marks) {
    const { decision } = mark;
    if (decision.action === 'note') annotations.set(mark, { text: decision.text, ...decision.lines });
    if (decision.action !== 'item' || decision.lines === undefined) continue;
    const [item, { file, line }] = [items.get(decision.item), decision.lines.location];
    const place = `${decision.item} ${file}:${line}`;
    if (item === undefined || pinned.has(place)) continue;
    annotations.set(mark, {
      text: item.text,
      points: pinned.has(item.id) ? undefined : item.points,
      ...decision.lines,
    });
    pinned.add(item.id).add(place);
  }
  return annotations;
}

/** Items with no points and no line appear nowhere else in a report. */
export function plainRemarks(marks: readonly Mark[], scheme: MarkingScheme): string[] {
  const pinned = marksOfKind(marks, 'item').flatMap(({ decision }) => (decision.lines ? decision.item : []));
  return itemsGiven(marks, scheme)
    .filter(({ id, points }) => points === 0 && !pinned.includes(id))
    .map(({ text }) => text);
}

/** Holds for marking that is unfinished, that was of other work, or whose items are in dispute. */
export function markingHolds(marks: readonly Mark[], scheme: MarkingScheme, work: string): Attention[] {
  const held = (kind: Attention['kind'], message: string): Attention => ({
    kind,
    message,
    holdsUpload: true,
  });
  const holds = itemsGiven(marks, scheme)
    .filter(({ isDisputed }) => isDisputed)
    .map(({ versions }) => {
      const views = versions.map(({ by, decision }) => `"${decision.text}" for ${decision.points} (${by})`);
      return held('disagreement', `Staff disagree on a rubric item: ${listed(views)}. Keep one.`);
    });
  const finished = marksOfKind(marks, 'marked');
  const judgements = [...finished, ...marksOfKind(marks, 'item'), ...marksOfKind(marks, 'note')];
  if (judgements.some((mark) => mark.work !== work) && !finished.some((mark) => mark.work === work)) {
    const message =
      'Other work has come in since it was marked by hand. Mark it again, or confirm that the marks stand.';
    holds.push(held('stale', message));
  }
  if (scheme.split && finished.length === 0)
    holds.push(held('manual', 'The class is split among markers, and this has yet to be marked.'));
  return holds;
}
