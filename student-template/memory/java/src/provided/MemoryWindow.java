// Provided and locked: the window. Run this file to play your game.
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Font;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Starts a game and passes each click on to it. */
public final class MemoryWindow {
    private static final Color BACKDROP = new Color(0x222f55);
    private static final int FRAME_MILLISECONDS = 30;

    /** The game has a thread of its own, so that the window still shows the cards while the game sleeps. */
    private final ExecutorService gameThread = Executors.newSingleThreadExecutor();

    private final JPanel table = new JPanel(new BorderLayout());
    private final JLabel status = new JLabel();

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> new MemoryWindow().open());
    }

    private void open() {
        JLabel title = new JLabel("Memory");
        title.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 28));
        title.setForeground(Color.WHITE);
        table.setBorder(BorderFactory.createLineBorder(MemoryCanvas.GRID, 6));

        JPanel content = new JPanel(new BorderLayout(0, 16));
        content.setBackground(BACKDROP);
        content.setBorder(BorderFactory.createEmptyBorder(16, 24, 20, 24));
        content.add(title, BorderLayout.NORTH);
        content.add(table, BorderLayout.CENTER);
        content.add(footer(), BorderLayout.SOUTH);
        newGame();

        JFrame frame = new JFrame("Memory");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.setContentPane(content);
        frame.setResizable(false);
        frame.pack();
        frame.setLocationRelativeTo(null);
        frame.setVisible(true);

        // A game may draw at any time, from a timer for example.
        new Timer(FRAME_MILLISECONDS, event -> table.repaint()).start();
    }

    private JPanel footer() {
        status.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 13));
        status.setForeground(new Color(0xc9d2ea));
        JButton restart = new JButton("New game");
        restart.setBackground(new Color(0xffd166));
        restart.addActionListener(event -> newGame());

        JPanel footer = new JPanel(new BorderLayout(8, 0));
        footer.setOpaque(false);
        footer.add(status, BorderLayout.CENTER);
        footer.add(restart, BorderLayout.EAST);
        return footer;
    }

    /** Each game gets its own canvas, on which no timer of an earlier game can draw. */
    private void newGame() {
        Applet game = new Memory();
        MemoryCanvas canvas = new MemoryCanvas();
        canvas.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                click(game, canvas, toPixel(event.getX()), toPixel(event.getY()));
            }
        });
        table.removeAll();
        table.add(canvas);
        table.revalidate();
        status.setText("No click yet");
        run(game::init);
    }

    private static int toPixel(int offset) {
        return Math.max(0, Math.min(MemoryCanvas.PIXELS - 1, offset));
    }

    private void click(Applet game, MemoryCanvas canvas, int x, int y) {
        status.setText("xMouse = " + x + ", yMouse = " + y);
        run(() -> {
            game.xMouse = x;
            game.yMouse = y;
            game.displayHit(canvas.pen());
        });
    }

    private void run(Runnable gameCode) {
        gameThread.execute(() -> {
            try {
                gameCode.run();
            } catch (RuntimeException | StackOverflowError problem) {
                problem.printStackTrace();
                SwingUtilities.invokeLater(() -> status.setText("Exception! See the console."));
            }
        });
    }
}
