// Provided and locked: grading always uses the original of this file.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The controller: the link between the Game and the player. Run BoggleConsole to play. */
public class BoggleText {
    private static final String MENU =
            "(s)elect, (d)eselect, (l)ist selected, (c)lear selected, (t)est selected, (e)nd: ";
    private static final String ASK_POSITION = "row / column [r c]: ";
    private static final String INVALID =
            "Invalid selection! Please select a letter adjacent to the previously selected letter.";
    private static final String NOT_A_POSITION = "Please type two whole numbers, such as 1 0.";
    private static final String NOT_A_COMMAND = "Please type s, d, l, c, t or e.";
    private static final Pattern POSITION = Pattern.compile("(-?\\d{1,9})[\\s,]+(-?\\d{1,9})");

    /**
     * Shows the game, asks for a command and passes it on, until the player ends.
     *
     * @throws Exception whatever the game throws
     */
    public static void play(Game game, BufferedReader in, PrintStream out) throws Exception {
        while (true) {
            out.println(game.toString());
            out.print(MENU);
            out.flush();
            String line = in.readLine();
            String command = line == null ? "e" : line.trim();
            if (command.equalsIgnoreCase("e")) return;

            if (command.equalsIgnoreCase("s")) select(game, in, out);
            else if (command.equalsIgnoreCase("d")) deselect(game, in, out);
            else if (command.equalsIgnoreCase("l")) out.println(game.getSelectedTiles());
            else if (command.equalsIgnoreCase("c")) game.clearSelected();
            else if (command.equalsIgnoreCase("t")) game.testSelected();
            else out.println(NOT_A_COMMAND);
        }
    }

    private static void select(Game game, BufferedReader in, PrintStream out) throws Exception {
        int[] position = askPosition(in, out);
        if (position == null) return;
        if (game.isValidSelection(position[0], position[1])) game.addToSelected(position[0], position[1]);
        else out.println(INVALID);
    }

    private static void deselect(Game game, BufferedReader in, PrintStream out) throws Exception {
        int[] position = askPosition(in, out);
        if (position != null) game.removeFromSelected(position[0], position[1]);
    }

    /** Returns the row and the column, or null if the player typed something else. */
    private static int[] askPosition(BufferedReader in, PrintStream out) throws IOException {
        out.print(ASK_POSITION);
        out.flush();
        String line = in.readLine();
        Matcher numbers = POSITION.matcher(line == null ? "" : line.trim());
        if (numbers.matches()) {
            return new int[] {Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2))};
        }
        out.println(NOT_A_POSITION);
        return null;
    }
}
