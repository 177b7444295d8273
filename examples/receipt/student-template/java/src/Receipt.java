public class Receipt {
    public static void main(String[] args) throws Exception {
        // The name of the file of prices is args[0].
    }
}
