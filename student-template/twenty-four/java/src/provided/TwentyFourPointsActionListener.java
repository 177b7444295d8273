import java.awt.Color;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;

/** Provided and locked: answers Verify by asking your Expression class. */
public class TwentyFourPointsActionListener implements ActionListener {
    private static final Color CORRECT = new Color(0xc9f2d4);
    private static final Color INCORRECT = new Color(0xffdcdc);
    private static final Color MISMATCH = new Color(0xffedbd);

    private final TwentyFourPointsPanel panel;

    public TwentyFourPointsActionListener(TwentyFourPointsPanel panel) {
        this.panel = panel;
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        // Cleared first, so that an exception from evaluate leaves no stale message.
        panel.clearMessage();
        String text = panel.typedText();
        if (!panel.usesEachCardOnce(text)) {
            panel.say("The numbers in the expression don't match the numbers in the set", MISMATCH);
        } else if (new Expression(text).evaluate() == 24) {
            panel.say("Correct", CORRECT);
        } else {
            panel.say("Incorrect result", INCORRECT);
        }
    }
}
