import java.util.*;

public class Ruled {
    interface Sized { int size(); }
    static class Shape implements Sized {
        int radius;
        int radius() { return 1; }
        public int size() { return 2; }
    }
    static class Round extends Shape {
        public int size() { int sum = 0; while (sum < 3) sum++; return sum; }
    }
    static class Disc extends Round {}
    static class Lookalike implements Sized {
        public int size() { return 0; }
    }
    static class Other {
        static int namesake(int n) { return n; }
    }

    public static int direct(int n) { return n == 0 ? 0 : direct(n - 1); }
    public static int mutual(int n) { if (n == 0) return 0; return odd(n - 1); }
    private static int odd(int n) { return mutual(n); }
    public static int helped(int n) { return down(n, 0); }
    private static int down(int n, int sum) { if (n == 0) return sum; return down(n - 1, sum + n); }
    public static int overloaded(int n) { return overloaded("" + n); }
    private static int overloaded(String text) { return text.length(); }
    public static int namesake(int n) { return Other.namesake(n); }
    public static int dead(int n) { return n; }
    private static int dead(int n, int sum) { do { sum++; } while (n < 0); return dead(n - 1, sum); }
    public static int grid(int n) {
        for (int row = 0; row < n; row++) for (int each : new int[n]) if (each > 0) break;
        return n;
    }
    public static synchronized int chooses(int n) {
        for (int turn = 0; turn < 5; turn++);
        switch (n) { case 1: n++; break; default: n--; }
        return n;
    }
    public static int guards(int n) { try { throw new Exception(); } catch (Exception caught) { return n; } }
    public static void hides(Integer[] all) { tidy(all); }
    private static void tidy(Integer[] all) { Arrays.sort(all, (a, b) -> a - b); }
    public static int area(Disc disc) { return disc.radius(); }
    public static int peeks(Shape shape) { return shape.radius; }
    public static int measures(Sized sized) { return sized.size(); }

    public static void main(String[] args) { Arrays.fill(args, ""); }
}
