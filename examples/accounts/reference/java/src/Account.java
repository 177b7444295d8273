public class Account {
    private int balance;

    public Account(int balance) {
        this.balance = balance;
    }

    public int getBalance() {
        return balance;
    }

    public void pay(Account other, int amount) throws Overdrawn {
        if (amount < 1) throw new IllegalArgumentException("The amount must be positive");
        if (amount > available()) throw new Overdrawn(amount - available());
        balance -= amount;
        other.balance += amount;
    }

    /** The most that this account can pay now. */
    protected int available() {
        return balance;
    }
}
