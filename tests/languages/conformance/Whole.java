import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Whole {
    /** Each question has a reader of its own. */
    static String ask(String question) {
        System.out.print(question);
        return new Scanner(System.in).nextLine();
    }

    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "greet" -> System.out.println(ask("Name? ") + " of " + ask("Town? "));
            case "sum" -> {
                int sum = 0;
                for (Scanner in = new Scanner(System.in); in.hasNextInt(); ) sum += in.nextInt();
                System.out.println(sum);
            }
            case "echo" -> {
                System.out.println(String.join("|", Arrays.copyOfRange(args, 1, args.length)));
                System.err.println("done");
            }
            case "copy" -> {
                Files.writeString(Path.of("./out.txt"), Files.readString(Path.of("in.txt")).toUpperCase());
                try (Writer out = new FileWriter("out.txt", true)) {
                    out.write("end\n");
                }
            }
            case "exit" -> {
                System.out.println("bye");
                System.exit(Integer.parseInt(args[1]));
            }
            case "fail" -> {
                System.out.println(ask(""));
                throw new IllegalArgumentException("on purpose");
            }
            case "spin" -> {
                System.out.println("started");
                for (;;);
            }
            default -> {
                new Thread(() -> {
                    try {
                        Thread.sleep(60_000);
                    } catch (InterruptedException woken) {
                        return;
                    }
                    System.out.println("late");
                }).start();
                System.out.println("early");
            }
        }
    }
}
