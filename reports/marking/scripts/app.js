// A form or a button with data-do is a decision, and its other data are fields. data-key gives an element a key.
import { compose, dropSelection, editNote, goToCode, selectAt, selectedLines } from './selection.js';
import { inTurn, isBusy, isTypedIn, leaveFor, redraw, say, sayOnNextPage, send, stay } from './send.js';

const byId = (id) => document.getElementById(id);
const isField = (element) => element.matches('input:not([type=checkbox]), textarea, select');

async function decide(source, submitter) {
  const form = source.matches('form') ? source : undefined;
  const fields = new URLSearchParams(form && new FormData(form));
  const { then, pins, ...data } = { ...byId('main').dataset, ...source.dataset, ...submitter?.dataset };
  const lines = pins === undefined ? undefined : selectedLines();
  for (const [name, value] of Object.entries({ ...data, ...lines })) fields.set(name, value);
  // An item can be pinned to several places.
  if (lines && data.do === 'take') fields.set('do', 'give');

  if (await send(fields)) {
    form?.reset();
    if (lines) dropSelection();
    // Leaves the field, so that the keys work again.
    if (form?.contains(document.activeElement)) (byId('code') ?? byId('main')).focus({ preventScroll: true });
    if (then) {
      sayOnNextPage();
      return leaveFor(then);
    }
  }
  await redraw();
}

function activate(element) {
  const { dataset } = element;
  if (dataset.do) return decide(element);
  if (dataset.compose) return compose(dataset.compose);
  if (dataset.edit) return editNote(element);
  if (dataset.repair) {
    selectAt(byId(dataset.repair));
    return compose('repair');
  }
  if ('help' in dataset) return byId('help').showModal();
  if ('tick' in dataset) {
    const boxes = [...element.form.querySelectorAll('[type=checkbox]')];
    const isAll = boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = !isAll;
  }
}

function reveal(field) {
  const fold = field.closest('details');
  if (fold) fold.open = true;
  field.focus();
}

/** Keys that open a field act at once, so that the next letter is typed into it. */
function openField(key) {
  if (key === 'c' && selectedLines()) compose('note');
  else if (key === 'c' && byId('comment')) reveal(byId('comment').elements.text);
  else if (key === 'i' && byId('new-item')) reveal(byId('new-item').querySelector('textarea'));
  else if (key === 'l' && byId('code')) goToCode();
  else return false;
  return true;
}

function press(key) {
  if (key === 'r') return compose('repair');
  // Somebody who clicks a line and starts to type must not finish the student by it.
  if (selectedLines() && /\p{L}/u.test(key))
    return say('Press c to comment on the selected lines, or Esc to drop them.', 'busy');
  const element = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (element?.href) return leaveFor(element.href);
  if (element?.type === 'submit') return decide(element.form, element);
  return element && activate(element);
}

document.addEventListener('keydown', (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (byId('help').open || event.isComposing) return;
  if (key === 'Escape')
    return isField(target) ? (byId('code') ?? target).focus({ preventScroll: true }) : dropSelection();
  if (key === 'Enter' && (ctrlKey || metaKey)) return target.form?.requestSubmit();
  if (isField(target) || ctrlKey || metaKey || altKey || event.repeat || !/^[\w?]$/.test(key)) return;
  event.preventDefault();
  if (!openField(key)) inTurn(() => press(key));
});

document.addEventListener('click', ({ target, detail }) => {
  const button = target.closest('button[type=button]');
  // The second click of a double click would undo the first, or land on the next student.
  if (button && detail < 2) inTurn(() => activate(button));
});

const sending = new WeakSet();
document.addEventListener('submit', (event) => {
  const { target: form, submitter } = event;
  if (!(submitter?.dataset.do ?? form.dataset.do)) return;
  event.preventDefault();
  if (sending.has(form)) return;
  sending.add(form);
  inTurn(() => decide(form, submitter).finally(() => sending.delete(form)));
});

addEventListener('beforeunload', (event) => {
  const drafts = [...document.querySelectorAll('textarea[name=text]')].filter(isTypedIn);
  if (drafts.length === 0) return;
  event.preventDefault();
  stay();
});
addEventListener('pageshow', stay);

// Colleagues and other tabs may have marked meanwhile.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden && !isBusy() && !byId('class-table')) inTurn(redraw);
});

// The first line that a result points at starts in view.
const failing = document.querySelector('#code .marked');
if (failing) byId('code').scrollTop = failing.offsetTop - byId('code').clientHeight / 3;
