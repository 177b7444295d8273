package fairmark.guest.applet;

/** Stands in for java.applet.AppletContext. */
public interface AppletContext {
    void showStatus(String message);
}
