public class Overdrawn extends Exception {}
