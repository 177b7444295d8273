package fairmark.runner;

import fairmark.wire.Json;
import java.lang.reflect.*;
import java.util.*;

/** A call's arguments for one method's parameters, and how well they suit it beside its other overloads. */
final class Arguments {

    final Executable method;
    private final Call call;
    private final ClassLoader loader;
    private final Type[] types;
    private final List<Object> args;
    private final boolean gathersRest;
    private final Conversion trial;
    private Object[] converted;
    private int asInSignature;

    Arguments(Executable method, Call call, ClassLoader loader) throws Members.Thrown {
        this.method = method;
        this.call = call;
        this.loader = loader;
        List<Object> given = call.given;
        Class<?>[] erased = method.getParameterTypes();
        // Reading generic types is slow, and a number or a text seldom needs them.
        boolean isGeneric = false;
        for (Object arg : given) isGeneric |= arg instanceof List || arg instanceof Record;
        for (Class<?> type : erased) isGeneric |= type == Optional.class;
        types = isGeneric ? method.getGenericParameterTypes() : erased;
        gathersRest = method.isVarArgs() && given.size() >= types.length - 1 && !endsInArray(given, types.length);
        args = gathersRest ? new ArrayList<>(given.subList(0, types.length - 1)) : given;
        if (gathersRest) args.add(given.subList(types.length - 1, given.size()));

        trial = new Conversion(loader, false);
        if (gathersRest) trial.costing(10, null);
        if (args.size() != types.length || types.length != erased.length) trial.impossible();
        converted = convert(trial);
        for (int index = 0; index < erased.length && erased.length == call.signature.size(); index++) {
            if (erased[index].getSimpleName().equals(Types.erasedName(call.signature.get(index)))) asInSignature++;
        }
    }

    private static boolean endsInArray(List<Object> given, int count) {
        return given.size() == count && given.get(count - 1) instanceof List;
    }

    boolean fitsBetterThan(Arguments other) {
        if (!trial.isPossible || other == null) return trial.isPossible;
        return asInSignature != other.asInSignature ? asInSignature > other.asInSignature : trial.cost < other.trial.cost;
    }

    /** Only the overload that is chosen has the student's constructors run for it. Null if it does not fit after all. */
    Object[] build() throws Members.Thrown {
        Conversion real = trial.leftInstancesOut ? new Conversion(loader, true) : trial;
        if (real != trial) converted = convert(real);
        return real.isPossible ? converted : null;
    }

    /** As the request listed them, with those of a varargs parameter one by one. */
    List<Object> passed() {
        List<Object> passed = new ArrayList<>(Arrays.asList(converted));
        if (gathersRest) {
            Object rest = passed.remove(converted.length - 1);
            for (int index = 0; index < Array.getLength(rest); index++) passed.add(Array.get(rest, index));
        }
        return passed;
    }

    private Object[] convert(Conversion conversion) throws Members.Thrown {
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length && conversion.isPossible; index++) {
            Json hint = call.signature.size() == types.length ? call.signature.get(index) : null;
            values[index] = conversion.convert(args.get(index), types[index], hint);
        }
        return values;
    }
}
