import type { Annotation } from '../../model/results';
import type { Location, SourceFile } from '../../model/source';
import { shortened } from '../../support/safe-text';
import { signed } from '../wording';

const MAX_LINES = 5000;
const MAX_LINE_LENGTH = 1000;

/** Gives each line as escaped HTML, or nothing for a file that it cannot colour. */
export type Highlight = (origin: string, text: string) => string[] | undefined;

export type ListedFile = Pick<SourceFile, 'origin' | 'text'> & { provided?: boolean };

/** The student's own files. It notes the lines that results link to, so ask for `model` last. */
export class CodeListing {
  private readonly files: ListedFile[];
  private readonly failing = new Set<string>();

  constructor(
    sources: readonly ListedFile[],
    private readonly annotations: readonly Annotation[] = [],
    private readonly highlight?: Highlight,
  ) {
    this.files = sources.filter(({ provided }) => !provided);
  }

  anchorOf({ file, line }: Location): string | undefined {
    const index = this.files.findIndex(({ origin }) => origin === file);
    if (index < 0 || line > MAX_LINES) return undefined;
    const anchor = anchorAt(index, line);
    this.failing.add(anchor);
    return anchor;
  }

  model(): object {
    const unplaced = new Set(this.annotations);
    const files = this.files.map(({ origin, text }, index) => {
      const all = text.replace(/\n$/, '').split('\n');
      const lines = all.slice(0, MAX_LINES).map((line) => shortened(line, MAX_LINE_LENGTH));
      const placed = this.annotations.flatMap((annotation) => {
        const range = annotation.location.file === origin ? rangeOf(annotation, lines) : undefined;
        if (range) unplaced.delete(annotation);
        return range ? [{ ...annotationModel(annotation), ...range }] : [];
      });
      const html = this.highlight?.(origin, lines.join('\n'));
      return {
        origin,
        index,
        unshown: all.length - lines.length,
        lines: lines.map((line, at) => {
          const [number, anchor] = [at + 1, anchorAt(index, at + 1)];
          const classes = [
            this.failing.has(anchor) ? 'marked' : [],
            placed.some(({ first, last }) => first <= number && number <= last) ? 'commented' : [],
          ].flat();
          return {
            text: line,
            html: html?.[at],
            anchor: this.failing.has(anchor) && anchor,
            classes: classes.join(' '),
            annotations: placed.filter(({ last }) => last === number),
          };
        }),
      };
    });
    return { files, unplaced: [...unplaced].map(annotationModel), isShown: files.length + unplaced.size > 0 };
  }
}

/** After a repair or a new attempt a comment follows its line: the nearest that reads the same. */
function rangeOf(
  { location: { line, source }, lastLine }: Annotation,
  lines: readonly string[],
): { first: number; last: number; span: number; range: string } | undefined {
  const [first] = lines
    .flatMap((text, at) => (isQuoteOf(source, text) ? [at + 1] : []))
    .sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  if (first === undefined) return undefined;
  const last = Math.min(lines.length, first + lastLine - line);
  return { first, last, span: last - first, range: last > first ? `Lines ${first} to ${last}` : '' };
}

// A location quotes only the start of a long line.
function isQuoteOf(source: string, line: string): boolean {
  return line.trim() === source || (source.length >= 200 && line.trim().startsWith(source));
}

function annotationModel(annotation: Annotation): object {
  return { ...annotation, points: annotation.points ? signed(annotation.points) : undefined };
}

function anchorAt(fileIndex: number, line: number): string {
  return `file-${fileIndex + 1}-line-${line}`;
}
