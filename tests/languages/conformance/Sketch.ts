export class Sketch {
  across = -50;
  down = -50;
  clicks = 0;

  begin(g: any): void {
    g.setColor('blue');
    g.fillRect(0, 0, 1000, 1000);
  }

  press(y: number, x: number): void {
    this.across = x;
    this.down = y;
    this.clicks++;
  }

  paint(g: any): void {
    g.setColor('red');
    g.fillRect(this.across, this.down, 4, 2);
  }

  count(g: any): void {
    g.drawString(`Clicks: ${this.clicks}`, 70, 20);
  }

  write(g: any, text: string, x: number, y: number): void {
    g.setColor('black');
    g.drawString(text, x, y);
  }

  cover(g: any, white: boolean, x: number, y: number, width: number, height: number): void {
    g.setColor(white ? 'white' : 'black');
    g.fillRect(x, y, width, height);
  }
}
