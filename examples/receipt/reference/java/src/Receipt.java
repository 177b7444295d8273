import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Receipt {
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        if (!Files.exists(file)) {
            System.err.println("Cannot read " + file + ".");
            System.exit(1);
        }
        Map<String, Integer> prices = readPrices(file);
        Scanner keyboard = new Scanner(System.in);
        List<String> receipt = new ArrayList<>();
        int total = 0;

        for (String item = ask(keyboard); !item.isEmpty(); item = ask(keyboard)) {
            if (prices.containsKey(item)) {
                receipt.add(item + " " + dollars(prices.get(item)));
                total += prices.get(item);
            } else {
                System.out.println("We do not sell " + item + ".");
            }
        }

        System.out.println("Total: " + dollars(total));
        Files.write(Path.of("receipt.txt"), receipt);
    }

    private static String ask(Scanner keyboard) {
        System.out.print("Item: ");
        return keyboard.nextLine();
    }

    private static Map<String, Integer> readPrices(Path file) throws IOException {
        Map<String, Integer> prices = new HashMap<>();
        for (String line : Files.readAllLines(file)) {
            String[] parts = line.split(",");
            prices.put(parts[0], Integer.parseInt(parts[1]));
        }
        return prices;
    }

    private static String dollars(int cents) {
        return String.format("$%d.%02d", cents / 100, cents % 100);
    }
}
