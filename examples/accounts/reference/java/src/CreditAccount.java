public class CreditAccount extends Account {
    private final int limit;

    public CreditAccount(int limit) {
        super(0);
        this.limit = limit;
    }

    @Override
    protected int available() {
        return super.available() + limit;
    }
}
