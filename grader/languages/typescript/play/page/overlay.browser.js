// Added to the game's page by the play server: reloads on save, and shows errors with their source line.
/* global ENDLESS_LOOP, watchLoops -- the server puts them in front of this file */
(() => {
  // In the order in which they are shown. Each kind has room of its own, so none can crowd out another.
  const HEADINGS = {
    exception: 'Your code stopped with an error',
    compile: 'Your code does not compile',
    type: 'Your code has a type error',
  };
  const MAX_OF_A_KIND = 3;
  const { version, confined } = document.currentScript.dataset;
  let problems = [];
  let exceptions = [];
  /** How many moves the player has made. */
  let moves = 0;

  function add(parent, tag, text = '') {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function addSection(panel, { kind, message, place }) {
    const section = add(panel, 'section');
    section.className = kind;
    add(section, 'h2', HEADINGS[kind]);
    add(section, 'p', message);
    if (!place) return;

    add(section, 'h3', `${place.file}, line ${place.line}`);
    const code = add(section, 'pre');
    code.tabIndex = 0;
    for (const { line, text } of place.excerpt) {
      const isCause = line === place.line;
      add(code, isCause ? 'mark' : 'span', `${isCause ? '>' : ' '}${String(line).padStart(4)}  ${text}\n`);
    }
  }

  function render() {
    document.getElementById('fairmark-errors')?.remove();
    const shown = Object.keys(HEADINGS).flatMap((kind) =>
      [...exceptions, ...problems].filter((each) => each.kind === kind).slice(0, MAX_OF_A_KIND),
    );
    if (shown.length === 0) return undefined;
    const panel = add(document.documentElement, 'aside');
    panel.id = 'fairmark-errors';
    panel.setAttribute('role', 'alert');
    add(panel, 'button', 'Hide').addEventListener('click', () => {
      [problems, exceptions] = [[], []];
      render();
    });
    for (const mishap of shown) addSection(panel, mishap);
    return panel;
  }

  async function ask(question, details = {}) {
    const response = await fetch(`/_fairmark/${question}?${new URLSearchParams(details)}`);
    return response.json();
  }

  async function report(message, where) {
    const key = JSON.stringify([message, where]);
    const known = exceptions.find((each) => each.key === key);
    if (known) return void (known.move &&= moves);
    if (exceptions.filter(({ move }) => move === moves).length >= MAX_OF_A_KIND) return;
    const exception = { kind: 'exception', message, key, move: moves };
    exceptions.unshift(exception);
    render();
    // The server may be busy checking types, and the message need not wait for that.
    exception.place = await ask('place', where).catch(() => undefined);
    render()?.querySelector('p').scrollIntoView({ block: 'nearest' });
  }

  /** An exception from an earlier move is stale once a move has not repeated it. One from the start stays. */
  function noteMove({ type, target }) {
    if (type === 'click' && !target.closest?.('body button, body canvas')) return;
    moves++;
    // Afterwards, so that the page does not shift under the click.
    setTimeout(() => {
      const before = exceptions.length;
      exceptions = exceptions.filter(({ move }) => move === 0 || move === moves);
      if (exceptions.length < before) render();
    });
  }
  for (const type of ['click', 'submit']) addEventListener(type, noteMove, { capture: true });

  const endlessLoop = new Error(ENDLESS_LOOP);

  function reportThrown(thrown, thrownAt = '') {
    if (thrown === endlessLoop) return;
    report(String(thrown), { stack: `${String(thrown?.stack ?? '').slice(-3000)}\n${thrownAt}` });
  }

  addEventListener('error', (event) => {
    reportThrown(event.error ?? event.message, `${event.filename}:${event.lineno}:${event.colno}`);
  });
  addEventListener('unhandledrejection', (event) => reportThrown(event.reason));

  let stopped = false;
  const { enter } = watchLoops((file, line) => {
    // Reported here, because the student's own try and catch may swallow it. Loops around it are stopped unnamed.
    if (!stopped) {
      report(ENDLESS_LOOP, { file, line });
      setTimeout(() => (stopped = false));
    }
    stopped = true;
    throw endlessLoop;
  });
  window.fairmarkLoop = (file, line) => {
    if (stopped) throw endlessLoop;
    return enter(file, line);
  };

  // No header can keep a page from leaving for another site.
  window.navigation?.addEventListener('navigate', (event) => {
    if (confined === 'true' && new URL(event.destination.url).origin !== location.origin)
      event.preventDefault();
  });

  // A browser opens six connections to a server at most, so one tab listens for saves and tells the others.
  const tabs = new BroadcastChannel('fairmark-versions');
  const follow = (latest) => latest === version || location.reload();
  tabs.addEventListener('message', ({ data }) => follow(data));
  navigator.locks.request('fairmark-versions', () => {
    new EventSource('/_fairmark/versions').addEventListener('message', ({ data }) => {
      tabs.postMessage(data);
      follow(data);
    });
    return new Promise(() => undefined);
  });
  ask('version').then(follow, () => undefined);

  addEventListener('load', async () => {
    problems = await ask('problems').catch(() => []);
    if (problems.length > 0) render();
  });
})();
