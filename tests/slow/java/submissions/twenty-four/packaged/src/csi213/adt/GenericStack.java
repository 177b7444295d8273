package csi213.adt;

import java.util.ArrayList;

public class GenericStack<T> implements GenericStackInterface<T> {
    private ArrayList<T> list = new ArrayList<T>();

    public int size() { return list.size(); }
    public boolean isEmpty() { return size() == 0; }
    public void push(T item) { list.add(0, item); }

    public T peek() throws StackException {
        if (isEmpty()) throw new StackException();
        return list.get(0);
    }

    public T pop() throws StackException {
        peek();
        return list.remove(0);
    }
}

interface GenericStackInterface<T> {
    int size();
    boolean isEmpty();
    void push(T item);
    T peek() throws StackException;
    T pop() throws StackException;
}
