import { posix } from 'node:path';
import { matchClasses } from './binding/match-classes';
import { gradesOwnTests } from '../intake/own-tests';
import { LANGUAGES } from '../model/language';
import type { SourceFile } from '../model/source';
import type { Compilation, CompileRequest, Program, Runtime } from '../languages/runtime';
import type { Assignment } from '../assignment/assignment';
import { stepsOf } from '../assignment/questions';

export function compileRequest(assignment: Assignment, sources: SourceFile[]): CompileRequest {
  const specs = assignment.manifest.interface;
  const classes = specs.length > 0 ? specs.map(({ name }) => name) : namedClasses(assignment);
  const roots = [...classes, ...mainsOf(assignment), ...testedFiles(assignment)];
  return { sources, limits: assignment.limits, roots: [...new Set(roots)] };
}

/** The classes that the cases speak of. */
export function namedClasses({ checks, manifest }: Assignment): string[] {
  const cases = checks.flatMap((check) => check.cases);
  return [...cases, ...stepsOf(cases), ...(manifest.standIns ?? [])].flatMap((each) => {
    if ('classes' in each) return each.classes;
    return 'class' in each ? each.class : [];
  });
}

/** Test files may use anything in the files that students write. */
function testedFiles(assignment: Assignment): string[] {
  const { manifest, tests } = assignment;
  return LANGUAGES.filter((language) => tests[language] || gradesOwnTests(assignment))
    .flatMap((language) => manifest.languages[language]?.files ?? [])
    .map((file) => posix.parse(file).name);
}

/** What `program` cases start. */
function mainsOf({ checks }: Assignment): string[] {
  const mains = checks.flatMap(({ cases }) =>
    cases.flatMap((each) => (each.kind === 'program' ? [each.main] : [])),
  );
  const names = mains.flatMap((main) => (typeof main === 'string' ? main : Object.values(main)));
  return [...new Set(names.map((name) => posix.parse(name).name))];
}

/** Compiles one submission, alone and around stand-ins, and closes all that it compiled. */
export class ProgramBuilder {
  private readonly programs: Program[] = [];
  private request: CompileRequest;

  constructor(
    private readonly runtime: Runtime,
    readonly assignment: Assignment,
    work: { sources: SourceFile[] },
  ) {
    this.request = compileRequest(assignment, work.sources);
  }

  /**
   * Which files count depends on what the student called their classes, which only compiling shows.
   * So where a class is misnamed or absent, the work is compiled again from the names that were found.
   */
  async own(): Promise<Compilation> {
    const first = await this.compile();
    if (first.kind === 'refused') return first;
    const specs = this.assignment.manifest.interface;
    const bound = matchClasses(specs, first.program.outline);
    const stems = this.request.sources.map(({ path }) => posix.parse(path).name.toLowerCase());
    const names = new Map([...bound].map(([spec, found]) => [spec.name, found.name]));
    const isFile = (name: string): boolean => stems.includes(name.toLowerCase());
    // A root that is nowhere to be found keeps every file in, and any of them may be the program.
    const mains = mainsOf(this.assignment);
    const roots = this.request.roots.flatMap(
      (name) => names.get(name) ?? (isFile(name) || mains.includes(name) ? name : []),
    );
    if (roots.length === 0 || roots.join().toLowerCase() === this.request.roots.join().toLowerCase())
      return first;
    this.request = { ...this.request, roots };
    return this.compile();
  }

  around(substitute: CompileRequest['substitute']): Promise<Compilation> {
    return this.compile(substitute);
  }

  async close(): Promise<void> {
    for (const program of this.programs.splice(0)) await program.close();
  }

  private async compile(substitute?: CompileRequest['substitute']): Promise<Compilation> {
    const compilation = await this.runtime.compile({ ...this.request, substitute });
    if (compilation.kind === 'ready') this.programs.push(compilation.program);
    return compilation;
  }
}
