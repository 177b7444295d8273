// How a `match` names tests.
import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { ProvenTest } from '../schemas/tests';

export function matches(patterns: string | string[], test: ProvenTest): boolean {
  return [patterns].flat().some((pattern) => {
    const source = pattern
      .trim()
      .replace(/[.+?^${}()|[\]\\]/g, '\\$&')
      .replace(/\*+/g, '.*');
    const whole = new RegExp(`^${source}$`, 's');
    return namesOf(test).some((name) => whole.test(name));
  });
}

/** For a pattern that matches nothing. With a `*`, it need only be like a part of the name. */
export function nearestName(pattern: string, tests: readonly ProvenTest[]): string | undefined {
  const typed = pattern.replaceAll('*', '').trim();
  const partsOf = (name: string): string[] =>
    pattern.includes('*') ? Array.from(name, (_, at) => name.slice(at, at + typed.length)) : [name];
  return [...new Set(tests.flatMap(namesOf))]
    .map((name) => ({ name, edits: Math.min(...partsOf(name).map((part) => distance(typed, part))) }))
    .sort((a, b) => a.edits - b.edits || a.name.length - b.name.length)[0]?.name;
}

/** Its file, and any run of its groups and its own name. A method goes by its name too, whatever it is shown as. */
function namesOf({ names, file, id }: ProvenTest): string[] {
  const plain = names.map((name) => name.replace(/^([\w$]+)\(.*\)$/, '$1'));
  const runs = [names, plain].flatMap((all) =>
    all.flatMap((_, from) => all.slice(from).map((_, length) => all.slice(from, from + length + 1))),
  );
  const { base, name: stem } = posix.parse(file);
  const method = /\/([\w$]+)\(/.exec(id)?.[1];
  return [
    ...runs.flatMap((run) => [run.join(' > '), run.join(' ')]),
    file,
    base,
    stem,
    ...(method ? [method, `${stem}.${method}`] : []),
  ];
}
