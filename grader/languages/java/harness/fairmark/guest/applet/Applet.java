package fairmark.guest.applet;

import fairmark.guest.World;
import fairmark.guest.window.Panel;
import fairmark.guest.window.Pictures;
import java.awt.Image;
import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;

/** Stands in for java.applet.Applet, which needs a display and which JDK 26 no longer has. */
public class Applet extends Panel {
    public void init() {}
    public void start() {}
    public void stop() {}
    public void destroy() {}
    public boolean isActive() { return isShowing(); }
    public void showStatus(String message) { World.current.noteText(String.valueOf(message)); }
    public String getAppletInfo() { return null; }
    public String[][] getParameterInfo() { return null; }
    public String getParameter(String name) { return null; }
    public AppletContext getAppletContext() { return this::showStatus; }
    public URL getDocumentBase() { return getCodeBase(); }
    public Image getImage(URL url) { return Pictures.named(Pictures.pathOf(url)); }
    public Image getImage(URL base, String name) { return Pictures.named(name); }
    public static AudioClip newAudioClip(URL url) { return new Silence(); }
    public AudioClip getAudioClip(URL url) { return new Silence(); }
    public AudioClip getAudioClip(URL base, String name) { return new Silence(); }
    public void play(URL url) {}
    public void play(URL base, String name) {}

    public URL getCodeBase() {
        try {
            return new File("").toURI().toURL();
        } catch (MalformedURLException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static final class Silence implements AudioClip {
        @Override public void play() {}
        @Override public void loop() {}
        @Override public void stop() {}
    }
}
