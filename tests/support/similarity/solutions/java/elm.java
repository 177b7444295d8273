import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Expression {
    private final String infix;

    public Expression(String infix) {
        this.infix = infix;
    }

    private boolean isOperator(String token) {
        return token.length() == 1 && "+-*/".contains(token);
    }

    private boolean goesFirst(String top, String next) {
        return isOperator(top) && !("+-".contains(top) && "*/".contains(next));
    }

    private int calculate(char operator, int left, int right) {
        switch (operator) {
            case '+': return left + right;
            case '-': return left - right;
            case '*': return left * right;
            default: return left / right;
        }
    }

    public List<String> infixToPostfix() {
        GenericStack<String> operators = new GenericStack<>();
        List<String> result = new ArrayList<>();
        StringTokenizer reader = new StringTokenizer("(" + infix + ")", "+-*/()", true);
        while (reader.hasMoreTokens()) {
            String token = reader.nextToken();
            if (isOperator(token)) {
                while (goesFirst(operators.peek(), token)) result.add(operators.pop());
                operators.push(token);
            } else if (token.equals(")")) {
                while (!operators.peek().equals("(")) result.add(operators.pop());
                operators.pop();
            } else if (token.equals("(")) operators.push(token);
            else result.add(token);
        }
        return result;
    }

    public int evaluate() {
        GenericStack<Integer> values = new GenericStack<>();
        for (String token : infixToPostfix()) {
            if (isOperator(token)) {
                int right = values.pop(), left = values.pop();
                values.push(calculate(token.charAt(0), left, right));
            } else values.push(Integer.parseInt(token));
        }
        return values.getSize() == 1 ? values.pop() : -1;
    }
}
