/** What every stack of items of type E can do. */
public interface GenericStackInterface<E> {
    void push(E item);

    // TODO: declare the other four operations that HANDOUT.md lists.
}
