import type { Note, Problem } from '../../model/results';
import { locate, type Location, type SourceFile } from '../../model/source';
import type { FaultVerdict } from '../../model/verdict';
import type { Outline, Routine } from '../outline';
import type { CompileRequest } from '../runtime';
import type { Built, NeededFile, Place } from './wire';

/** Why requests for a class cannot be run. */
export interface Blocked {
  verdict: FaultVerdict;
  message: string;
  location?: Place;
}

/** Messages name classes as the student did, without the packages that they were compiled in. */
export function withoutPackages(message: string): string {
  return message.replace(
    /\b(submission\.(p\d+\.)?|fairmark\.guest\.([a-z]+\.)?|(?<!import )java\.(lang|util|io|awt)\.(?=[A-Z]))/g,
    '',
  );
}

/** What the compiler made of a submission, in the student's own terms. */
export class Build {
  private readonly sources: SourceFile[];

  constructor(
    { sources, substitute }: CompileRequest,
    readonly built: Built,
  ) {
    const path = `${substitute?.className}.java`;
    // The substitute is the reference's code, so no line of it may be shown.
    this.sources = substitute ? [...sources, { path, origin: path, text: '', provided: true }] : sources;
  }

  locate({ file, line }: Place): Location {
    return locate(this.source(file), line);
  }

  outline(): Outline {
    const located = <T extends { location: Place }>(
      item: T,
    ): Omit<T, 'location'> & { location: Location } => ({
      ...item,
      location: this.locate(item.location),
    });
    const written = this.ownFiles().flatMap((file) => file.routines);
    let routines: Routine[] | undefined;
    return {
      language: 'java',
      classes: this.built.outline.map((each) => ({ ...located(each), members: each.members.map(located) })),
      uses: this.ownFiles().flatMap(({ uses }) => uses.map(located)),
      libraryUses: this.ownFiles().flatMap(({ libraryUses }) => libraryUses.map(located)),
      get routines() {
        return (routines ??= written.map((each) => ({
          ...located(each),
          calls: each.calls.map(located),
          constructs: each.constructs.map(located),
        })));
      },
    };
  }

  problems(): Problem[] {
    return this.ownFiles().flatMap(({ errors }) =>
      errors.map(({ kind, message, location }) => ({
        kind,
        message: tidy(message),
        location: this.locate(location),
      })),
    );
  }

  notes(): Note[] {
    return this.ownFiles().flatMap(({ file, misplacedClass, skipsMain, blockedBy }) => {
      const { origin } = this.source(file);
      const notes: Note[] = [];
      if (misplacedClass !== undefined)
        notes.push({
          message: `${origin} holds the public class ${misplacedClass}, so Java wants it named ${misplacedClass}.java.`,
        });
      if (skipsMain && blockedBy === undefined)
        notes.push({
          message: `${origin} was compiled without its main method, which does not compile here.`,
        });
      return notes;
    });
  }

  refusal(): string | undefined {
    const refusal = this.built.files.find((file) => file.refusal)?.refusal;
    if (refusal === undefined) return undefined;
    const { file, line, source } = this.locate(refusal.location);
    return `The code was not run, because it ${refusal.danger}: ${refusal.what} in ${file}, line ${line} (${source}).`;
  }

  /** The file that declares the class, if it is one that the roots need. */
  fileOf(className: string): NeededFile | undefined {
    const { outline, files } = this.built;
    const index = outline.find(({ name, needed }) => needed && name === className)?.location.file;
    const isNamedForIt = ({ file, errors }: NeededFile): boolean =>
      errors.length > 0 && this.source(file).path.toLowerCase().endsWith(`/${className.toLowerCase()}.java`);
    return files.find(({ file }) => file === index) ?? files.find(isNamedForIt);
  }

  blocked(className: string): Blocked | undefined {
    const index = this.fileOf(className)?.blockedBy;
    const blocker = this.built.files.find(({ file }) => file === index);
    const error = blocker?.errors[0];
    if (blocker === undefined || error === undefined) return undefined;
    const { origin, provided } = this.source(blocker.file);
    const cause = tidy(error.message);
    if (error.kind === 'unsupported')
      return { verdict: 'unsupported', message: `no answer, because ${cause}`, location: error.location };
    if (provided)
      return {
        verdict: 'compile-error',
        message: `no answer, because the provided ${origin} does not compile with this code: ${cause}`,
      };
    return {
      verdict: 'compile-error',
      message: `no answer, because ${origin} does not compile: ${cause}`,
      location: error.location,
    };
  }

  private ownFiles(): NeededFile[] {
    return this.built.files.filter(({ file }) => !this.source(file).provided);
  }

  private source(index: number): SourceFile {
    const source = this.sources[index];
    if (source === undefined) throw new Error(`Java named source ${index}, which it was never given.`);
    return source;
  }
}

/** javac spreads a message over several lines. */
export function tidy(message: string): string {
  const [headline = '', ...details] = withoutPackages(message)
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '));
  return details.length === 0 ? headline : `${headline} (${details.slice(0, 4).join('; ')})`;
}
