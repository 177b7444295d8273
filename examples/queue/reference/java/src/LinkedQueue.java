import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/** A queue of linked nodes. It remembers both ends, so neither has to be looked for. */
public class LinkedQueue<E> {
    private class Link {
        E item;
        Link next;
    }

    private Link front;
    private Link back;
    private int count = 0;

    public void enqueue(E item) {
        Link link = new Link();
        link.item = item;
        if (back == null) front = link;
        else back.next = link;
        back = link;
        count++;
    }

    public E dequeue() {
        if (front == null) throw new NoSuchElementException("The queue is empty");
        Link leaving = front;
        front = leaving.next;
        if (front == null) back = null;
        count--;
        return leaving.item;
    }

    public int size() {
        return count;
    }

    public List<E> toList() {
        List<E> items = new ArrayList<>();
        for (Link link = front; link != null; link = link.next) items.add(link.item);
        return items;
    }
}
