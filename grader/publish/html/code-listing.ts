import type { Location, SourceFile } from '../../model/source';
import { shortened } from '../safe-text';

const MAX_LINES = 5000;
const MAX_LINE_LENGTH = 1000;

/** The student's own files. It notes the lines that results link to, so ask for `model` last. */
export class CodeListing {
  private readonly files: SourceFile[];
  private readonly anchors = new Set<string>();

  constructor(sources: readonly SourceFile[]) {
    this.files = sources.filter(({ provided }) => !provided);
  }

  anchorOf({ file, line }: Location): string | undefined {
    const index = this.files.findIndex(({ origin }) => origin === file);
    if (index < 0 || line > MAX_LINES) return undefined;
    const anchor = anchorAt(index, line);
    this.anchors.add(anchor);
    return anchor;
  }

  model(): object[] {
    return this.files.map(({ origin, text }, index) => {
      const lines = text.replace(/\n$/, '').split('\n');
      return {
        origin,
        unshown: Math.max(0, lines.length - MAX_LINES),
        lines: lines.slice(0, MAX_LINES).map((line, at) => {
          const anchor = anchorAt(index, at + 1);
          return { text: shortened(line, MAX_LINE_LENGTH), anchor: this.anchors.has(anchor) && anchor };
        }),
      };
    });
  }
}

function anchorAt(fileIndex: number, line: number): string {
  return `file-${fileIndex + 1}-line-${line}`;
}
