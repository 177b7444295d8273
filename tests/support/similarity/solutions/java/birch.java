import java.util.*;
import java.util.function.IntBinaryOperator;

public class Expression {
    static final Map<String, Integer> RANK = Map.of("(", 0, ")", 1, "+", 1, "-", 1, "*", 2, "/", 2);
    static final Map<String, IntBinaryOperator> APPLY =
        Map.of("+", (a, b) -> a + b, "-", (a, b) -> a - b, "*", (a, b) -> a * b, "/", (a, b) -> a / b);
    final String[] tokens;

    public Expression(String infix) {
        tokens = infix.split("(?<=\\D)|(?=\\D)");
    }

    void drain(GenericStack<String> ops, List<String> out, int rank) {
        while (ops.getSize() > 0 && RANK.get(ops.peek()) >= rank) out.add(ops.pop());
    }

    public List<String> infixToPostfix() {
        var out = new LinkedList<String>();
        var ops = new GenericStack<String>();
        Arrays.stream(tokens).forEach(t -> {
            if (!RANK.containsKey(t)) { out.add(t); return; }
            if (RANK.get(t) > 0) drain(ops, out, RANK.get(t));
            if (")".equals(t)) ops.pop(); else ops.push(t);
        });
        drain(ops, out, 0);
        return out;
    }

    public int evaluate() {
        var s = new GenericStack<Integer>();
        infixToPostfix().forEach(t -> {
            int right = APPLY.containsKey(t) ? s.pop() : 0;
            s.push(APPLY.containsKey(t) ? APPLY.get(t).applyAsInt(s.pop(), right) : Integer.valueOf(t));
        });
        return s.peek();
    }
}
