// Provided and locked: draws a card as SVG, 200 wide and 280 high.
import { cornerText, type Card } from './cards';

/** Each suit's outline, about 20 wide and centred on the origin. */
const PIPS: Record<Card['suit'], string> = {
  spades:
    'M0-11C3-6 10-3 10 2.5C10 7.5 3.5 8.5 1 4.5C1.2 8 2 9.5 4 11H-4C-2 9.5-1.2 8-1 4.5C-3.5 8.5-10 7.5-10 2.5C-10-3-3-6 0-11Z',
  hearts: 'M0 11C-3 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 3 5 0 11Z',
  diamonds: 'M0-11.5Q3.5-5 9 0Q3.5 5 0 11.5Q-3.5 5-9 0Q-3.5-5 0-11.5Z',
  clubs:
    'M-2.5-2A4.9 4.9 0 1 1 2.5-2A4.9 4.9 0 1 1 1 4C1.2 8 2 9.5 4 11H-4C-2 9.5-1.2 8-1 4A4.9 4.9 0 1 1-2.5-2Z',
};

/** For the values 2 to 10: the heights of the pips in each side column, and in the middle column. */
const LAYOUTS: Record<number, { sides: number[]; middle: number[] }> = {
  2: { sides: [], middle: [58, 222] },
  3: { sides: [], middle: [58, 140, 222] },
  4: { sides: [58, 222], middle: [] },
  5: { sides: [58, 222], middle: [140] },
  6: { sides: [58, 140, 222], middle: [] },
  7: { sides: [58, 140, 222], middle: [99] },
  8: { sides: [58, 140, 222], middle: [99, 181] },
  9: { sides: [58, 113, 167, 222], middle: [140] },
  10: { sides: [58, 113, 167, 222], middle: [85, 195] },
};

const GOLD = '#e2a92f';
const BLUE = '#27508f';
const SKIN = '#f7dcc0';

/** The hair behind the head, and the hat and beard in front of it, of the jack, queen and king. */
const COURT: Record<number, { behind: string; inFront: string }> = {
  11: {
    behind: '<path d="M80 66H120L123 96Q100 104 77 96Z" fill="#8a5426"/>',
    inFront: `<path d="M108 56Q118 34 140 38Q134 56 108 56Z" fill="${GOLD}"/>
      <path d="M76 68Q74 48 100 48Q126 48 124 68Q100 62 76 68Z" fill="currentColor"/>`,
  },
  12: {
    behind: '<path d="M82 64H118Q130 90 128 112H72Q70 90 82 64Z" fill="#b4622a"/>',
    inFront: `<path d="M82 67L78 50Q88 60 91 56L100 42L109 56Q112 60 122 50L118 67Q100 62 82 67Z" fill="${GOLD}"/>
      <circle cx="100" cy="57" r="3" fill="currentColor"/>`,
  },
  13: {
    behind: '<path d="M81 64H119L124 100H76Z" fill="#d9dce3"/>',
    inFront: `<path d="M84 86Q92 99 100 98Q108 99 116 86Q118 108 100 120Q82 108 84 86Z" fill="#d9dce3"/>
      <path d="M81 67L77 41L90 53L100 38L110 53L123 41L119 67Z" fill="${GOLD}"/>
      <path d="M100 53L104 59L100 65L96 59Z" fill="currentColor"/>`,
  },
};

export function cardFace(card: Card): string {
  const isRed = card.suit === 'hearts' || card.suit === 'diamonds';
  const corner = `<text x="21" y="36" text-anchor="middle" font-size="28" font-weight="700"
    font-family="Georgia, serif" letter-spacing="-2">${cornerText(card)}</text>${pip(card, 22, 55, 0.95)}`;
  return `<svg viewBox="0 0 200 280" aria-hidden="true" color="${isRed ? '#c0232c' : '#1c2230'}" fill="currentColor">
    <rect width="200" height="280" rx="14" fill="#fffefa"/>${bothWaysUp(corner)}${centre(card)}</svg>`;
}

function centre(card: Card): string {
  if (card.value === 1) return pip(card, 100, 140, 4.4);
  if (card.value > 10) return courtPicture(card);
  const { sides, middle } = LAYOUTS[card.value];
  const column = (x: number, heights: number[]): string => heights.map((y) => pip(card, x, y, 1.8)).join('');
  return column(64, sides) + column(100, middle) + column(136, sides);
}

function courtPicture(card: Card): string {
  const { behind, inFront } = COURT[card.value];
  const figure = `<g stroke="#1c2230" stroke-width="1.2" stroke-linejoin="round">${behind}
    <path d="M50 140Q52 108 88 102H112Q148 108 150 140Z" fill="currentColor"/>
    <path d="M76 105L88 101H112L124 105L110 140H90Z" fill="${GOLD}"/>
    <path d="M88 101H112L100 136Z" fill="${BLUE}"/>
    <ellipse cx="100" cy="82" rx="16" ry="21" fill="${SKIN}"/>
    <path d="M90 78H96M104 78H110M100 80L98 88H101M95 93Q100 96 105 93" fill="none" stroke-linecap="round"/>
    ${inFront}</g>${pip(card, 58, 50, 1.1)}`;
  return `<rect x="42" y="30" width="116" height="220" rx="6" fill="#fbf2d9" stroke="${BLUE}" stroke-width="1.5"/>
    ${bothWaysUp(figure)}`;
}

/** Pips in the lower half of a card hang upside down. */
function pip(card: Card, x: number, y: number, scale: number): string {
  return `<path d="${PIPS[card.suit]}" transform="translate(${x} ${y}) scale(${y > 140 ? -scale : scale})"/>`;
}

function bothWaysUp(drawing: string): string {
  return `${drawing}<g transform="rotate(180 100 140)">${drawing}</g>`;
}
