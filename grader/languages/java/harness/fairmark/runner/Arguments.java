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
    private final Object[] tried;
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
        boolean endsInArray = given.size() == types.length && !given.isEmpty() && given.get(given.size() - 1) instanceof List;
        gathersRest = method.isVarArgs() && given.size() >= types.length - 1 && !endsInArray;
        args = gathersRest ? new ArrayList<>(given.subList(0, types.length - 1)) : given;
        if (gathersRest) args.add(given.subList(types.length - 1, given.size()));

        trial = new Conversion(loader, false);
        if (gathersRest) trial.costing(10, null);
        if (args.size() != types.length || types.length != erased.length) trial.impossible();
        tried = convert(trial);
        for (int index = 0; index < erased.length && erased.length == call.signature.size(); index++) {
            if (erased[index].getSimpleName().equals(Types.erasedName(call.signature.get(index)))) asInSignature++;
        }
    }

    boolean fitsBetterThan(Arguments other) {
        if (!trial.isPossible || other == null) return trial.isPossible;
        return asInSignature != other.asInSignature ? asInSignature > other.asInSignature : trial.cost < other.trial.cost;
    }

    /** Only the overload that is chosen has the student's constructors run for it. Null if it does not fit after all. */
    Object[] build() throws Members.Thrown {
        Conversion real = trial.leftInstancesOut ? new Conversion(loader, true) : trial;
        Object[] built = real == trial ? tried : convert(real);
        if (!real.isPossible) return null;
        call.passed = new ArrayList<>(Arrays.asList(built));
        if (gathersRest) {
            Object rest = call.passed.remove(built.length - 1);
            for (int index = 0; index < Array.getLength(rest); index++) call.passed.add(Array.get(rest, index));
        }
        return built;
    }

    private Object[] convert(Conversion conversion) throws Members.Thrown {
        Object[] converted = new Object[types.length];
        for (int index = 0; index < types.length && conversion.isPossible; index++) {
            Json hint = call.signature.size() == types.length ? call.signature.get(index) : null;
            converted[index] = conversion.convert(args.get(index), types[index], hint);
        }
        return converted;
    }
}
