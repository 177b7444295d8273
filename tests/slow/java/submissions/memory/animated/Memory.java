// Sample student. An applet with an animation thread, handleEvent, and the time of the miss.
import java.applet.Applet;
import java.applet.AudioClip;
import java.awt.*;

public class Memory extends Applet implements Runnable {
    private final Model model = new Model();
    private Thread animator;
    private AudioClip beep;
    private long missedAt;

    public void start() {
        beep = getAudioClip(getCodeBase(), "beep.au");
        animator = new Thread(this);
        animator.start();
    }

    public void run() {
        while (Thread.currentThread() == animator) {
            if (missedAt > 0 && System.currentTimeMillis() - missedAt > 900) {
                missedAt = 0;
                model.hideMiss();
                repaint();
            }
            try {
                Thread.sleep(250);
            } catch (InterruptedException e) {
                break;
            }
        }
    }

    public boolean handleEvent(Event e) {
        if (e.id != Event.MOUSE_UP) return super.handleEvent(e);
        if (model.pick(e.x, e.y)) missedAt = System.currentTimeMillis();
        beep.play();
        repaint();
        return true;
    }

    public void paint(Graphics g) {
        model.draw(g);
        g.setFont(new Font("Serif", Font.BOLD, 60));
        if (model.isWon()) g.drawString("You win!", 200 - g.getFontMetrics().stringWidth("You win!") / 2, 200);
    }
}
