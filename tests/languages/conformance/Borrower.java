import static java.lang.Math.max;

import java.util.*;
import java.util.function.Consumer;
import java.util.regex.Pattern;

class Borrower {
    Map<String, Integer> declaredOnly;
    Stack<String> neverFilled = new Stack<>();

    void sorts(ArrayList<Integer> items) { items.sort(null); }
    void sortsIndirectly() { Consumer<List<Integer>> sorter = Collections::sort; }
    void ownSort() { new Own().sort(); }
    void makesMap() { Object map = new HashMap<String, Integer>(); }
    int largest() { return max(1, 2); }
    int text() { return "Collections.sort".length(); }
    void fromPackage() { new java.math.BigInteger("1"); }
    public static void main(String[] args) { Collections.sort(new ArrayList<String>()); }

    void stack() { Stack<String> s = new Stack<>(); s.push("a"); }
    void disguised() { List<String> s = new Stack<>(); s.add("a"); }
    void passedOn() { Deque<String> d = new ArrayDeque<>(); d.push("a"); drain(d); }
    void drain(Deque<String> rest) { rest.pop(); }
    void oneEnd() { LinkedList<String> l = new LinkedList<>(); l.add("a"); l.removeLast(); }
    void queue() { LinkedList<String> q = new LinkedList<>(); q.add("a"); q.pop(); }
    void pushedBack() { Deque<String> q = new LinkedList<>(); q.offer("a"); q.push(q.poll()); }
    void list() { List<String> l = new LinkedList<>(); l.add(0, "a"); l.remove(0); }
    void ownStack() { new Own.Stack().push("a"); }
    static class Heir extends Stack<String> { void inherited() { push("a"); } }
}

class Own {
    void sort() {}
    static class Stack { void push(String item) {} }
}
