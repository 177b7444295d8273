// Provided and locked: the window. It passes each click on to your game, and then has the game draw itself.
import { NoughtsAndCrosses } from '../NoughtsAndCrosses';
import type { Graphics } from './Graphics';

const WIDTH = 330;
const HEIGHT = 380;
const SQUARE = 110;

const pen = document.querySelector('canvas')?.getContext('2d');
const spoken = document.querySelector('output');
if (!pen || !spoken) throw new Error('index.html has been changed. Restore it.');

// Two pixels of the canvas for each of the game's keep it sharp on any screen.
pen.canvas.width = 2 * WIDTH;
pen.canvas.height = 2 * HEIGHT;
pen.scale(2, 2);
pen.font = '16px system-ui, sans-serif';
pen.lineWidth = 2;

function ellipse(left: number, top: number, width: number, height: number): Path2D {
  const outline = new Path2D();
  outline.ellipse(
    left + width / 2,
    top + height / 2,
    Math.abs(width / 2),
    Math.abs(height / 2),
    0,
    0,
    2 * Math.PI,
  );
  return outline;
}

const graphics: Graphics = {
  setColor: (color) => (pen.fillStyle = pen.strokeStyle = color),
  drawLine: (fromX, fromY, toX, toY) => pen.stroke(new Path2D(`M ${fromX} ${fromY} L ${toX} ${toY}`)),
  drawOval: (...box) => pen.stroke(ellipse(...box)),
  fillOval: (...box) => pen.fill(ellipse(...box)),
  drawRect: (...box) => pen.strokeRect(...box),
  fillRect: (...box) => pen.fillRect(...box),
  drawString: (text, left, baseline) => {
    pen.fillText(text, left, baseline);
    spoken.append(`${text} `);
  },
};

const game = new NoughtsAndCrosses();

const redraw = (): void => {
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  spoken.textContent = '';
  graphics.setColor('black');
  game.draw(graphics);
};

const play = (x: number, y: number): void => {
  game.click(x, y);
  redraw();
};

const toPixel = (offset: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(offset)));

pen.canvas.addEventListener('click', (event) =>
  play(toPixel(event.offsetX, WIDTH), toPixel(event.offsetY, HEIGHT)),
);
document.addEventListener('keydown', ({ key }) => {
  if (!/^[1-9]$/.test(key)) return;
  const square = Number(key) - 1;
  play(((square % 3) + 0.5) * SQUARE, HEIGHT - (2.5 - Math.floor(square / 3)) * SQUARE);
});
document.querySelector('button')?.addEventListener('click', () => location.reload());
redraw();
