// The selected lines of the code, and the forms that open under them.
const composer = document.getElementById('composer');
const byId = (id) => document.getElementById(id);

/** `anchor` stays put while `head` moves. Both count from 1. */
let selection;

export function selectedLines() {
  if (selection === undefined) return undefined;
  const { file, anchor, head } = selection;
  return { file, first: Math.min(anchor, head), last: Math.max(anchor, head) };
}

function linesOf(file) {
  return [...document.querySelectorAll(`[data-file="${file}"] .lines > li`)];
}

function placeOf(node) {
  const line = (node instanceof Element ? node : node?.parentElement)?.closest('.lines > li');
  return (
    line && {
      file: Number(line.closest('[data-file]').dataset.file),
      line: [...line.parentElement.children].indexOf(line) + 1,
    }
  );
}

function erase() {
  for (const line of document.querySelectorAll('.lines > .selected')) line.classList.remove('selected');
  composer.hidden = true;
  byId('main').append(composer);
}

function draw() {
  erase();
  const { file, first, last } = selectedLines() ?? {};
  const lines = linesOf(file).slice(first - 1, last);
  if (lines.length === 0) return;
  for (const line of lines) line.classList.add('selected');
  for (const label of composer.querySelectorAll('[data-range]'))
    label.textContent = first === last ? `line ${first}` : `lines ${first} to ${last}`;
  lines.at(-1).append(composer);
  composer.hidden = false;
}

function select(next) {
  selection = next;
  // A comment can move to other lines as it is written. The text of a repair cannot.
  if (next === undefined || !byId('repair').hidden) show('offers');
  draw();
}

function show(id) {
  for (const part of composer.children) part.hidden = part.id !== id;
}

export function dropSelection() {
  if (!composer) return;
  // A draft is kept for the next selection, but no longer replaces the comment that it began as.
  byId('note').elements.mark.value = '';
  select(undefined);
}

export async function compose(id) {
  if (selection === undefined) return;
  const form = byId(id);
  if (id === 'repair') {
    const { file, first, last } = selectedLines();
    const source = await (await fetch(`source?id=${byId('code').dataset.student}&file=${file}`)).text();
    form.elements.code.value = source
      .split('\n')
      .slice(first - 1, last)
      .join('\n');
    form.elements.code.rows = Math.min(20, last - first + 2);
  }
  if (id === 'offers') {
    byId('note').reset();
    byId('note').elements.mark.value = '';
  }
  show(id);
  (form.querySelector('textarea') ?? byId('code')).focus({ preventScroll: true });
  composer.scrollIntoView({ block: 'nearest' });
}

/** Selects a line by an element in it. */
export function selectAt(element, span = 0) {
  const { file, line } = placeOf(element);
  element.closest('details').open = true;
  select({ file, anchor: line - span, head: line });
}

export function editNote(button) {
  const note = button.closest('.annotation');
  if (!placeOf(note)) return undefined;
  selectAt(note, Number(note.dataset.span));
  const { elements } = byId('note');
  elements.text.value = note.querySelector('.text').textContent;
  elements.mark.value = button.dataset.edit;
  return compose('note');
}

export function goToCode() {
  byId('code').focus();
  if (selection === undefined) step(0, false);
}

function step(by, isRange) {
  const all = [...document.querySelectorAll('details[open] > .lines > li')];
  const { top } = byId('code').getBoundingClientRect();
  const from = selection && linesOf(selection.file)[selection.head - 1];
  const line = from
    ? all[all.indexOf(from) + by]
    : all.find((each) => each.getBoundingClientRect().top > Math.max(0, top) + 40);
  if (line === undefined) return;
  const { file, line: head } = placeOf(line);
  select({ file, head, anchor: isRange && selection?.file === file ? selection.anchor : head });
  line.scrollIntoView({ block: 'nearest' });
}

if (composer) {
  document.addEventListener('click', (event) => {
    if (!event.target.closest('.lines') || event.target.closest('#composer, .annotation')) return;
    const dragged = getSelection();
    const isDrag = !dragged.isCollapsed && !event.shiftKey;
    const [from, to] = isDrag
      ? [dragged.anchorNode, dragged.focusNode].map(placeOf)
      : [placeOf(event.target)];
    if (!from) return;
    const { file, line } = from;
    if (event.shiftKey && selection?.file === file) {
      dragged.removeAllRanges();
      return select({ ...selection, head: line });
    }
    const isAgain =
      !isDrag && selection?.file === file && selection.anchor === line && selection.head === line;
    select(isAgain ? undefined : { file, anchor: line, head: to?.file === file ? to.line : line });
  });
  document.addEventListener('keydown', (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by === undefined || event.target.id !== 'code' || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(by, event.shiftKey);
  });
  let focused;
  document.addEventListener('redrawing', () => {
    focused = composer.contains(document.activeElement) ? document.activeElement : undefined;
    erase();
  });
  document.addEventListener('redrawn', () => {
    draw();
    focused?.focus();
  });
}
