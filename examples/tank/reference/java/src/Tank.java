/** A tank of water, which starts empty. */
public class Tank {
    private final int capacity;
    private int held = 0;

    public Tank(int capacity) {
        this.capacity = capacity;
    }

    public void pour(int litres) {
        held = Math.min(capacity, held + litres);
    }

    public void draw(int litres) {
        if (litres > held) throw new IllegalArgumentException("There is not that much water");
        held -= litres;
    }

    public int level() {
        return held;
    }
}
