import java.util.List;

public class LinkedQueue<E> {
    public void enqueue(E item) {}

    public E dequeue() {
        throw new UnsupportedOperationException("Not written yet");
    }

    public int size() {
        return 0;
    }

    public List<E> toList() {
        return List.of();
    }
}
