import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;

public class Main {
    private static int calls = 0;
    private final List<Integer> items = new ArrayList<>();

    public Main(boolean refuses) {
        if (refuses) throw new IllegalStateException("refused");
    }

    public void add(int item) {
        items.add(item);
    }

    public int size() {
        return items.size();
    }

    public static String echoText(String text) {
        return text;
    }

    public static double echoNumber(double number) {
        return number;
    }

    public static List<Integer> echoList(List<Integer> list) {
        return list;
    }

    public static int count() {
        return ++calls;
    }

    public static double chance() {
        return Math.random();
    }

    public static int hour() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(0);
        return calendar.get(Calendar.HOUR_OF_DAY);
    }

    public static String read(String name) throws Exception {
        return Files.readString(Path.of(name));
    }

    public static int say(String text) {
        System.out.println(text);
        return 1;
    }

    public static void fail() {
        throw new IllegalStateException("on purpose");
    }

    public static void spin() {
        try {
            while (true) calls++;
        } catch (Throwable caught) {
            calls = 0;
        }
    }

    public static int recurse(int depth) {
        return recurse(depth + 1) + 1;
    }

    public static void hog() {
        List<long[]> kept = new ArrayList<>();
        while (true) kept.add(new long[100_000]);
    }

    public static void flood() {
        while (true) System.out.println("and another line of output");
    }

    public static void exit() {
        System.exit(0);
    }
}
