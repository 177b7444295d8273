/** How a student of a language writes values. Each function is given the parts, already written. */
export interface Notation {
  /** What a call gives that returns nothing. */
  nothing: string;
  /** One that a double cannot hold. */
  integer(digits: string): string;
  set(items: string[]): string;
  map(entries: [string, string][]): string;
  /** Without a class, these are the fields of whatever the parameter's type is. */
  object(className: string | undefined, fields: [string, string][]): string;
}
