// The test suite of the jest baselines: it makes the recorded calls directly, with no grader code, sandbox or limit.
const fs = require('node:fs');

const DRAWING = 'setColor fillOval drawOval fillRect drawRect clearRect drawLine drawString'.split(' ');

/** Defines a test for each case. With `learn`, what the code answers becomes the expected answers. */
function defineTests({ jest, test, expect }, load, cases, learn = false) {
  const readFileSync = fs.readFileSync;
  const { random } = Math;
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  for (const each of cases) {
    test(each.name, () => {
      const classes = new Map(classNamesIn(each).map((name) => [name, load(name)]));
      let answers;
      try {
        answers = each.sessions.flatMap(({ files, requests }, index) => {
          Math.random = seeded(index + 1);
          fs.readFileSync = (name, ...rest) =>
            files.find((file) => String(name).endsWith(file.name))?.text ?? readFileSync(name, ...rest);
          return requests.map(sessionOn(classes, jest));
        });
      } finally {
        [Math.random, fs.readFileSync] = [random, readFileSync];
        jest.clearAllTimers();
      }
      if (learn) each.expected = answers;
      // One comparison, since a diff of every answer would slow the baseline down.
      const wrong = answers.findIndex((answer, index) => answer !== each.expected[index]);
      expect(answers[wrong]).toBe(each.expected[wrong]);
    });
  }
}

function classNamesIn({ sessions }) {
  return [
    ...new Set(sessions.flatMap(({ requests }) => requests.flatMap(({ className }) => className ?? []))),
  ];
}

/** A function from a request to the text of its answer. A snapshot is the strokes since the last, not pixels. */
function sessionOn(classes, jest) {
  const named = new Map();
  const strokes = [];
  const graphics = Object.fromEntries(
    DRAWING.map((name) => [name, (...args) => strokes.push(name, ...args)]),
  );
  let shown;
  const perform = {
    construct: ({ className }, args) => new (classes.get(className)[className])(...args),
    call: ({ target, method }, args) => named.get(target)[method](...args),
    read: ({ target, field }) => named.get(target)[field],
    converse({ className, method, input }, args) {
      const [lines, written] = [[...input], []];
      const readLine = () => lines.shift() ?? null;
      classes.get(className)[method](...args, readLine, (text) => written.push(text));
      return written;
    },
    show: ({ target }) => (shown = named.get(target)).init(),
    click: ({ x, y }) => Object.assign(shown, { xMouse: x, yMouse: y }).displayHit(graphics),
    advance: ({ milliseconds }) => jest.advanceTimersByTime(milliseconds),
    snapshot: () => strokes.splice(0),
  };
  return (request) => {
    const action = perform[request.op];
    if (action === undefined) throw new Error(`The baseline cannot replay "${request.op}".`);
    const args = (request.args ?? []).map((each) => (each?.tag === 'target' ? named.get(each.target) : each));
    try {
      const value = action(request, args);
      named.set(request.as, value);
      return request.op === 'construct' ? 'made' : String(value);
    } catch {
      return 'threw';
    }
  };
}

/** Park and Miller's generator. */
function seeded(seed) {
  let state = seed * 7919;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

module.exports = { defineTests };
