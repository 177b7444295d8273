// TODO: make this class implement GenericStackInterface, and give it somewhere to keep its items.
public class GenericStack<E> {
    public int getSize() {
        throw new UnsupportedOperationException("getSize is not written yet.");
    }

    public boolean isEmpty() {
        throw new UnsupportedOperationException("isEmpty is not written yet.");
    }

    public void push(E item) {
        throw new UnsupportedOperationException("push is not written yet.");
    }

    public E pop() {
        throw new UnsupportedOperationException("pop is not written yet.");
    }

    public E peek() {
        throw new UnsupportedOperationException("peek is not written yet.");
    }
}
