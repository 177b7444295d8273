import { PNG } from 'pngjs';
import type { Answer, Frame, Request, WindowOptions } from '../../../grader/languages/protocol';
import type { Program } from '../../../grader/languages/runtime';
import { Canvas } from '../../../grader/languages/typescript/canvas/canvas';
import type { WindowStep } from '../../../grader/model/window';
import { describeWithJdk } from '../../support/tools';
import { cell, CELLS, changedCells } from '../frames';
import { call, compile, make, run } from './runtime';

const [WHITE, RED, BLUE] = [0xffffff, 0xff0000, 0x0000ff];

const WINDOWS = `import java.applet.*; import java.awt.*; import java.awt.event.*; import javax.swing.*;
class Dots extends Applet {
  Point at;
  public boolean mouseDown(Event e, int x, int y) { at = new Point(x, y); repaint(); return true; }
  public void paint(Graphics g) { if (at != null) dot(g, at, Color.RED); }
  static void dot(Graphics g, Point at, Color color) { g.setColor(color); g.fillRect(at.x - 5, at.y - 5, 10, 10); }
}
class Keeps extends Dots { public void update(Graphics g) { paint(g); } }
class Clips extends Dots { public boolean mouseDown(Event e, int x, int y) { at = new Point(x, y); repaint(x - 5, y - 5, 10, 10); return true; } }
class Sheet extends JPanel {
  Point at;
  Sheet() { setBackground(Color.WHITE); addMouseListener(new MouseAdapter() { public void mousePressed(MouseEvent e) { press(e.getPoint()); } }); }
  void press(Point point) { at = point; repaint(); }
  protected void paintComponent(Graphics g) { super.paintComponent(g); if (at != null) Dots.dot(g, at, Color.RED); }
}
class Smears extends Sheet { protected void paintComponent(Graphics g) { if (at != null) Dots.dot(g, at, Color.RED); } }
class Framed { public static void main(String[] args) throws Exception {
  UIManager.setLookAndFeel(UIManager.getSystemLookAndFeelClassName());
  JFrame frame = new JFrame(); frame.add(new JLabel("Score"), "North"); frame.add(new Sheet()); frame.setSize(420, 460); frame.setVisible(true);
  while (true) { frame.repaint(); Thread.sleep(20); } } }
class Flashes extends Sheet { void press(Point point) {
  at = point; paintImmediately(0, 0, 400, 400); for (int i = 0; i < 1000000000; i++) {} at = null; repaint(); } }
class TooLate extends Sheet { void press(Point point) {
  at = point; repaint(); try { Thread.sleep(500); } catch (InterruptedException e) {} at = null; } }
class Writes extends Applet { public void paint(Graphics g) {
  ((Graphics2D) g).setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
  g.setColor(Color.BLUE); g.drawString("Hello", 150, 50); g.fillOval(10, 10, 80, 80); }
  void mark(Graphics g) { Dots.dot(g, new Point(350, 350), Color.RED); } }
class Letters extends Applet { public void paint(Graphics g) {
  g.setFont(new Font("No such font", Font.BOLD, 14)); g.setColor(Color.RED);
  g.drawString("A 7\\u2b50\\u2764\\ufe0f\\ud83c\\udf4e\\u2660", 106 - g.getFontMetrics().stringWidth("AB"), 50); } }
class Gallery extends Applet { public void paint(Graphics g) { try {
  Image[] images = {
    javax.imageio.ImageIO.read(new java.io.File("pictures/card.png")),
    javax.imageio.ImageIO.read(getClass().getResource("/card.png")),
    javax.imageio.ImageIO.read(getClass().getResourceAsStream("card.png")),
    new ImageIcon("src/card.png").getImage().getScaledInstance(30, -1, Image.SCALE_SMOOTH),
    new ImageIcon(getClass().getResource("card.png")).getImage(),
    Toolkit.getDefaultToolkit().getImage("card.png"),
    getImage(getCodeBase(), "card.png"),
    new ImageIcon("absent.png").getImage() };
  for (int i = 0; i < images.length; i++) g.drawImage(images[i], i % 4 * 100, i / 4 * 100, 100, 100, this);
  images[0].getGraphics().clearRect(0, 0, 9, 9);
} catch (java.io.IOException e) { throw new IllegalStateException(e); } } }
class Buttons extends JPanel { Buttons() { super(new GridLayout(1, 2));
  for (int i = 0; i < 2; i++) { JButton button = new JButton("free"); button.addActionListener(e -> button.setText("taken")); add(button); } } }
class Idle extends JPanel { void press(Graphics g, int x, int y) { Dots.dot(g, new Point(x, y), Color.RED); } }
class Throws extends Keeps { public void paint(Graphics g) { super.paint(g); if (at != null && at.x < 100) throw new IllegalStateException("left"); } }
class Unsized extends Sheet { public void addNotify() { throw new IllegalStateException("early"); } }
class Dialog extends Dots { public void init() { try { new JDialog(); } catch (Exception hidden) {} } }`;

const show = (className: string, options?: WindowOptions): Request[] => [
  make(className),
  { op: 'show', target: 'it', window: { width: 400, height: 400 }, ...options },
];
const click = (x: number, y: number): Request => ({ op: 'click', x, y });
const LOOK: Request = { op: 'snapshot' };

const middles = (snapshot: Frame) => CELLS.map((index) => snapshot.region(cell(index)).pixels[50 * 100 + 50]);
const redTiles = (snapshot: Frame) =>
  middles(snapshot).flatMap((colour, tile) => (colour === RED ? [tile] : []));
const snapshots = (answers: Answer[]) =>
  answers.flatMap((answer) => (answer.kind === 'snapshot' ? [answer.snapshot] : []));
const pauses = (answer: Answer) => (answer.kind === 'value' ? (answer.pauses ?? []) : []);

describeWithJdk()('Java windows', () => {
  let program: Program;
  beforeAll(
    async () =>
      void (program = await compile({
        'Dots.java': WINDOWS,
        'provided/Applet.java': 'abstract class Applet {}',
      })),
  );

  test.each([
    ['Dots', [6]],
    ['Keeps', [0, 6]],
    ['Clips', [0, 6]],
    ['Sheet', [6]],
    ['Smears', [0, 6]],
    ['Framed', [6]],
  ])('%s clears what AWT and Swing would', async (className, expected) => {
    const answers = await run(program, [...show(className), click(50, 50), click(250, 150), LOOK]);
    expect(redTiles(snapshots(answers)[0])).toEqual(expected);
  });

  test('a pause shows what was painted before it, and not what only asked to be', async () => {
    const flashes = await run(program, [...show('Flashes'), click(50, 50), LOOK]);
    expect([...pauses(flashes[2]), ...snapshots(flashes)].map(redTiles)).toEqual([[0], []]);
    const tooLate = await run(program, [...show('TooLate'), click(50, 50)]);
    expect(pauses(tooLate[2]).map(redTiles)).toEqual([[]]);
  });

  test('a snapshot can leave out text, has no smoothing, and shares the tiles that did not change', async () => {
    const answers = await run(program, [
      ...show('Writes', { withoutText: true }),
      LOOK,
      call('mark', { tag: 'graphics' }),
      LOOK,
    ]);
    const [before, after] = snapshots(answers);
    expect(answers[1]).toMatchObject({ texts: ['Hello'] });
    expect([...[0, 1].map((index) => new Set(before.region(cell(index)).pixels))]).toEqual([
      new Set([WHITE, BLUE]),
      new Set([WHITE]),
    ]);
    expect(changedCells(before, after)).toEqual([15]);
  });

  test('text is measured and drawn as on the TypeScript canvas, whatever the font', async () => {
    const canvas = new Canvas(400, 400);
    canvas.draw(['red', ['drawString', 'A 7⭐❤️🍎♠', 90, 50]]);
    const [snapshot] = snapshots(await run(program, [...show('Letters'), LOOK]));
    expect(snapshot.region().looksLike(canvas.snapshot().region())).toBe(true);
    expect(snapshot.region().texts).toEqual([{ text: 'A 7⭐❤️🍎♠', x: 90, y: 50 }]);
  });

  test('a picture is read in every usual way, and never from an earlier session', async () => {
    for (const colour of [RED, BLUE, RED]) {
      const image = new PNG({ width: 1, height: 1 });
      image.data.writeUInt32BE(colour * 256 + 255);
      const files = [{ name: 'card.png', text: PNG.sync.write(image).toString('base64'), binary: true }];
      const [snapshot] = snapshots(await run(program, [...show('Gallery'), LOOK], { files }));
      expect(middles(snapshot).slice(0, 8)).toEqual([...Array(7).fill(colour), WHITE]);
    }
  });

  test('a window that is zoomed out takes clicks all over, and shows them', async () => {
    const answers = await run(program, [...show('Sheet', { zoomOut: 2 }), click(700, 500), LOOK]);
    expect(redTiles(snapshots(answers)[0])).toEqual([11]);
  });

  test("a button's caption is a text of the region that it lies in", async () => {
    const opening = show('Buttons', { window: { width: 240, height: 90 } });
    const [frame] = snapshots(await run(program, [...opening, click(200, 40), LOOK]));
    const captions = [0, 120].map((x) => frame.region({ x, y: 0, width: 120, height: 90 }).texts);
    expect(captions).toMatchObject([[{ text: 'free' }], [{ text: 'taken' }]]);
  });

  test("a panel that takes no clicks itself gets them by the assignment's steps", async () => {
    const steps: WindowStep[] = [{ do: 'call', method: 'press', args: ['graphics', 'x', 'y'] }];
    const opening = show('Idle', { window: { width: 400, height: 400, click: steps } });
    expect(snapshots(await run(program, [...opening, click(250, 150), LOOK])).map(redTiles)).toEqual([[6]]);
  });

  test('an exception in paint is the fault of that click, and the window goes on', async () => {
    const answers = await run(program, [...show('Throws'), click(50, 50), click(150, 50), LOOK]);
    expect(answers.slice(2, 4)).toMatchObject([
      { message: 'IllegalStateException: left' },
      { kind: 'value' },
    ]);
    expect(redTiles(snapshots(answers)[0])).toEqual([0, 1]);
  });

  test('an exception from a method that AWT calls by itself is a fault too', async () => {
    expect((await run(program, show('Unsized')))[1]).toMatchObject({
      message: 'IllegalStateException: early',
    });
  });

  test('what needs a real display is unsupported, even if the code catches the exception', async () => {
    expect((await run(program, show('Dialog')))[1]).toMatchObject({ verdict: 'unsupported' });
  });
});
