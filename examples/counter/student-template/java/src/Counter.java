public class Counter {
    public void add(int amount) {
        throw new UnsupportedOperationException("add is not written yet");
    }

    public int getTotal() {
        throw new UnsupportedOperationException("getTotal is not written yet");
    }
}
