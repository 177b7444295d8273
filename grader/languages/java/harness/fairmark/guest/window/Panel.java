package fairmark.guest.window;

import java.awt.*;
import java.awt.geom.Area;

/** Stands in for AWT's Panel and Canvas, and behaves as one with a native window of its own does. */
public class Panel extends Container {
    public Panel() {
        this(new FlowLayout());
    }

    public Panel(LayoutManager layout) {
        super.setLayout(layout);
    }

    /** Keeps its parent from painting it. */
    @Override
    public boolean isLightweight() {
        return false;
    }

    /** A Canvas keeps the size that it was given. */
    @Override
    @SuppressWarnings("deprecation")
    public Dimension preferredSize() {
        return getComponentCount() == 0 && !isPreferredSizeSet() ? getSize() : super.preferredSize();
    }

    @Override
    public Graphics getGraphics() {
        Stage stage = Stage.holding(this);
        // A frame that opens itself in its constructor has a Graphics before it is on the stage.
        if (stage == null) return isDisplayable() ? createImage(1, 1).getGraphics() : null;
        Graphics2D graphics = Stage.prepared((Graphics2D) stage.getGraphics(), this);
        Point origin = Stage.originOf(this);
        graphics.translate(origin.x, origin.y);
        graphics.setClip(uncovered());
        return graphics;
    }

    @Override
    public Image createImage(int width, int height) {
        return isDisplayable() ? Stage.buffer(this, width, height) : null;
    }

    @Override
    public void repaint(long delay, int x, int y, int width, int height) {
        if (Stage.holding(this) != null) Stage.repaints().request(this, new Rectangle(x, y, width, height));
    }

    @Override
    public void update(Graphics graphics) {
        graphics.clearRect(0, 0, getWidth(), getHeight());
        paint(graphics);
    }

    private Shape uncovered() {
        Shape shape = new Rectangle(getSize());
        for (Component child : getComponents()) {
            if (!(child instanceof Panel) || !child.isVisible() || child.getBounds().isEmpty()) continue;
            Area rest = new Area(shape);
            rest.subtract(new Area(child.getBounds()));
            shape = rest;
        }
        return shape;
    }
}
