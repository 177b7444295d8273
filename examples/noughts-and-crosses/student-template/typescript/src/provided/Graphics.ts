// Provided and locked: what you can draw with.

/** An oval or a rectangle is placed by the top left corner of the box around it. */
export interface Graphics {
  /** Such as 'red' or '#ff8800'. It starts as black. */
  setColor(color: string): void;
  drawLine(fromX: number, fromY: number, toX: number, toY: number): void;
  drawOval(left: number, top: number, width: number, height: number): void;
  fillOval(left: number, top: number, width: number, height: number): void;
  drawRect(left: number, top: number, width: number, height: number): void;
  fillRect(left: number, top: number, width: number, height: number): void;
  /** The letters stand on the line at `baseline`. */
  drawString(text: string, left: number, baseline: number): void;
}
