import java.util.ArrayList;
import java.util.StringTokenizer;

/** An infix expression of whole numbers, the operators + - * / and brackets. */
public class Expression {
    /** What an expression without a value evaluates to. Anything but 24 would do. */
    private static final int NO_VALUE = 0;

    private final String infix;

    /** Makes an expression from text without spaces, such as "2*(3+9)". */
    public Expression(String infix) {
        this.infix = infix;
    }

    /** Returns the tokens in postfix order. Throws if the brackets do not pair up. */
    public ArrayList<String> infixToPostfix() {
        ArrayList<String> postfix = new ArrayList<>();
        GenericStack<String> operators = new GenericStack<>();

        for (String token : tokenize()) {
            if (token.equals("(")) {
                operators.push(token);
            } else if (token.equals(")")) {
                while (!operators.peek().equals("(")) {
                    postfix.add(operators.pop());
                }
                operators.pop();
            } else if (isOperator(token)) {
                while (!operators.isEmpty() && goesFirst(operators.peek(), token)) {
                    postfix.add(operators.pop());
                }
                operators.push(token);
            } else {
                postfix.add(token);
            }
        }

        while (!operators.isEmpty()) {
            if (operators.peek().equals("(")) {
                throw new IllegalArgumentException("A bracket is never closed.");
            }
            postfix.add(operators.pop());
        }
        return postfix;
    }

    /** Returns the value, or NO_VALUE if the expression is malformed or divides by zero. Never throws. */
    public int evaluate() {
        try {
            checkOrder(tokenize());
            return evaluatePostfix(infixToPostfix());
        } catch (RuntimeException malformed) {
            return NO_VALUE;
        }
    }

    /** Splits the text at operators and brackets, which are tokens too. What lies between is an operand. */
    private ArrayList<String> tokenize() {
        ArrayList<String> tokens = new ArrayList<>();
        StringTokenizer tokenizer = new StringTokenizer(infix, "+-*/()", true);
        while (tokenizer.hasMoreTokens()) {
            tokens.add(tokenizer.nextToken());
        }
        return tokens;
    }

    private boolean isOperator(String token) {
        return token.equals("+") || token.equals("-") || token.equals("*") || token.equals("/");
    }

    /**
     * Throws unless operands and operators take turns. The postfix cannot show this, because "*2(3+4)" and
     * "2*(3+4)()" both convert to that of "2*(3+4)".
     */
    private void checkOrder(ArrayList<String> tokens) {
        boolean operandIsDue = true;
        for (String next : tokens) {
            boolean beginsOperand = !isOperator(next) && !next.equals(")");
            if (beginsOperand != operandIsDue) {
                throw new IllegalArgumentException(next + " is out of place.");
            }
            operandIsDue = isOperator(next) || next.equals("(");
        }
    }

    /** Whether what waits on the stack must be applied before the operator that has just been read. */
    private boolean goesFirst(String waiting, String incoming) {
        return !waiting.equals("(") && precedence(waiting) >= precedence(incoming);
    }

    private int precedence(String operator) {
        return operator.equals("*") || operator.equals("/") ? 2 : 1;
    }

    /** Throws unless every operator has two operands and exactly one value is left. */
    private int evaluatePostfix(ArrayList<String> postfix) {
        GenericStack<Integer> operands = new GenericStack<>();
        for (String token : postfix) {
            if (isOperator(token)) {
                // The right operand was pushed last, so it comes off first.
                int right = operands.pop();
                int left = operands.pop();
                operands.push(apply(token, left, right));
            } else {
                operands.push(Integer.parseInt(token));
            }
        }
        if (operands.getSize() != 1) {
            throw new IllegalArgumentException("An operator is missing.");
        }
        return operands.pop();
    }

    private int apply(String operator, int left, int right) {
        switch (operator) {
            case "+":
                return left + right;
            case "-":
                return left - right;
            case "*":
                return left * right;
            default:
                // Dividing ints drops the fraction, and throws if the divisor is zero.
                return left / right;
        }
    }
}
