import java.util.ArrayList;

public class Expression {
    public Expression(String infix) {
        // TODO: keep the text for the two methods below.
    }

    public ArrayList<String> infixToPostfix() {
        throw new UnsupportedOperationException("infixToPostfix is not written yet.");
    }

    public int evaluate() {
        throw new UnsupportedOperationException("evaluate is not written yet.");
    }
}
