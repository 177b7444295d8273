public class Overdrawn extends Exception {
    public Overdrawn(int lacking) {
        super(lacking + " short");
    }
}
