package fairmark.guest.window;

import fairmark.guest.World;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Image;
import java.awt.event.WindowListener;

/** Stands in for AWT's Frame: a window with no title bar, and no one to close it. */
public class Frame extends Panel {
    private static Frame lastOpened;

    private final World world = World.current;
    private String title;

    public Frame() {
        this("");
    }

    public Frame(String title) {
        super(new BorderLayout());
        this.title = title;
    }

    /** The frame that this session last made visible, or null. */
    public static Frame opened() {
        return lastOpened != null && lastOpened.world == World.current ? lastOpened : null;
    }

    @Override
    @SuppressWarnings("deprecation")
    public void show() {
        lastOpened = this;
        becomeDisplayable();
        super.show();
    }

    public void pack() {
        setSize(getPreferredSize());
        becomeDisplayable();
    }

    private void becomeDisplayable() {
        if (getParent() == null) addNotify();
        validate();
    }

    public String getTitle() { return title; }
    public void setTitle(String title) { this.title = title; }
    public void setResizable(boolean isResizable) {}
    public void setUndecorated(boolean isUndecorated) {}
    public void setAlwaysOnTop(boolean isOnTop) {}
    public void setExtendedState(int state) {}
    public void setIconImage(Image image) {}
    public void setLocationRelativeTo(Component other) {}
    public void setLocationByPlatform(boolean isByPlatform) {}
    public void addWindowListener(WindowListener listener) {}
    public void toFront() {}
    public void dispose() {}
}
