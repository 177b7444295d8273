import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;

/** Provided and locked: draws a card on a grid 200 wide and 280 high. */
public class TwentyFourPointsFace implements Icon {
    private static final double SCALE = 0.75;
    private static final Color BLACK = new Color(0x1c2230);
    private static final Color RED = new Color(0xc0232c);
    private static final Color GOLD = new Color(0xe2a92f);
    private static final Color BLUE = new Color(0x27508f);
    private static final Color[] HAIR = {new Color(0x8a5426), new Color(0xb4622a), new Color(0xd9dce3)};

    /** For the values 2 to 10: the heights of the pips in each side column, and in the middle column. */
    private static final int[][] SIDES = {
        {}, {}, {58, 222}, {58, 222}, {58, 140, 222}, {58, 140, 222}, {58, 140, 222},
        {58, 113, 167, 222}, {58, 113, 167, 222}
    };
    private static final int[][] MIDDLE = {
        {58, 222}, {58, 140, 222}, {}, {140}, {}, {99}, {99, 181}, {140}, {85, 195}
    };

    private final int value;
    private final String corner;
    private final Color ink;
    private final Shape pip;

    /** Suits 0 to 3 are spades, hearts, diamonds and clubs. */
    public TwentyFourPointsFace(int suit, int value, String corner) {
        this.value = value;
        this.corner = corner;
        ink = suit == 1 || suit == 2 ? RED : BLACK;
        pip = new Shape[] {spade(), heart(), diamond(), club()}[suit];
    }

    @Override
    public int getIconWidth() {
        return (int) (200 * SCALE);
    }

    @Override
    public int getIconHeight() {
        return (int) (280 * SCALE);
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.translate(x, y);
        g.scale(SCALE, SCALE);
        g.setStroke(new BasicStroke(1.2f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.setColor(new Color(0xfffefa));
        g.fillRoundRect(0, 0, 200, 280, 28, 28);
        paintCentre(g);
        for (int half = 0; half < 2; half++) {
            if (value > 10) {
                paintFigure(g);
            }
            paintPip(g, 22, 55, 0.95);
            g.setFont(new Font(Font.SERIF, Font.BOLD, 26));
            g.drawString(corner, 22 - g.getFontMetrics().stringWidth(corner) / 2, 36);
            g.rotate(Math.PI, 100, 140);
        }
        g.dispose();
    }

    private void paintCentre(Graphics2D g) {
        if (value == 1) {
            paintPip(g, 100, 140, 4.4);
        } else if (value > 10) {
            paintOutlined(g, new Color(0xfbf2d9), new RoundRectangle2D.Double(42, 30, 116, 220, 12, 12));
        } else {
            for (int y : SIDES[value - 2]) {
                paintPip(g, 64, y, 1.8);
                paintPip(g, 136, y, 1.8);
            }
            for (int y : MIDDLE[value - 2]) {
                paintPip(g, 100, y, 1.8);
            }
        }
    }

    /** The upper half of a jack, queen or king. */
    private void paintFigure(Graphics2D g) {
        Color hair = HAIR[value - 11];
        paintOutlined(g, hair, value == 12
                ? polygon(82, 64, 118, 64, 127, 90, 128, 112, 72, 112, 73, 90)
                : polygon(81, 64, 119, 64, 124, 98, 76, 98));
        paintOutlined(g, ink, curves(50, 140, 52, 112, 70, 102, 100, 101, 130, 102, 148, 112, 150, 140));
        paintOutlined(g, GOLD, polygon(76, 105, 88, 101, 112, 101, 124, 105, 110, 140, 90, 140));
        paintOutlined(g, BLUE, polygon(88, 101, 112, 101, 100, 136));
        paintOutlined(g, new Color(0xf7dcc0), new Ellipse2D.Double(84, 61, 32, 42));
        g.drawLine(90, 78, 96, 78);
        g.drawLine(104, 78, 110, 78);
        g.drawPolyline(new int[] {100, 98, 101}, new int[] {80, 88, 88}, 3);
        g.drawArc(94, 88, 12, 7, 210, 120);
        if (value == 11) {
            paintOutlined(g, GOLD, curves(108, 56, 114, 42, 126, 36, 140, 38, 136, 50, 124, 56, 108, 56));
            paintOutlined(g, ink, curves(76, 68, 72, 42, 128, 42, 124, 68, 108, 64, 92, 64, 76, 68));
        } else if (value == 12) {
            paintOutlined(g, GOLD, polygon(82, 67, 78, 50, 90, 58, 100, 42, 110, 58, 122, 50, 118, 67));
        } else {
            paintOutlined(g, hair, polygon(84, 86, 93, 98, 107, 98, 116, 86, 114, 106, 100, 120, 86, 106));
            paintOutlined(g, GOLD, polygon(81, 67, 77, 41, 90, 53, 100, 38, 110, 53, 123, 41, 119, 67));
        }
        paintPip(g, 58, 50, 1.1);
    }

    private void paintOutlined(Graphics2D g, Color colour, Shape shape) {
        g.setColor(colour);
        g.fill(shape);
        g.setColor(BLACK);
        g.draw(shape);
    }

    /** Pips in the lower half of a card hang upside down. */
    private void paintPip(Graphics2D g, int x, int y, double size) {
        double scale = y > 140 ? -size : size;
        g.setColor(ink);
        g.fill(new AffineTransform(scale, 0, 0, scale, x, y).createTransformedShape(pip));
    }

    private static Shape heart() {
        return curves(0, 11, -3, 5, -10, 1, -10, -4.5, -10, -11, -2, -12, 0, -5.5,
                2, -12, 10, -11, 10, -4.5, 10, 1, 3, 5, 0, 11);
    }

    private static Shape diamond() {
        return curves(0, -11.5, 2, -7, 5, -3, 9, 0, 5, 3, 2, 7, 0, 11.5,
                -2, 7, -5, 3, -9, 0, -5, -3, -2, -7, 0, -11.5);
    }

    private static Shape spade() {
        return onStem(new AffineTransform(1, 0, 0, -0.85, 0, -1.7).createTransformedShape(heart()));
    }

    private static Shape club() {
        return onStem(new Ellipse2D.Double(-4.9, -11, 9.8, 9.8), new Ellipse2D.Double(-10.2, -2.5, 9.8, 9.8),
                new Ellipse2D.Double(0.4, -2.5, 9.8, 9.8), new Ellipse2D.Double(-3, -3, 6, 6));
    }

    private static Shape onStem(Shape... leaves) {
        Area pip = new Area(curves(-4, 11, -1, 9, -1, 5, 0, -2, 1, 5, 1, 9, 4, 11));
        for (Shape leaf : leaves) {
            pip.add(new Area(leaf));
        }
        return pip;
    }

    /** A closed outline from a starting point, then two control points and an end point for each curve. */
    private static Shape curves(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 6) {
            path.curveTo(xy[i], xy[i + 1], xy[i + 2], xy[i + 3], xy[i + 4], xy[i + 5]);
        }
        path.closePath();
        return path;
    }

    private static Shape polygon(int... xy) {
        Polygon polygon = new Polygon();
        for (int i = 0; i < xy.length; i += 2) {
            polygon.addPoint(xy[i], xy[i + 1]);
        }
        return polygon;
    }
}
