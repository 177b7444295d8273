import java.awt.*;
import java.io.*;
import java.util.*;
import java.util.List;
import java.util.stream.*;
import javax.swing.*;

/** Uses what beginners use, so that the JVM's archive of loaded classes holds it. */
public class Rehearsal extends JApplet {

    enum Suit {
        SPADES,
        HEARTS,
    }

    record Cell(int row) {}

    private final List<String> words = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        try (PrintWriter out = new PrintWriter(new FileWriter("out.txt"))) {
            out.printf("%.2f%n", new Scanner(System.in).nextInt() / 2.0);
        }
    }

    public void init() {
        JPanel panel = new JPanel(new GridLayout(1, 2));
        panel.add(new JLabel("label"));
        panel.add(new JButton("button"));
        add(panel);
        javax.swing.Timer timer = new javax.swing.Timer(10, event -> panel.repaint());
        timer.setRepeats(false);
        timer.start();
    }

    public void paint(Graphics graphics) {
        super.paint(graphics);
        graphics.setColor(Color.getHSBColor((float) Math.random(), 1, 1));
        graphics.fillOval(0, 0, 50, 50);
        graphics.drawOval(0, 0, 50, 50);
        graphics.fillRoundRect(0, 0, 50, 50, 5, 5);
        graphics.drawRect(0, 0, 50, 50);
        graphics.drawLine(0, 0, 50, 50);
        graphics.drawImage(createImage(5, 5), 0, 0, this);
    }

    /** Reads a file in each of the usual ways. */
    public List<String> read(String name) throws IOException, InterruptedException {
        try (
            Scanner scanner = new Scanner(new File(name));
            BufferedReader reader = new BufferedReader(new FileReader(name))
        ) {
            while (scanner.hasNext()) words.add(scanner.nextLine().toUpperCase());
            words.addAll(Arrays.asList(reader.readLine().split("\\s+|(?<=[-+])")));
        }
        words.addAll(java.nio.file.Files.readAllLines(java.nio.file.Paths.get(name)));
        Collections.shuffle(words, new Random());
        words.sort(Comparator.comparing(String::length));
        for (Object word : new TreeSet<>(new LinkedList<>(words))) System.out.printf(
            "%-3s %d%n",
            word,
            Suit.HEARTS.ordinal()
        );
        System.out.println(new HashSet<>(List.of(new Cell(0))).contains(new Cell(0)) + " " + words.subList(0, 1));
        Thread.sleep(1);
        for (int turn = 0; turn < 60_000; turn++) new StringTokenizer("1+2").nextToken();
        return IntStream.range(0, 2)
            .mapToObj(words::get)
            .filter(word -> word.matches("\\w+"))
            .collect(Collectors.toList());
    }

    public int fail() {
        return Integer.parseInt(words.stream().map(String::trim).collect(Collectors.joining(" ")));
    }
}
