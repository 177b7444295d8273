import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

enum Colour { RED, GREEN }

record Point(int x, int y) {}

class Account {
    private String owner = "";
    private Colour colour = Colour.RED;

    String describe() {
        return owner + " " + colour;
    }
}

class Link {
    Link next;
}

class Pair implements Iterable<Integer> {
    private int first = 1;

    public Iterator<Integer> iterator() {
        return List.of(first, first + 1).iterator();
    }
}

class BankError extends RuntimeException {
    BankError(String message) { super(message); }
}

class Overdrawn extends BankError {
    Overdrawn(String message) { super(message); }
}

public class Values {
    static long increment(long number) { return number + 1; }
    static BigInteger square(BigInteger number) { return number.multiply(number); }
    static double negate(double number) { return -number; }
    static Colour other(Colour colour) { return colour == Colour.RED ? Colour.GREEN : Colour.RED; }
    static List<Point> flip(List<Point> points) { return points.stream().map(p -> new Point(p.y(), p.x())).toList(); }
    static String describe(Account account) { return account.describe(); }
    static Account same(Account account) { return account; }
    static Pair pair() { return new Pair(); }
    static Iterator<Integer> upTo(int last) { return IntStream.rangeClosed(1, last).iterator(); }
    static Stream<Integer> naturals() { return Stream.iterate(1, number -> number + 1); }
    static void withdraw() { throw new Overdrawn("short by: 5"); }
    static void sort(int[] numbers) { Arrays.sort(numbers); }
    static int first(List<Integer> numbers) { return numbers.get(0); }
    static int find(List<Integer> numbers, int wanted) { return numbers.indexOf(wanted); }

    static Map<String, Integer> invert(Map<Integer, String> map) {
        Map<String, Integer> inverse = new HashMap<>();
        for (int key : map.keySet()) inverse.put(map.get(key), key);
        return inverse;
    }

    static Set<Integer> withZero(Set<Integer> set) {
        set.add(0);
        return set;
    }

    static Link ring() {
        Link link = new Link();
        return link.next = link;
    }

    static CompletableFuture<Integer> later(boolean fails) {
        return CompletableFuture.supplyAsync(() -> {
            if (fails) throw new Overdrawn("too late");
            return 7;
        }, CompletableFuture.delayedExecutor(1, TimeUnit.HOURS));
    }

    static void greet(String name) {
        System.out.println("Hello, " + name);
        System.err.println("greeted");
    }

    static int count(int turns) {
        int sum = 0;
        for (int turn = 0; turn < turns; turn++) sum += turn % 2;
        return sum;
    }
}
