import type { SourceFile } from '../../../model/source';
import { locate } from '../../../model/source';
import type { Alias } from '../../runtime';
import type { TestsRequest } from '../../tests';
import type { Build } from '../build';
import type { Harness } from '../harness';
import type { JavaProgram } from '../program';
import { BuildReply, type Classes, type Gap, type Suite } from './wire';

/** Enough for the ways in which most of a class has written an interface. */
const MAX_KEPT = 20;

interface BuiltTests {
  testClasses: Classes;
  gaps: Gap[];
}

/** A program, and the tests as they were built for it. */
export interface Linked extends BuiltTests {
  kind: 'linked';
  build: Build;
  classes: Classes;
}

interface Refused {
  kind: 'refused';
  reason: string;
}

/** Builds the tests once for the reference, and again only for a program that looks different to them. */
export class Linker {
  suite: Suite = { sources: [], words: [], taken: [], names: [], facts: [] };
  private readonly kept = new Map<string, BuiltTests>();
  private readonly sources: SourceFile[];

  constructor(
    private readonly request: TestsRequest,
    private readonly platform: Harness,
  ) {
    this.sources = withDistinctNames(request.sources);
  }

  linkReference(program: JavaProgram): Promise<Linked | Refused> {
    const own = this.request.against.sources;
    const words = new Set(this.sources.flatMap(({ text }) => text.split(/[^\p{L}\d_$]+/u)));
    const declared = own.flatMap(({ text }) =>
      [...text.matchAll(DECLARATION)].map((found) => found[1] ?? ''),
    );
    return this.build(
      program,
      declared.filter((name) => words.has(name)),
      {
        sources: this.sources.map(({ path, text }) => ({ path, text })),
        packages: own.flatMap(({ text }) => packageOf(text) ?? []),
      },
    );
  }

  link(program: JavaProgram, aliases: Alias[]): Promise<Linked | Refused> {
    const { suite } = this;
    const named = suite.names
      .filter((name) => suite.words.includes(name))
      .map((name) => aliases.find(({ expected }) => expected === name)?.actual ?? name);
    return this.build(program, named, { suite, aliases, known: [...this.kept.keys()] });
  }

  private async build(program: JavaProgram, named: string[], message: object): Promise<Linked | Refused> {
    const compiled = await program.buildWith(named);
    if (compiled.kind === 'refused') return compiled;
    const { build } = compiled;
    const { classes } = build.built;
    const isTrusted = this.request.author === 'instructor';
    const reply = await program.compiler.ask(
      { ...message, classes, jar: this.platform.jar, isTrusted },
      BuildReply,
    );
    if (reply === undefined || reply.kind === 'too-complex') return program.compiler.giveUp();
    if (reply.kind === 'built') {
      const source = reply.refusal && this.request.sources[reply.refusal.location.file];
      if (reply.refusal && source) {
        const { danger, what, location } = reply.refusal;
        const place = locate(source, location.line);
        const reason = `The tests were not run, because one ${danger}: ${what} in ${place.file}, line ${place.line} (${place.source}).`;
        return { kind: 'refused', reason };
      }
      this.suite = reply.suite ?? this.suite;
      this.keep(reply.key, { testClasses: reply.classes, gaps: reply.gaps });
    }
    const tests = this.kept.get(reply.key);
    if (tests === undefined) throw new Error('Java named a build of the tests that it never made.');
    return { kind: 'linked', build, classes: reply.program ?? classes, ...tests };
  }

  /** The reference's is first, and stays. */
  private keep(key: string, tests: BuiltTests): void {
    const [, oldest] = this.kept.keys();
    if (this.kept.size >= MAX_KEPT && oldest !== undefined) this.kept.delete(oldest);
    this.kept.set(key, tests);
  }
}

const DECLARATION = /^(?:[a-z-]+ )*(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gmu;

function packageOf(text: string): string | undefined {
  return /^\s*package\s+([\w.]+)\s*;/m.exec(text)?.[1];
}

/** All are compiled in one package, so the second ParserTest becomes ParserTest_2, throughout its own package. */
function withDistinctNames(sources: SourceFile[]): SourceFile[] {
  const homes = new Map<string, (string | undefined)[]>();
  for (const { path, text } of sources) {
    const name = path.replace(/^.*\/|\.java$/g, '');
    homes.set(name, [...(homes.get(name) ?? []), packageOf(text)]);
  }
  return sources.map((source) => {
    const text = source.text.replace(/[\p{L}\d_$]+/gu, (word) => {
      const number = homes.get(word)?.indexOf(packageOf(source.text)) ?? 0;
      return number > 0 ? `${word}_${number + 1}` : word;
    });
    return { ...source, text };
  });
}
