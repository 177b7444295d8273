// Sends a decision, and brings the page up to date without losing what is open, scrolled or half typed.
import { Idiomorph } from './idiomorph.js';

const STOPPED =
  'The app does not answer, so this may not be saved. Start `fairmark mark` again, and open its new address.';

const status = document.getElementById('status');
let turn = Promise.resolve();
let waiting = 0;
let isLeaving = false;

export function say(text, tone = 'saved') {
  status.textContent = text;
  status.className = tone;
}

/** Keys may come faster than answers, and each must act on the page that the one before left. */
export function inTurn(action) {
  waiting++;
  turn = turn
    .then(() => isLeaving || action())
    .catch(() => say(STOPPED, 'failed'))
    .finally(() => waiting--);
}

export function isBusy() {
  return waiting > 0;
}

export function leaveFor(address) {
  // A key meant for this student must not reach the next.
  isLeaving = true;
  location.assign(address);
}

export function stay() {
  isLeaving = false;
}

/** "Saved" is said only once the server has put the mark on the disk. */
export async function send(fields) {
  say(fields.get('slow') ?? 'Saving…', 'busy');
  fields.set('seen', document.body.dataset.seen);
  const response = await fetch('act', { method: 'POST', body: fields });
  const message = await response.text();
  if (response.ok) say(message);
  else say(`Not saved. ${message}`, 'failed');
  return response.ok;
}

export function sayOnNextPage() {
  sessionStorage.setItem('said', status.textContent);
}

export function isTypedIn(field) {
  if (field.matches('select'))
    return (
      field.selectedIndex !==
      Math.max(
        0,
        [...field.options].findIndex((each) => each.defaultSelected),
      )
    );
  if (field.type === 'checkbox') return field.checked !== field.defaultChecked;
  return field.matches('input, textarea') && field.value !== field.defaultValue;
}

export async function redraw() {
  // The table's own script has rearranged it.
  if (document.getElementById('class-table')) return location.reload();
  const response = await fetch(location.href);
  if (response.status === 403) throw new Error('The app has another key now.');
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  document.title = page.title;
  document.body.dataset.seen = page.body.dataset.seen;
  document.dispatchEvent(new Event('redrawing'));
  Idiomorph.morph(document.body, [...page.body.childNodes], {
    morphStyle: 'innerHTML',
    callbacks: {
      beforeNodeMorphed: (node) =>
        !(node instanceof Element && (node.hasAttribute('data-keep') || isTypedIn(node))),
      beforeAttributeUpdated: (name) => name !== 'open',
    },
  });
  document.dispatchEvent(new Event('redrawn'));
}

say(sessionStorage.getItem('said') ?? '');
sessionStorage.removeItem('said');
