// Provided and locked: the window. Run this file to play your game.
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Passes each click on to the game, and then has the game draw itself. */
@SuppressWarnings("serial")
public final class GameWindow extends JPanel {
    private NoughtsAndCrosses game = new NoughtsAndCrosses();

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new GameWindow().open());
    }

    private void open() {
        setPreferredSize(new Dimension(330, 380));
        setBackground(Color.WHITE);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent press) {
                game.click(press.getX(), press.getY());
                repaint();
            }
        });
        JButton again = new JButton("New game");
        again.addActionListener(press -> {
            game = new NoughtsAndCrosses();
            repaint();
        });

        JFrame window = new JFrame("Noughts and crosses");
        window.add(this, BorderLayout.CENTER);
        window.add(again, BorderLayout.SOUTH);
        window.setResizable(false);
        window.pack();
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.setVisible(true);
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        ((Graphics2D) g).setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setColor(Color.BLACK);
        game.draw(g);
    }
}
