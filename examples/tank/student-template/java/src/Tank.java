public class Tank {
    public Tank(int capacity) {}

    public void pour(int litres) {
        throw new UnsupportedOperationException("pour is not written yet");
    }

    public void draw(int litres) {
        throw new UnsupportedOperationException("draw is not written yet");
    }

    public int level() {
        throw new UnsupportedOperationException("level is not written yet");
    }
}
