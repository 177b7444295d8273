// Provided and locked: connects the page to your Expression class.
import { Expression } from '../Expression';
import { cardFace } from './cardFace';
import { deal, describe, usesEachCardOnce, type Card } from './cards';

const cards = find('cards', HTMLElement);
const field = find('expression', HTMLInputElement);
const message = find('message', HTMLElement);
let hand: Card[] = [];

function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`index.html has no element "${id}".`);
  return element;
}

function showCard(card: Card): HTMLElement {
  const view = document.createElement('div');
  view.className = 'card';
  view.setAttribute('role', 'img');
  view.setAttribute('aria-label', describe(card));
  view.innerHTML = `${cardFace(card)}<span class="value">${card.value}</span>`;

  // The instructor's own picture takes the place of the drawing, if there is one.
  const picture = new Image();
  picture.alt = '';
  picture.addEventListener('load', () => view.firstElementChild?.replaceWith(picture));
  picture.src = `image/card/${card.number}.png`;
  return view;
}

function say(text: string, tone = ''): void {
  message.textContent = text;
  message.className = tone;
}

function refresh(): void {
  hand = deal();
  cards.replaceChildren(...hand.map(showCard));
  field.value = '';
  say('');
  field.focus();
}

function verify(): void {
  // Cleared first, so that an exception from evaluate leaves no stale message.
  say('');
  const text = field.value.trim();
  if (!usesEachCardOnce(text, hand)) {
    say("The numbers in the expression don't match the numbers in the set", 'mismatch');
  } else if (new Expression(text).evaluate() === 24) {
    say('Correct', 'correct');
  } else {
    say('Incorrect result', 'incorrect');
  }
}

find('refresh', HTMLButtonElement).addEventListener('click', refresh);
find('answer', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  verify();
});
field.addEventListener('input', () => say(''));
refresh();
