/** Hands out the tokens of a text, reading it one character at a time. */
export function* scan(text: string): Generator<string> {
  let at = 0;
  while (at < text.length) {
    let end = at + 1;
    if (isDigit(text.charAt(at))) {
      while (isDigit(text.charAt(end))) end++;
    }
    yield text.slice(at, end);
    at = end;
  }
}

export function isDigit(character: string): boolean {
  return character >= '0' && character <= '9';
}
