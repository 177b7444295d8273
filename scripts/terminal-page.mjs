const ESCAPE = '\x1b[';
const STYLES = {
  1: 'font-weight: bold',
  2: 'opacity: 0.7',
  31: 'color: #ff7b72',
  32: 'color: #7ee787',
  33: 'color: #f2cc60',
  36: 'color: #79c0ff',
};

/** A page that looks like a terminal. Every colour code that it does not know ends the last one. */
export function terminalPage(title, text) {
  const [start, ...parts] = text.trimEnd().replaceAll('&', '&amp;').replaceAll('<', '&lt;').split(ESCAPE);
  const coloured = parts.map((part) =>
    part.replace(/^(\d+)m/, (_, code) => (STYLES[code] ? `<span style="${STYLES[code]}">` : '</span>')),
  );
  return `<body style="margin: 0">
    <main style="width: max-content; background: #161b22; color: #e6edf3; font: 13px/1.4 monospace">
      <div style="padding: 6px 16px; background: #30363d">$ ${title}</div>
      <pre style="margin: 0; padding: 14px 16px; max-width: 106ch; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere">${start}${coloured.join('')}</pre>
    </main>`;
}
