import { locate, type Location, type SourceFile } from '../../../model/source';
import type { Fault } from '../../protocol';
import type { Alias } from '../../runtime';
import type { TestVerdict } from '../../tests';
import { withoutPackages } from '../build';
import type { Place } from '../wire';
import type { Linked } from './linker';
import type { Gap, Result, Suite } from './wire';

/** How JUnit, Hamcrest and AssertJ word a comparison where the error does not carry its sides. */
const COMPARISONS = [
  /expected: ?<(?<expected>.*)> but was: ?<(?<observed>.*)>\s*$/s,
  /^Expected: (?<expected>.*)\n\s+but: (?:was )?(?<observed>.*)$/ms,
  /Expecting(?: actual)?:\s*(?<observed>.*?)\s*\nto (?:be equal to|be close to|contain exactly[^:\n]*):\s*(?<expected>.*?)\s*(?:\n(?:but|by|some|elements)\b|$)/s,
];

/** Puts what the JVM said of a test in the student's own terms. */
export class Verdicts {
  constructor(
    private readonly linked: Linked,
    private readonly suite: Suite,
    private readonly sources: SourceFile[],
    private readonly aliases: Alias[],
  ) {}

  of({ key, verdict, steps, output }: Result): TestVerdict {
    if (verdict.kind === 'passed') return { kind: 'passed', output, steps };
    if (verdict.kind === 'skipped') return { kind: 'failed', message: 'The test is switched off.', output };
    if (verdict.kind === 'absent') return { ...this.absent(key), output };

    const gap =
      verdict.kind === 'fault' &&
      verdict.verdict === 'missing-member' &&
      this.linked.gaps[Number(verdict.message)];
    if (gap) return { ...this.faultFor(gap), output };
    const location = verdict.location
      ? this.linked.build.locate(verdict.location)
      : (this.quotedLine(verdict.message) ?? this.lastCalled(verdict.testLines));
    const message = tidy(verdict.message);
    if (verdict.kind === 'fault') {
      const { thrown } = verdict;
      return {
        kind: 'fault',
        verdict: verdict.verdict,
        message,
        ...(location && { location }),
        ...(thrown && { thrown }),
        output,
        ...(thrown && { steps }),
      };
    }
    const [place] = verdict.testLines;
    const source = place && this.sources[place.file];
    return {
      kind: 'failed',
      message: message || 'An assertion failed.',
      ...sidesOf(verdict),
      ...(location && { location }),
      ...(source && { at: locate(source, place.line) }),
      output,
      steps,
    };
  }

  /** A test whose own declaration had to be cut out is not there to run. */
  private absent(key: string): Fault {
    const names = key.split(/[/$(]/);
    const { gaps, testClasses } = this.linked;
    const hasClass = testClasses.some(({ name }) => name === `submission.${names[0]}`);
    const gap =
      gaps.find(({ removed }) => removed.some((name) => names.includes(name))) ??
      (hasClass ? undefined : gaps[0]);
    return gap
      ? this.faultFor(gap)
      : {
          kind: 'fault',
          verdict: 'exception',
          message: 'no verdict, because with this code the tests make no such case',
        };
  }

  private faultFor({ message, className, member }: Gap): Fault {
    const { build } = this.linked;
    const blocked = className === undefined ? undefined : build.blocked(this.ownName(className));
    const location = blocked
      ? blocked.location && build.locate(blocked.location)
      : this.declaration(className, member);
    return {
      kind: 'fault',
      verdict: blocked?.verdict ?? 'missing-member',
      message: blocked?.message ?? tidy(message),
      ...(location && { location }),
    };
  }

  /** AssertJ writes an unexpected exception's stack into its message. */
  private quotedLine(message: string): Location | undefined {
    for (const [, className, line] of message.matchAll(/\tat (submission\.[^(]+)\.[^.(]+\([^:)]*:(\d+)\)/g)) {
      const owner = this.linked.classes.find(({ name, provided }) => name === className && !provided);
      if (owner) return this.linked.build.locate({ file: owner.file, line: Number(line) });
    }
    return undefined;
  }

  /** An assertion fails after the student's code has returned, so the line is that of the member last used. */
  private lastCalled(testLines: Place[]): Location | undefined {
    for (const { file, line } of testLines) {
      const before = (this.suite.facts.find((facts) => facts.file === file)?.uses ?? []).filter(
        (use) => !use.isClass && use.line <= line && use.memberLine <= line && line <= use.memberEndLine,
      );
      // An expected value may be made by a constructor, or be a constant.
      const last = before.findLast(({ what }) => /^(static )?method/.test(what)) ?? before.at(-1);
      if (last) return this.declaration(last.className, last.name);
    }
    return undefined;
  }

  private declaration(className?: string, member?: string): Location | undefined {
    const wanted = this.ownName(className ?? '').toLowerCase();
    const owner = this.linked.build.built.outline.find(
      ({ name, provided }) => !provided && name.toLowerCase() === wanted,
    );
    const found = owner?.members.find(({ name, kind }) =>
      member === '<init>' ? kind === 'constructor' : name === this.ownName(member ?? ''),
    );
    return owner && this.linked.build.locate((found ?? owner).location);
  }

  private ownName(name: string): string {
    return this.aliases.find(({ expected }) => expected === name)?.actual ?? name;
  }
}

function sidesOf(failure: { message: string; expected?: string; observed?: string }): {
  expected?: string;
  observed?: string;
} {
  const worded = COMPARISONS.map((pattern) => pattern.exec(failure.message)?.groups).find(Boolean);
  const { expected, observed } = failure.expected === undefined ? (worded ?? {}) : failure;
  if (expected === undefined || observed === undefined) return {};
  const bare = (side: string): string =>
    withoutAddresses(
      withoutPackages(failure.expected === undefined ? side.replace(/^<(.*)>$/s, '$1') : side),
    );
  return { expected: bare(expected), observed: bare(observed) };
}

function tidy(message: string): string {
  return withoutAddresses(withoutPackages(message.replace(/\n\t(at |\.\.\.).*/g, ''))).trim();
}

/** What Object's toString gives for a lambda or an array differs from run to run. */
export function withoutAddresses(text: string): string {
  return text.replace(
    /(\$\$Lambda)[$/\dxa-f]*@[\da-f]+|(\[[A-Z][\w.$;]*|\bObject|String|Integer|Long|Double)@[\da-f]{5,8}\b/g,
    '$1$2',
  );
}
