// Characters that move the cursor, reorder text, take no room or are illegal in XML. Tab and line feed are not.
const INVISIBLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff\ufffe\uffff]/gu;

function escapeOf(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Spells out every character that a terminal or a browser would obey or hide, as in \u001b. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, escapeOf);
}

/** Text in quotes, for showing how it differs. A space that only looks like the usual one, as from a PDF, is spelled out. */
export function inQuotes(text: string): string {
  return JSON.stringify(text).replace(/[^\P{Zs} ]/gu, escapeOf);
}

export function oneLine(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ');
}

/** Breaks up what CI runners read as commands. A method reference such as `List::size` is left alone. */
export function withoutCiCommands(text: string): string {
  return text.replace(/(?<![\w>\])]):(?=:)/g, ': ').replace(/##(?=(vso)?\[)/g, '## ');
}

/** JSON that parses to the same value and that is safe to print in a terminal or a CI log. */
export function printableJson(value: unknown): string {
  // Both patterns can only occur inside strings, where an escape means the same.
  return visible(JSON.stringify(value, null, 2)).replace(/#(?=#(vso)?\[)|:(?=:)/g, escapeOf);
}

export function shortened(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}
