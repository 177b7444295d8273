package fairmark.guest;

import java.time.*;
import java.util.*;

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

    public static class Gregorian extends GregorianCalendar {
        public Gregorian() { this(TimeZone.getDefault()); }
        public Gregorian(TimeZone zone) { this(zone, Locale.getDefault()); }
        public Gregorian(Locale locale) { this(TimeZone.getDefault(), locale); }
        public Gregorian(TimeZone zone, Locale locale) { super(zone, locale); setTimeInMillis(currentTimeMillis()); }
        public Gregorian(int year, int month, int day) { super(year, month, day); }
        public Gregorian(int year, int month, int day, int h, int m) { super(year, month, day, h, m); }
        public Gregorian(int year, int month, int day, int h, int m, int s) { super(year, month, day, h, m, s); }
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
        return zoned().toLocalDateTime();
    }

    @Replaces(value = LocalTime.class, named = "now")
    public static LocalTime time() {
        return dateTime().toLocalTime();
    }

    @Replaces(value = LocalDate.class, named = "now")
    public static LocalDate date() {
        return zoned().toLocalDate();
    }

    @Replaces(value = Year.class, named = "now")
    public static Year year() {
        return Year.from(zoned());
    }

    @Replaces(value = OffsetDateTime.class, named = "now")
    public static OffsetDateTime withOffset() {
        return zoned().toOffsetDateTime();
    }

    @Replaces(value = ZonedDateTime.class, named = "now")
    public static ZonedDateTime zoned() {
        return zoned(ZoneId.systemDefault());
    }

    @Replaces(value = ZonedDateTime.class, named = "now")
    public static ZonedDateTime zoned(ZoneId zone) {
        return instant().atZone(zone);
    }

    @Replaces(value = Calendar.class, named = "getInstance")
    public static Calendar calendar() {
        return new Calendar.Builder().setInstant(currentTimeMillis()).build();
    }
}
