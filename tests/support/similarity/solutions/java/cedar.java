import java.util.ArrayList;

public class Expression {
    private String text;

    public Expression(String infix) {
        text = infix;
    }

    public ArrayList<String> infixToPostfix() {
        ArrayList<String> postfix = new ArrayList<String>();
        GenericStack<Character> stack = new GenericStack<Character>();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '+':
                case '-':
                    while (!stack.isEmpty() && stack.peek() != '(') {
                        postfix.add(stack.pop().toString());
                    }
                    stack.push(c);
                    break;
                case '*':
                case '/':
                    while (!stack.isEmpty() && (stack.peek() == '*' || stack.peek() == '/')) {
                        postfix.add(stack.pop().toString());
                    }
                    stack.push(c);
                    break;
                case '(':
                    stack.push(c);
                    break;
                case ')':
                    for (char top = stack.pop(); top != '('; top = stack.pop()) postfix.add(top + "");
                    break;
                default:
                    int start = i;
                    while (i + 1 < text.length() && Character.isDigit(text.charAt(i + 1))) i++;
                    postfix.add(text.substring(start, i + 1));
            }
        }
        while (!stack.isEmpty()) {
            postfix.add(stack.pop().toString());
        }
        return postfix;
    }

    public int evaluate() {
        ArrayList<String> postfix = infixToPostfix();
        GenericStack<Integer> stack = new GenericStack<Integer>();
        for (int i = 0; i < postfix.size(); i++) {
            if (postfix.get(i).equals("+")) {
                stack.push(stack.pop() + stack.pop());
            } else if (postfix.get(i).equals("*")) {
                stack.push(stack.pop() * stack.pop());
            } else if (postfix.get(i).equals("-")) {
                stack.push(-stack.pop() + stack.pop());
            } else if (postfix.get(i).equals("/")) {
                int divisor = stack.pop();
                stack.push(stack.pop() / divisor);
            } else {
                stack.push(Integer.parseInt(postfix.get(i)));
            }
        }
        return stack.pop();
    }
}
