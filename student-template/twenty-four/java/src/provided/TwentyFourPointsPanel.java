import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.LayoutManager;
import java.awt.event.ActionListener;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Provided and locked: the table, with four cards, a field, Refresh and Verify. */
public class TwentyFourPointsPanel extends JPanel {
    private static final Color FELT = new Color(0x145a3a);
    private static final Color CHALK = new Color(0xf4f8f3);
    private static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 15);

    private final List<TwentyFourPointsCard> hand = new ArrayList<>();
    private final JTextField field = new JTextField();
    private final JLabel message = new JLabel(" ", JLabel.CENTER);

    public TwentyFourPointsPanel() {
        super(new BorderLayout(0, 22));
        setBackground(FELT);
        setBorder(BorderFactory.createEmptyBorder(24, 28, 20, 28));
        add(heading(), BorderLayout.NORTH);
        add(cards(), BorderLayout.CENTER);
        add(answer(), BorderLayout.SOUTH);
    }

    /** Deals four cards from a shuffled deck. */
    public void refresh() {
        List<Integer> deck = new ArrayList<>();
        for (int number = 1; number <= 52; number++) {
            deck.add(number);
        }
        Collections.shuffle(deck);
        for (int i = 0; i < hand.size(); i++) {
            hand.get(i).turnTo(deck.get(i));
        }
        field.setText("");
        field.requestFocusInWindow();
        clearMessage();
    }

    public String typedText() {
        return field.getText().trim();
    }

    /** Whether the text holds each card's value once, and nothing else but operators and brackets. */
    public boolean usesEachCardOnce(String text) {
        List<String> unused = new ArrayList<>();
        for (TwentyFourPointsCard card : hand) {
            unused.add(String.valueOf(card.value()));
        }
        for (String operand : text.split("[-+*/()]")) {
            if (!operand.isEmpty() && !unused.remove(operand.replaceFirst("^0+", ""))) {
                return false;
            }
        }
        return unused.isEmpty();
    }

    public void say(String text, Color background) {
        message.setText(text);
        message.setBackground(background);
    }

    public void clearMessage() {
        say(" ", FELT);
    }

    private JPanel heading() {
        JLabel title = label("24-Point Card Game");
        title.setFont(new Font(Font.SERIF, Font.BOLD, 28));
        JPanel heading = group(new BorderLayout(12, 6));
        heading.add(title, BorderLayout.CENTER);
        heading.add(button("Refresh", KeyEvent.VK_R, CHALK, event -> refresh()), BorderLayout.EAST);
        heading.add(label("Make 24 from all four values, with + - * / and brackets. Type no spaces."),
                BorderLayout.SOUTH);
        return heading;
    }

    private JPanel cards() {
        JPanel cards = group(new GridLayout(1, 4, 18, 0));
        for (int i = 0; i < 4; i++) {
            TwentyFourPointsCard card = new TwentyFourPointsCard();
            card.setForeground(CHALK);
            hand.add(card);
            cards.add(card);
        }
        return cards;
    }

    private JPanel answer() {
        ActionListener verify = new TwentyFourPointsActionListener(this);
        field.addActionListener(verify);
        field.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 20));
        field.setBorder(BorderFactory.createEmptyBorder(6, 10, 6, 10));
        JLabel prompt = label("Enter an expression:");
        prompt.setLabelFor(field);
        message.setFont(TEXT.deriveFont(Font.BOLD));
        message.setOpaque(true);
        message.setBorder(BorderFactory.createEmptyBorder(12, 8, 12, 8));

        JPanel answer = group(new BorderLayout(12, 16));
        answer.add(prompt, BorderLayout.WEST);
        answer.add(field, BorderLayout.CENTER);
        answer.add(button("Verify", KeyEvent.VK_V, new Color(0xf2c14e), verify), BorderLayout.EAST);
        answer.add(message, BorderLayout.SOUTH);
        return answer;
    }

    private JPanel group(LayoutManager layout) {
        JPanel group = new JPanel(layout);
        group.setOpaque(false);
        return group;
    }

    private JLabel label(String text) {
        JLabel label = new JLabel(text);
        label.setFont(TEXT);
        label.setForeground(CHALK);
        return label;
    }

    private JButton button(String text, int mnemonic, Color background, ActionListener listener) {
        JButton button = new JButton(text);
        button.setFont(TEXT.deriveFont(Font.BOLD));
        button.setMnemonic(mnemonic);
        button.setBackground(background);
        button.addActionListener(listener);
        return button;
    }
}
