package fairmark.guest.applet;

/** Stands in for java.applet.AudioClip. */
public interface AudioClip {
    void play();

    void loop();

    void stop();
}
