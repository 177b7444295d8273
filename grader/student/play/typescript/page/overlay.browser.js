// Added to the game's page by the play server: reloads on save, and shows errors with their source line.
(() => {
  const HEADINGS = {
    compile: 'Your code does not compile',
    type: 'Your code has a type error',
    exception: 'Your code stopped with an error',
  };
  const MAX_SHOWN = 3;
  const LOOP_MILLISECONDS = 3000;
  const [FEW_TURNS, MAX_TURNS] = [100_000, 50_000_000];
  const { version } = document.currentScript.dataset;
  const shown = new Set();

  function add(parent, tag, text = '') {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function openPanel() {
    const panel = add(document.documentElement, 'aside');
    panel.id = 'fairmark-errors';
    panel.setAttribute('role', 'alert');
    add(panel, 'button', 'Hide').addEventListener('click', () => {
      panel.remove();
      shown.clear();
    });
    return panel;
  }

  function show(mishap) {
    const key = JSON.stringify(mishap);
    if (shown.has(key) || shown.size >= MAX_SHOWN) return;
    shown.add(key);
    const section = add(document.getElementById('fairmark-errors') ?? openPanel(), 'section');
    section.className = mishap.kind;
    add(section, 'h2', HEADINGS[mishap.kind]);
    add(section, 'p', mishap.message);
    if (!mishap.place) return;

    add(section, 'h3', `${mishap.place.file}, line ${mishap.place.line}`);
    const code = add(section, 'pre');
    for (const { line, text } of mishap.place.excerpt) {
      const isCause = line === mishap.place.line;
      add(code, isCause ? 'mark' : 'span', `${isCause ? '>' : ' '}${String(line).padStart(4)}  ${text}\n`);
    }
  }

  async function ask(question, details = {}) {
    const response = await fetch(`/_fairmark/${question}?${new URLSearchParams(details)}`);
    return response.json();
  }

  async function report(message, where) {
    const place = await ask('place', where).catch(() => undefined);
    show({ kind: 'exception', message, place });
  }

  const endlessLoop = new Error('This loop does not seem to end, so it was stopped.');

  function reportThrown(thrown, thrownAt = '') {
    if (thrown === endlessLoop) return;
    report(String(thrown), { stack: `${String(thrown?.stack ?? '').slice(-3000)}\n${thrownAt}` });
  }

  addEventListener('error', (event) => {
    reportThrown(event.error ?? event.message, `${event.filename}:${event.lineno}:${event.colno}`);
  });
  addEventListener('unhandledrejection', (event) => reportThrown(event.reason));

  let turns = 0;
  let busySince = 0;
  let stopped = false;
  window.fairmarkLoopTurn = (file, line) => {
    if (stopped) throw endlessLoop;
    if (turns++ === 0) {
      busySince = Date.now();
      setTimeout(() => ([turns, stopped] = [0, false]));
    }
    // Time alone would also stop a short loop that is paused in the debugger.
    if (turns % FEW_TURNS !== 0) return;
    if (turns < MAX_TURNS && Date.now() - busySince < LOOP_MILLISECONDS) return;
    stopped = true;
    // Reported here, because the student's own try and catch may swallow it.
    report(endlessLoop.message, { file, line });
    throw endlessLoop;
  };

  new EventSource('/_fairmark/versions').addEventListener('message', (event) => {
    if (event.data !== version) location.reload();
  });
  addEventListener('load', async () => (await ask('problems').catch(() => [])).forEach(show));
})();
