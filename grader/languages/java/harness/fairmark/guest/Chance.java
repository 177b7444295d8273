package fairmark.guest;

import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Randomness that follows the session's seed. Each generator gets a stream of its own. */
public final class Chance {

    private Chance() {}

    public static class Generator extends Random {

        public Generator() {
            this(World.current.seeds.nextLong());
        }

        public Generator(long seed) {
            super(seed);
        }

        /** A fixed seed stays fixed. A time is replaced: its neighbours give nearly the same numbers. */
        @Override
        public void setSeed(long seed) {
            super.setSeed(World.current.clock.wasJustRead(seed) ? World.current.seeds.nextLong() : seed);
        }
    }

    public static class SecureGenerator extends SecureRandom {

        private final Random stream = new Generator();

        public SecureGenerator() {}

        public SecureGenerator(byte[] extraSeed) {}

        @Override
        public void nextBytes(byte[] bytes) {
            stream.nextBytes(bytes);
        }
    }

    /** An object's hash code, given the one that it has so far. Zero is none. */
    public static int hash(int current) {
        return current != 0 ? current : World.current.hashes.nextInt(1, Integer.MAX_VALUE);
    }

    @Replaces(Math.class)
    public static double random() {
        return World.current.shared.nextDouble();
    }

    @Replaces(value = StrictMath.class, named = "random")
    public static double strictRandom() {
        return random();
    }

    @Replaces(Collections.class)
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, World.current.shared);
    }

    @Replaces(Collections.class)
    public static void shuffle(List<?> list, Random random) {
        Collections.shuffle(list, random instanceof ThreadLocalRandom ? World.current.shared : random);
    }

    @Replaces(SecureRandom.class)
    public static SecureRandom getInstanceStrong() {
        return new SecureGenerator();
    }

    @Replaces(RandomGenerator.class)
    public static RandomGenerator getDefault() {
        return new Generator();
    }

    @Replaces(UUID.class)
    public static UUID randomUUID() {
        return new UUID(World.current.shared.nextLong(), World.current.shared.nextLong());
    }

    // ThreadLocalRandom cannot be extended or seeded, so the calls on any generator are looked at.

    @Replaces(Random.class)
    public static int nextInt(Random random) {
        return seeded(random).nextInt();
    }

    @Replaces(Random.class)
    public static int nextInt(Random random, int bound) {
        return seeded(random).nextInt(bound);
    }

    @Replaces(Random.class)
    public static int nextInt(Random random, int origin, int bound) {
        return seeded(random).nextInt(origin, bound);
    }

    @Replaces(Random.class)
    public static long nextLong(Random random) {
        return seeded(random).nextLong();
    }

    @Replaces(Random.class)
    public static double nextDouble(Random random) {
        return seeded(random).nextDouble();
    }

    @Replaces(Random.class)
    public static float nextFloat(Random random) {
        return seeded(random).nextFloat();
    }

    @Replaces(Random.class)
    public static boolean nextBoolean(Random random) {
        return seeded(random).nextBoolean();
    }

    @Replaces(Random.class)
    public static IntStream ints(Random random, int origin, int bound) {
        return seeded(random).ints(origin, bound).peek(value -> Steps.step());
    }

    @Replaces(Random.class)
    public static IntStream ints(Random random, long count, int origin, int bound) {
        return seeded(random).ints(count, origin, bound);
    }

    private static Random seeded(Random random) {
        if (random == null) throw new NullPointerException("the Random is null");
        return random instanceof ThreadLocalRandom ? World.current.shared : random;
    }
}
