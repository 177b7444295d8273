import path from 'node:path/posix';
import type { Effects, Turn } from '../../protocol';
import { WORKING_FOLDER } from '../guest/folder';

/** What a whole program has read, printed and saved. The host keeps it, so that it outlasts an exit or a limit. */
export class Terminal {
  /** Set by `process.exit`. */
  exitCode: number | undefined;
  private readonly dialogue: Turn[] = [];
  private readonly files = new Map<string, string>();
  private typed = 0;
  private hasEnded = false;

  constructor(private readonly stdin: string) {}

  get effects(): Required<Pick<Effects, 'dialogue' | 'files'>> {
    const files = [...this.files].map(([file, text]) => ({
      path: path.relative(WORKING_FOLDER, path.resolve(WORKING_FOLDER, file)),
      text,
    }));
    return { dialogue: this.dialogue, files };
  }

  print(stream: 'out' | 'err', text: string): void {
    const last = this.dialogue.at(-1);
    if (last?.stream === stream) last.text += text;
    else if (text !== '') this.dialogue.push({ stream, text });
  }

  /** With its line ending, and empty at the end of input. */
  readLine(): string {
    const { stdin, typed } = this;
    const text = stdin.slice(typed, stdin.indexOf('\n', typed) + 1 || undefined);
    if (!this.hasEnded) this.dialogue.push({ stream: 'in', text });
    this.typed += text.length;
    this.hasEnded = text === '';
    return text;
  }

  readAll(): string {
    const start = this.typed;
    while (this.readLine() !== '');
    return this.stdin.slice(start);
  }

  changeFile(change: string, file: string, text: string): void {
    if (change === 'remove') this.files.delete(file);
    else this.files.set(file, (change === 'append' ? (this.files.get(file) ?? '') : '') + text);
  }
}
