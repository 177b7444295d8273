// Sample student. An applet of sixteen AWT buttons that show digits.
import java.awt.*;

public class Memory extends java.applet.Applet {
    private final Model model = new Model();
    private final Button[] buttons = new Button[16];
    private boolean missed;

    public void init() {
        setLayout(new GridLayout(4, 4));
        for (int i = 0; i < 16; i++) add(buttons[i] = new Button("?"));
    }

    public boolean action(Event event, Object label) {
        int cell = java.util.List.of(buttons).indexOf(event.target);
        if (missed) model.hideMiss();
        missed = model.pick(cell % 4 * 100, cell / 4 * 100);
        for (int i = 0; i < 16; i++) buttons[i].setLabel(model.colorOf(i) == null ? "?" : "" + model.board[i / 4][i % 4]);
        return true;
    }
}
