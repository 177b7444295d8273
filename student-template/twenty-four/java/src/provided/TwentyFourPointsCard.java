import java.awt.Font;
import java.io.File;
import javax.swing.ImageIcon;
import javax.swing.JLabel;

/** Provided and locked: one card on the table, with its value underneath. */
public class TwentyFourPointsCard extends JLabel {
    private static final String[] SUITS = {"spades", "hearts", "diamonds", "clubs"};
    private static final String[] NAMES = {
        "Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"
    };

    private int value;

    public TwentyFourPointsCard() {
        setFont(new Font(Font.SANS_SERIF, Font.BOLD, 18));
        setHorizontalAlignment(CENTER);
        setHorizontalTextPosition(CENTER);
        setVerticalTextPosition(BOTTOM);
        setIconTextGap(10);
        turnTo(1);
    }

    /** Shows a card from 1 to 52: the spades, then the hearts, diamonds and clubs. */
    public void turnTo(int number) {
        int suit = (number - 1) / 13;
        value = (number - 1) % 13 + 1;
        String name = NAMES[value - 1];
        String picture = "image/card/" + number + ".png";
        String corner = value == 10 ? name : name.substring(0, 1);
        setIcon(new File(picture).isFile() ? new ImageIcon(picture) : new TwentyFourPointsFace(suit, value, corner));
        setText(String.valueOf(value));
        getAccessibleContext().setAccessibleName(name + " of " + SUITS[suit] + ", value " + value);
    }

    /** From 1 to 13. */
    public int value() {
        return value;
    }
}
