package boggle;

/** Makes a new generator for every roll. */
class Random {
    static int below(int bound) {
        return new java.util.Random().nextInt(bound);
    }
}
