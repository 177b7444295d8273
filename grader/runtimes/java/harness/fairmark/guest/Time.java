package fairmark.guest;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;

/** The ways of asking the time. */
public final class Time {
    private Time() {}

    @SuppressWarnings("deprecation")
    public static class Today extends Date {
        public Today() { super(currentTimeMillis()); }
        public Today(long time) { super(time); }
        public Today(String text) { super(text); }
        public Today(int year, int month, int day) { super(year, month, day); }
        public Today(int year, int month, int day, int h, int m) { super(year, month, day, h, m); }
        public Today(int year, int month, int day, int h, int m, int s) { super(year, month, day, h, m, s); }
    }

    @Replaces(System.class)
    public static long currentTimeMillis() {
        return World.current.clock.read();
    }

    @Replaces(System.class)
    public static long nanoTime() {
        return currentTimeMillis() * 1_000_000;
    }

    @Replaces(value = Instant.class, named = "now")
    public static Instant instant() {
        return Instant.ofEpochMilli(currentTimeMillis());
    }

    @Replaces(value = LocalDateTime.class, named = "now")
    public static LocalDateTime dateTime() {
        return LocalDateTime.ofInstant(instant(), ZoneOffset.UTC);
    }

    @Replaces(value = LocalTime.class, named = "now")
    public static LocalTime time() {
        return dateTime().toLocalTime();
    }

    @Replaces(value = Calendar.class, named = "getInstance")
    public static Calendar calendar() {
        return new Calendar.Builder().setInstant(currentTimeMillis()).build();
    }
}
