public class Account {
    public Account(int balance) {}

    public int getBalance() {
        throw new UnsupportedOperationException("Not written yet");
    }

    public void pay(Account other, int amount) throws Overdrawn {}
}
