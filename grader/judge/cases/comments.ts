import type { Location } from '../../model/source';
import type { ClassOutline, MemberOutline } from '../../languages/outline';
import type { TemplateFile } from '../../assignment/assignment';
import { listedUpTo } from '../../support/words';
import { PASSED, skipped, wrong, type Outcome } from '../outcome';
import type { Subject } from '../play';
import { missingClass } from './members';

interface Documentable {
  name: string;
  doc: string | null;
  location: Location;
}

const MAX_NAMED = 8;
const OF_EVERY_OBJECT = ['toString', 'equals', 'hashCode', 'clone'];

export function judgeHeader(className: string, subject: Subject, starter: readonly TemplateFile[]): Outcome {
  const found = subject.classOf(className);
  if (found === undefined) return missingClass(className);
  const starterLines = new Set(starter.flatMap(({ text }) => text.split('\n').map(wordsOf)));
  const lines = found.header.split('\n').map(wordsOf);
  if (lines.some((line) => /\p{L}{2}/u.test(line) && !starterLines.has(line))) return PASSED;
  const observed = lines.some((line) => line !== '') ? "only the starter's comment" : 'no comment';
  return wrong({
    steps: [],
    expected: `a comment of your own above ${found.name}`,
    observed,
    location: found.location,
  });
}

export function judgeDocComments(subject: Subject, starter: readonly TemplateFile[]): Outcome {
  const starterDocs = new Set(
    starter.flatMap(({ text }) => text.match(/\/\*\*[\s\S]*?\*\//g) ?? []).map(wordsOf),
  );
  const own = subject.outline.classes.filter(({ needed, provided }) => needed && !provided);
  // Java runs without the word "public", and work that leaves it off every class can be documented too.
  const open = own.filter(({ isPublic }) => isPublic);
  const all = (open.length > 0 ? open : own).flatMap(documentablesOf);
  if (all.length === 0) return skipped('There is no public class to document.');

  const bare = all.filter(({ doc }) => doc === null || !saysSomething(doc) || starterDocs.has(wordsOf(doc)));
  const [first] = bare;
  if (first === undefined) return PASSED;
  const names = bare.map(({ name }) => name);
  const evidence = {
    steps: [],
    expected: `a /** doc comment */ of your own on all ${all.length} public classes and methods`,
    observed: `none on ${listedUpTo(MAX_NAMED, names)}`,
    location: first.location,
  };
  return wrong(evidence, { credit: 1 - bare.length / all.length });
}

function documentablesOf(found: ClassOutline): Documentable[] {
  const methods = found.members
    .filter(
      ({ kind, visibility, declaredIn }) =>
        kind === 'method' && visibility === 'public' && declaredIn === found.name,
    )
    .filter((method) => !takesDocFromAbove(method, found))
    .map(({ name, doc, location }) => ({ name: `${found.name}.${name}`, doc, location }));
  return found.kind === 'module' ? methods : [found, ...methods];
}

/** `{@inheritDoc}` counts only where there may be something to inherit, or it could be stamped on everything. */
function takesDocFromAbove({ name, doc, inheritsDoc }: MemberOutline, owner: ClassOutline): boolean {
  if (doc !== null && /@inheritDoc\b/i.test(doc)) {
    return inheritsDoc || OF_EVERY_OBJECT.includes(name) || owner.supertypes.length > 0;
  }
  return inheritsDoc && (doc === null || !saysSomething(doc));
}

// An editor's empty skeleton, such as "@param row @return", documents nothing.
function saysSomething(doc: string): boolean {
  return /\p{L}{2}/u.test(doc.replace(/@(param|throws|exception)\s+\S+|@author.*|^\W*@\w+|\bTODO\b.*/gm, ''));
}

function wordsOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}
