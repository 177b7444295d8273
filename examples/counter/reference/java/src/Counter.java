/** Keeps a running total. */
public class Counter {
    private int total = 0;

    /** Adds an amount, which may be negative. */
    public void add(int amount) {
        total += amount;
    }

    /** Returns the sum of all the amounts so far. */
    public int getTotal() {
        return total;
    }
}
