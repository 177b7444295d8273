package fairmark.guest.window;

import fairmark.guest.World;
import java.awt.*;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** The screen: the root of the student's components, which gives them what a native window would. */
public final class Stage extends Container {

    /** How much of the window's width and height a board takes up, at least. */
    private static final double BOARD_SHARE = 0.75;
    private static Stage current;

    private final Repaints repaints = new Repaints(this);
    private final BufferedImage image;
    private final int zoomOut;

    /** The image is cleared and drawn on from now on. The stage is `zoomOut` times as wide and as high. */
    public Stage(BufferedImage image, int zoomOut) {
        this.image = image;
        this.zoomOut = zoomOut;
        setSize(image.getWidth() * zoomOut, image.getHeight() * zoomOut);
        setBackground(Color.WHITE);
        setForeground(Color.BLACK);
        setFont(new Font(Font.DIALOG, Font.PLAIN, 12));
        getGraphics().clearRect(0, 0, getWidth(), getHeight());
        current = this;
        World.current.repaint = repaints::paint;
    }

    static Repaints repaints() {
        return current.repaints;
    }

    static Stage holding(Component component) {
        return current != null && current.isAncestorOf(component) ? current : null;
    }

    /** Makes it displayable, as an applet is before its init. */
    public void mount(Component component) {
        add(component);
        component.setBounds(0, 0, getWidth(), getHeight());
        addNotify();
    }

    /** Lays it out and paints it. Where a board sits among labels or buttons, the stage shows the board alone. */
    public void reveal(Component component) {
        component.setVisible(true);
        boolean hasLayout =
            component instanceof Container parent && parent.getComponentCount() > 0 && parent.getLayout() != null;
        Dimension wanted = hasLayout ? component.getPreferredSize() : new Dimension();
        component.setBounds(0, 0, Math.max(getWidth(), wanted.width), Math.max(getHeight(), wanted.height));
        validate();
        Component board = boardIn(component);
        component.setSize(
            component.getWidth() + getWidth() - board.getWidth(),
            component.getHeight() + getHeight() - board.getHeight()
        );
        validate();
        Point origin = originOf(board);
        component.setLocation(-origin.x, -origin.y);
        repaints.expose(component);
    }

    @Override
    public Graphics getGraphics() {
        Graphics2D graphics = image.createGraphics();
        graphics.scale(1.0 / zoomOut, 1.0 / zoomOut);
        return prepared(graphics, this);
    }

    @Override
    public Image createImage(int width, int height) {
        return buffer(this, width, height);
    }

    @Override
    public void repaint(long delay, int x, int y, int width, int height) {
        for (Component child : getComponents()) {
            repaints.request(child, new Rectangle(x - child.getX(), y - child.getY(), width, height));
        }
    }

    @Override
    public Point getLocationOnScreen() {
        return new Point();
    }

    /** The component and all that it holds. */
    public static List<Component> componentsIn(Component component) {
        List<Component> all = new ArrayList<>(List.of(component));
        if (component instanceof Container container) {
            for (Component child : container.getComponents()) all.addAll(componentsIn(child));
        }
        return all;
    }

    static Point originOf(Component component) {
        Point origin = new Point();
        for (Component each = component; each != null; each = each.getParent()) {
            origin.translate(each.getX(), each.getY());
        }
        return origin;
    }

    /** Like a native one, it starts in its owner's background colour and clears to that. */
    static Image buffer(Component owner, int width, int height) {
        BufferedImage buffer = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB) {
            @Override
            public Graphics2D createGraphics() {
                return prepared(super.createGraphics(), owner);
            }
        };
        buffer.createGraphics().clearRect(0, 0, width, height);
        return buffer;
    }

    static Graphics2D prepared(Graphics2D graphics, Component owner) {
        graphics.setColor(owner.getForeground());
        graphics.setBackground(owner.getBackground());
        graphics.setFont(owner.getFont());
        return graphics;
    }

    private Component boardIn(Component component) {
        if (component instanceof Container container) {
            for (Component child : container.getComponents()) {
                boolean isLarge = child.getWidth() >= image.getWidth() * BOARD_SHARE
                    && child.getHeight() >= image.getHeight() * BOARD_SHARE;
                if (child.isVisible() && isLarge) return boardIn(child);
            }
        }
        return component;
    }
}
