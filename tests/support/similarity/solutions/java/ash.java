import java.util.ArrayList;
import java.util.List;

public class Expression {
    private String infix;

    public Expression(String infix) {
        this.infix = infix;
    }

    private List<String> splitInput() {
        List<String> pieces = new ArrayList<>();
        String digits = "";
        for (char symbol : infix.toCharArray()) {
            if (symbol >= '0' && symbol <= '9') {
                digits += symbol;
                continue;
            }
            if (!digits.isEmpty()) pieces.add(digits);
            digits = "";
            pieces.add("" + symbol);
        }
        if (!digits.isEmpty()) pieces.add(digits);
        return pieces;
    }

    private int strength(String symbol) {
        if (symbol.equals("*") || symbol.equals("/")) return 2;
        if (symbol.equals("+") || symbol.equals("-")) return 1;
        return 0;
    }

    public List<String> infixToPostfix() {
        GenericStack<String> waiting = new GenericStack<>();
        List<String> ordered = new ArrayList<>();
        for (String piece : splitInput()) {
            if (piece.equals("(")) {
                waiting.push(piece);
            } else if (piece.equals(")")) {
                while (!waiting.peek().equals("(")) ordered.add(waiting.pop());
                waiting.pop();
            } else if (strength(piece) > 0) {
                while (!waiting.isEmpty() && strength(waiting.peek()) >= strength(piece)) ordered.add(waiting.pop());
                waiting.push(piece);
            } else {
                ordered.add(piece);
            }
        }
        while (!waiting.isEmpty()) ordered.add(waiting.pop());
        return ordered;
    }

    public int evaluate() {
        GenericStack<Integer> numbers = new GenericStack<>();
        for (String piece : infixToPostfix()) {
            if (strength(piece) == 0) {
                numbers.push(Integer.parseInt(piece));
                continue;
            }
            int second = numbers.pop();
            int first = numbers.pop();
            if (piece.equals("+")) numbers.push(first + second);
            if (piece.equals("-")) numbers.push(first - second);
            if (piece.equals("*")) numbers.push(first * second);
            if (piece.equals("/")) numbers.push(first / second);
        }
        return numbers.pop();
    }
}
