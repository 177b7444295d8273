/** What every stack of items of type E can do. */
export interface GenericStackInterface<E> {
  push(item: E): void;

  // TODO: declare the other four operations that HANDOUT.md lists.
}
