// Provided and locked: the grader uses its own copy of this file.
import type { Graphics } from './Graphics';

/** Graphics on a web page's canvas. */
export class CanvasGraphics implements Graphics {
  constructor(private readonly context: CanvasRenderingContext2D) {
    context.font = '14px system-ui, sans-serif';
  }

  setColor(cssColor: string): void {
    this.context.fillStyle = cssColor;
    this.context.strokeStyle = cssColor;
  }

  fillOval(x: number, y: number, width: number, height: number): void {
    this.context.fill(oval(x, y, width, height));
  }

  drawOval(x: number, y: number, width: number, height: number): void {
    this.context.stroke(oval(x, y, width, height));
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.context.fillRect(x, y, width, height);
  }

  drawRect(x: number, y: number, width: number, height: number): void {
    // A line is sharp when it runs through the middle of its pixels.
    this.context.strokeRect(x + 0.5, y + 0.5, width, height);
  }

  clearRect(x: number, y: number, width: number, height: number): void {
    this.context.clearRect(x, y, width, height);
  }

  drawLine(x1: number, y1: number, x2: number, y2: number): void {
    const line = new Path2D();
    line.moveTo(x1 + 0.5, y1 + 0.5);
    line.lineTo(x2 + 0.5, y2 + 0.5);
    this.context.stroke(line);
  }

  drawString(text: string, x: number, y: number): void {
    this.context.fillText(text, x, y);
  }
}

function oval(x: number, y: number, width: number, height: number): Path2D {
  const path = new Path2D();
  path.ellipse(x + width / 2, y + height / 2, Math.abs(width) / 2, Math.abs(height) / 2, 0, 0, 2 * Math.PI);
  return path;
}
