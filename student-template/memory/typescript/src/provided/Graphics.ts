// Provided and locked: the grader uses its own copy of this file.

/**
 * Draws on the window. x runs to the right and y runs down. An oval or a rectangle is given by the top left
 * corner of the box around it, then that box's width and height.
 */
export interface Graphics {
  /** Sets the colour of what you draw next, such as 'red', '#ff8800' or 'rgb(0, 128, 255)'. */
  setColor(cssColor: string): void;
  fillOval(x: number, y: number, width: number, height: number): void;
  drawOval(x: number, y: number, width: number, height: number): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  drawRect(x: number, y: number, width: number, height: number): void;
  /** Makes a rectangle white again. The grid is never erased. */
  clearRect(x: number, y: number, width: number, height: number): void;
  drawLine(x1: number, y1: number, x2: number, y2: number): void;
  /** (x, y) is the left end of the line on which the text sits. */
  drawString(text: string, x: number, y: number): void;
}
