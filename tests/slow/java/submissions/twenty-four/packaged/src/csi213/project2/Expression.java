package csi213.project2;

import com.sun.org.apache.xpath.internal.operations.Number;
import csi213.adt.*;
import java.util.LinkedList;
import java.util.Stack;
import java.util.StringTokenizer;

/** Sample student: a generic, package-private class that keeps its tokens in a queue and prints as it goes. */
class Expression<T> {
    private String infix;

    Expression(String infix) {
        this.infix = infix;
    }

    LinkedList<String> infixToPostfix() throws StackException {
        LinkedList<String> postfix = new LinkedList<>();
        GenericStack<Character> operators = new GenericStack<>();
        StringTokenizer tokens = new StringTokenizer(infix, "+-*/() ", true);
        while (tokens.hasMoreTokens()) {
            String token = tokens.nextToken();
            char c = token.charAt(0);
            if (Character.isDigit(c)) postfix.add(token);
            else if (c == '(') operators.push(c);
            else if (c == ')') {
                while (operators.peek() != '(') postfix.add("" + operators.pop());
                operators.pop();
            } else if (c != ' ') {
                while (!operators.isEmpty() && rank(operators.peek()) >= rank(c)) postfix.add("" + operators.pop());
                operators.push(c);
            }
        }
        while (operators.size() > 0) postfix.add("" + operators.pop());
        System.out.println("postfix: " + postfix);
        return postfix;
    }

    double evaluate() {
        try {
            GenericStack<Integer> values = new GenericStack<>();
            for (LinkedList<String> queue = infixToPostfix(); !queue.isEmpty(); ) {
                String token = queue.pop();
                if (Character.isDigit(token.charAt(0))) {
                    values.push(Integer.valueOf(token));
                    continue;
                }
                int right = values.pop(), left = values.pop();
                switch (token) {
                    case "+": values.push(left + right); break;
                    case "-": values.push(left - right); break;
                    case "*": values.push(left * right); break;
                    case "/": values.push(left / right); break;
                    default: throw new StackException();
                }
            }
            if (values.size() != 1) throw new StackException();
            return values.pop();
        } catch (Exception e) {
            javax.swing.JOptionPane.showMessageDialog(null, "That is no expression");
            return -1;
        }
    }

    private static int rank(char operator) {
        return operator == '(' ? 0 : operator == '+' || operator == '-' ? 1 : 2;
    }
}
