/** Something that the user can put right. The command prints it without a stack trace and exits with 2. */
export class InputError extends Error {
  readonly parts: [subject: string, cause: string, fix: string];

  constructor(subject: string, cause: string, fix: string) {
    super(`${subject}: ${cause}\n${fix}`);
    this.name = 'InputError';
    this.parts = [subject, cause, fix];
  }
}
