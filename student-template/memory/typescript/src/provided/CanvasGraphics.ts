// Provided and locked: the grader uses its own copy of this file.
import { colorName, type Box, type Description } from './Description';
import type { Graphics } from './Graphics';

/** Graphics on a web page's canvas. */
export class CanvasGraphics implements Graphics {
  private color = 'black';

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly description: Description,
  ) {
    context.font = '14px system-ui, sans-serif';
  }

  setColor(cssColor: string): void {
    this.context.fillStyle = cssColor;
    this.context.strokeStyle = cssColor;
    // The canvas ignores what is not a colour.
    if (!CSS.supports('color', cssColor)) return;
    this.color = /^[a-z]+$/i.test(cssColor) ? cssColor : colorName(String(this.context.fillStyle));
  }

  fillOval(x: number, y: number, width: number, height: number): void {
    this.context.fill(oval(x, y, width, height));
    this.describeFilled(width === height ? 'circle' : 'oval', { x, y, width, height });
  }

  drawOval(x: number, y: number, width: number, height: number): void {
    this.context.stroke(oval(x, y, width, height));
    this.describe('ring', { x, y, width, height });
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.context.fillRect(x, y, width, height);
    this.describeFilled(width === height ? 'square' : 'rectangle', { x, y, width, height });
  }

  drawRect(x: number, y: number, width: number, height: number): void {
    // A line is sharp when it runs through the middle of its pixels.
    this.context.strokeRect(x + 0.5, y + 0.5, width, height);
    this.describe('frame', { x, y, width, height });
  }

  clearRect(x: number, y: number, width: number, height: number): void {
    this.context.clearRect(x, y, width, height);
    this.description.cover({ x, y, width, height });
  }

  drawLine(x1: number, y1: number, x2: number, y2: number): void {
    const line = new Path2D();
    line.moveTo(x1 + 0.5, y1 + 0.5);
    line.lineTo(x2 + 0.5, y2 + 0.5);
    this.context.stroke(line);
    this.describe('line', {
      x: Math.min(x1, x2),
      y: Math.min(y1, y2),
      width: Math.abs(x2 - x1),
      height: Math.abs(y2 - y1),
    });
  }

  drawString(text: string, x: number, y: number): void {
    this.context.fillText(text, x, y);
    this.describe(`text "${text}"`, { x, y: y - 10, width: 10, height: 10 });
  }

  private describeFilled(shape: string, box: Box): void {
    this.description.cover(box);
    this.describe(shape, box);
  }

  private describe(shape: string, box: Box): void {
    // White cannot be seen on the window.
    if (this.context.fillStyle !== '#ffffff') this.description.add(`${this.color} ${shape}`, box);
  }
}

function oval(x: number, y: number, width: number, height: number): Path2D {
  const path = new Path2D();
  path.ellipse(x + width / 2, y + height / 2, Math.abs(width) / 2, Math.abs(height) / 2, 0, 0, 2 * Math.PI);
  return path;
}
