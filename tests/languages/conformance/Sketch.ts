type Pen = Record<string, (...args: (number | string)[]) => void>;

export class Sketch {
  across = -50;
  down = -50;
  clicks = 0;

  begin(g: Pen): void {
    g.setColor('blue');
    g.fillRect(0, 0, 1000, 1000);
  }

  press(y: number, x: number): void {
    this.across = x;
    this.down = y;
    this.clicks++;
  }

  paint(g: Pen): void {
    g.setColor('red');
    g.fillRect(this.across, this.down, 4, 2);
  }

  count(g: Pen): void {
    g.drawString(`Clicks: ${this.clicks}`, 70, 20);
  }

  write(g: Pen, text: string, x: number, y: number): void {
    g.setColor('black');
    g.drawString(text, x, y);
  }

  cover(g: Pen, white: boolean, x: number, y: number, width: number, height: number): void {
    g.setColor(white ? 'white' : 'black');
    g.fillRect(x, y, width, height);
  }
}
