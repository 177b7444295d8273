// Provided and locked: the window. It starts your game and passes each click on to it.
import { Memory } from '../Memory';
import type { Applet } from './Applet';
import { CanvasGraphics } from './CanvasGraphics';
import { Description } from './Description';

const WINDOW_PIXELS = 400;
const CELL_PIXELS = 100;
const SIZE = WINDOW_PIXELS / CELL_PIXELS;

const context = document.querySelector('canvas')?.getContext('2d');
const grid = document.getElementById('grid');
const lastClick = document.getElementById('last-click');
const changes = document.getElementById('changes');
if (!context || !grid || !lastClick || !changes) throw new Error('index.html has been changed. Restore it.');

// Drawing at the screen's own resolution keeps circles smooth.
const sharpness = Math.ceil(window.devicePixelRatio);
context.canvas.width = context.canvas.height = WINDOW_PIXELS * sharpness;
context.scale(sharpness, sharpness);

/** Names each cell by what it shows, and announces the cells that have changed. */
const nameCells = (): void => {
  const news = Array.from(grid.children).flatMap((button, index) => {
    const [row, column] = [Math.floor(index / SIZE), index % SIZE];
    const cell = { x: column * CELL_PIXELS, y: row * CELL_PIXELS, width: CELL_PIXELS, height: CELL_PIXELS };
    const [before, name] = [
      button.getAttribute('aria-label'),
      `Row ${row}, column ${column}: ${description.of(cell)}`,
    ];
    button.setAttribute('aria-label', name);
    return before === null || before === name ? [] : [name];
  });
  if (news.length > 0) changes.textContent = news.join('. ');
};

let naming: ReturnType<typeof setTimeout> | undefined;
const description = new Description(() => {
  clearTimeout(naming);
  naming = setTimeout(nameCells);
});
const graphics = new CanvasGraphics(context, description);
const game: Applet = new Memory();

const play = (x: number, y: number): void => {
  lastClick.textContent = `xMouse = ${x}, yMouse = ${y}`;
  game.xMouse = x;
  game.yMouse = y;
  game.displayHit(graphics);
  nameCells();
};

/** The page may be zoomed or narrow, but the game always sees whole pixels from 0 to 399. */
function toPixel(offset: number, length: number): number {
  return Math.min(WINDOW_PIXELS - 1, Math.max(0, Math.floor((offset * WINDOW_PIXELS) / length)));
}

// The grid is made of buttons above the canvas, so clearRect cannot erase it and the keyboard can play.
for (let row = 0; row < SIZE; row++) {
  for (let column = 0; column < SIZE; column++) {
    const button = grid.appendChild(document.createElement('button'));
    button.addEventListener('click', (event) => {
      const box = grid.getBoundingClientRect();
      const byKeyboard = event.detail === 0;
      if (byKeyboard) play((column + 0.5) * CELL_PIXELS, (row + 0.5) * CELL_PIXELS);
      else play(toPixel(event.clientX - box.left, box.width), toPixel(event.clientY - box.top, box.height));
    });
  }
}
nameCells();

// Loading the page again also stops any timer that the last game started.
document.getElementById('new-game')?.addEventListener('click', () => location.reload());

game.init();
