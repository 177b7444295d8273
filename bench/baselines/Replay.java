import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.PrintStream;
import java.io.StringReader;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The Java baseline: it makes the recorded calls directly and prints the answers, with no limit or isolation.
 * A line of the script holds an operation, the name for its result, a class or object, a member and the arguments.
 */
public final class Replay {
    private static final int CANVAS_SIZE = 400;

    private final Map<String, Object> named = new HashMap<>();
    private BufferedImage canvas;
    private Graphics pen;

    public static void main(String[] arguments) throws Exception {
        Replay replay = new Replay();
        StringBuilder answers = new StringBuilder();
        int answered = 0;
        for (String line : Files.readAllLines(Path.of(arguments[0]))) {
            String[] fields = line.split("\t", -1);
            try {
                Object value = replay.perform(fields);
                replay.named.put(fields[1], value);
                answers.append(fields[0].equals("construct") ? "made" : value).append('\n');
                answered++;
            } catch (InvocationTargetException | RuntimeException thrown) {
                answers.append("threw\n");
            }
        }
        System.out.println(answers.append(answered));
        System.exit(0);
    }

    private Object perform(String[] fields) throws Exception {
        Object[] args = new Object[fields.length - 4];
        for (int index = 0; index < args.length; index++) args[index] = decode(fields[index + 4]);
        Object target = named.get(fields[2]);
        switch (fields[0]) {
            case "file":
                return Files.writeString(Path.of(fields[3]), (String) args[0]);
            case "construct":
                return taking(Class.forName(fields[2]).getDeclaredConstructors(), fields[2], args).newInstance(args);
            case "call":
                return call(target.getClass(), target, fields[3], args);
            case "read":
                return field(target.getClass(), fields[3]).get(target);
            case "converse":
                BufferedReader input = new BufferedReader(new StringReader((String) args[1]));
                PrintStream output = System.out;
                return call(Class.forName(fields[2]), null, fields[3], args[0], input, output);
            case "show":
                canvas = new BufferedImage(CANVAS_SIZE, CANVAS_SIZE, BufferedImage.TYPE_INT_RGB);
                pen = canvas.getGraphics();
                call(target.getClass(), target, "init");
                return target;
            case "click":
                field(target.getClass(), "xMouse").set(target, args[0]);
                field(target.getClass(), "yMouse").set(target, args[1]);
                return call(target.getClass(), target, "displayHit", pen);
            case "snapshot":
                return Arrays.toString(cellCentres());
            default:
                throw new Exception("The baseline cannot replay " + fields[0]);
        }
    }

    private int[] cellCentres() {
        int[] colours = new int[16];
        for (int cell = 0; cell < 16; cell++) colours[cell] = canvas.getRGB(cell % 4 * 100 + 50, cell / 4 * 100 + 50);
        return colours;
    }

    private Object decode(String token) {
        String text = URLDecoder.decode(token.substring(1), StandardCharsets.UTF_8);
        switch (token.charAt(0)) {
            case '#':
                return Integer.valueOf(text);
            case '@':
                return named.get(text);
            case '[':
                return Arrays.stream(text.split(";")).map(row -> row.split(",")).toArray(String[][]::new);
            default:
                return text;
        }
    }

    private static Object call(Class<?> type, Object target, String name, Object... args) throws Exception {
        Method method = taking(type.getDeclaredMethods(), name, args);
        return method.invoke(target, args);
    }

    private static <T extends Executable> T taking(T[] members, String name, Object[] args) {
        for (T member : members) {
            if (!member.getName().equals(name) || member.getParameterCount() != args.length) continue;
            member.setAccessible(true);
            return member;
        }
        throw new IllegalArgumentException(name);
    }

    private static Field field(Class<?> type, String name) {
        for (Field field : type.getDeclaredFields()) {
            if (!field.getName().equals(name)) continue;
            field.setAccessible(true);
            return field;
        }
        return field(type.getSuperclass(), name);
    }
}
