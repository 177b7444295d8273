// Provided and locked: connects the controller to the console.
import java.io.BufferedReader;
import java.io.InputStreamReader;

/** Run this class to play. */
public class BoggleConsole {
    /**
     * Plays one game on freshly rolled dice.
     *
     * @throws Exception whatever the game throws
     */
    public static void main(String[] args) throws Exception {
        BoggleText.play(new Game(), new BufferedReader(new InputStreamReader(System.in)), System.out);
        System.out.println();
    }
}
