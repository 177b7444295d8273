/** How the reader of a report runs the grader. */
export interface Commands {
  /** What comes before the arguments of `check`. */
  check: string;
  /** What puts the locked files back, where there is such a command. */
  restore?: string;
}

export const STAFF_COMMANDS: Commands = { check: 'fairmark check' };
export const STUDENT_COMMANDS: Commands = { check: 'npm run check --', restore: 'npm run restore' };

export function checkCommand(commands: Commands, args: readonly string[]): string {
  return commandLine(commands.check, args);
}

export function commandLine(command: string, args: readonly string[]): string {
  return [command, ...args.map(quoted)].join(' ');
}

export function restoreAdvice(commands: Commands): string {
  return commands.restore === undefined
    ? "To undo the edit, copy the file from the starter again, or run `npm run restore` in the assignment's repository."
    : `To undo the edit, run \`${commands.restore}\`.`;
}

export function lockedAdvice(file: string, commands: Commands): string {
  return `${file} is locked, so the original was used. ${restoreAdvice(commands)}`;
}

// Double quotes mean the same to sh, cmd and PowerShell, so they are used wherever they suffice.
function quoted(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}
