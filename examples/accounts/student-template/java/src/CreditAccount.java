public class CreditAccount extends Account {
    public CreditAccount(int limit) {
        super(0);
    }
}
