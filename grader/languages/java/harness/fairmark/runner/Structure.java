package fairmark.runner;

import fairmark.guest.Steps;
import fairmark.guest.Watch;
import fairmark.guest.World;
import fairmark.wire.Json;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.BaseStream;

/** Shows one value with all that it holds. */
final class Structure {

    private static final int MAX_DEPTH = 1000;

    private final Values values;
    private final long take;
    /** The objects on the way from the value to the part being shown. */
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
    private Object withoutText;

    Structure(Values values, long take) {
        this.values = values;
        this.take = take;
    }

    /** What a future gives, once the threads and timers have run. Anything else is itself. */
    static Object settled(Object value) throws Members.Thrown {
        if (!(value instanceof Future<?> future)) return value;
        World.current.clock.settle(future::isDone);
        try {
            return settled(future.get());
        } catch (ExecutionException failure) {
            throw new Members.Thrown(failure.getCause());
        } catch (InterruptedException | CancellationException failure) {
            throw new Members.Thrown(failure);
        }
    }

    /** `mayUseUp` allows reading an iterator, which one in an object's field, or an argument, must be spared. */
    Object show(Object value, boolean mayUseUp) throws Members.Thrown {
        boolean isPlain = value instanceof String || value instanceof Boolean || value instanceof Character;
        if (value == null || value == Watch.NOTHING || isPlain || (value instanceof Number && !isOwn(value))) return values.plain(value);
        values.spend(1);
        if (value instanceof Enum<?> member) {
            return Json.of("tag", "enum").with("className", member.getDeclaringClass().getSimpleName()).with("name", member.name());
        }
        if (!open.add(value)) return values.reference(value, null);
        if (open.size() > MAX_DEPTH) throw Steps.halt("output-limit", "a result that is nested more than " + MAX_DEPTH + " deep");
        Object shown = showParts(value, mayUseUp);
        open.remove(value);
        return shown;
    }

    /** Without its own toString, which may have effects. */
    Object showNew(Object object) throws Members.Thrown {
        withoutText = object;
        return show(object, false);
    }

    private Object showParts(Object value, boolean mayUseUp) throws Members.Thrown {
        if (value instanceof Optional<?> maybe) return show(maybe.orElse(null), mayUseUp);
        if (value instanceof OptionalInt maybe) return maybe.isPresent() ? values.plain(maybe.getAsInt()) : null;
        if (value instanceof OptionalLong maybe) return maybe.isPresent() ? values.plain(maybe.getAsLong()) : null;
        if (value instanceof OptionalDouble maybe) return maybe.isPresent() ? values.plain(maybe.getAsDouble()) : null;
        if (value instanceof Future && mayUseUp) return show(settled(value), true);
        if (value instanceof Set<?> set) return Json.of("tag", "set").with("items", list(set.iterator(), Long.MAX_VALUE, mayUseUp));
        if (value instanceof Collection<?> items) return list(items.iterator(), isOwn(value) ? take : Long.MAX_VALUE, mayUseUp);
        if (value instanceof Map<?, ?> map) {
            List<Object> entries = new ArrayList<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) entries.add(pair(entry, mayUseUp));
            return Json.of("tag", "map").with("entries", entries);
        }
        if (value instanceof Map.Entry<?, ?> entry && !isOwn(value)) return pair(entry, mayUseUp);
        if (value.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            for (int index = 0; index < Array.getLength(value); index++) items.add(show(Array.get(value, index), mayUseUp));
            return items;
        }
        Iterator<?> once = mayUseUp ? onceOver(value) : null;
        if (once != null) return list(once, take, true);

        // A path yields its parts, which are paths again.
        boolean yields = value instanceof Iterable && !(value instanceof Iterator) && !(value instanceof Path);
        boolean isNamed = isOwn(value) && !value.getClass().isAnonymousClass() && !value.getClass().isSynthetic();
        if (yields && !isNamed) return list(((Iterable<?>) value).iterator(), take, mayUseUp);
        Json object = withProperties(values.reference(value, value == withoutText ? null : values.textOf(value)), value);
        return yields ? object.with("items", list(((Iterable<?>) value).iterator(), take, mayUseUp)) : object;
    }

    private Json withProperties(Json reference, Object object) throws Members.Thrown {
        if (!isOwn(object) || object.getClass().isSynthetic()) return reference;
        List<Object> properties = new ArrayList<>();
        for (Field field : Members.instanceFields(object.getClass())) {
            properties.add(Arrays.asList(field.getName(), show(Members.read(field, object), false)));
        }
        return reference.with("properties", properties);
    }

    private List<Object> pair(Map.Entry<?, ?> entry, boolean mayUseUp) throws Members.Thrown {
        return Arrays.asList(show(entry.getKey(), mayUseUp), show(entry.getValue(), mayUseUp));
    }

    private List<Object> list(Iterator<?> items, long most, boolean mayUseUp) throws Members.Thrown {
        if (items == null) throw new NullPointerException("iterator() returned null");
        List<Object> shown = new ArrayList<>();
        while (shown.size() < most && items.hasNext()) shown.add(show(items.next(), mayUseUp));
        return shown;
    }

    /** For what can be read only once. Otherwise null. */
    static Iterator<?> onceOver(Object value) {
        if (value instanceof Enumeration<?> enumeration) return enumeration.asIterator();
        if (value instanceof BaseStream<?, ?> stream) return stream.iterator();
        return value instanceof Iterator<?> iterator ? iterator : null;
    }

    private static boolean isOwn(Object value) {
        return value.getClass().getClassLoader() instanceof SessionLoader;
    }
}
