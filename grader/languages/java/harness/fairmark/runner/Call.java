package fairmark.runner;

import fairmark.wire.Json;
import java.util.List;

/** The arguments of one call, as the request gave them and as they were passed. */
final class Call {

    final List<Object> given;
    /** The reference's parameter types, or none. */
    final List<Json> signature;
    /** Runs once the arguments are built. May be null. */
    Runnable onStart;
    /** Null until an overload has been chosen. */
    Arguments chosen;

    Call(List<Object> given, List<Json> signature) {
        this.given = given;
        this.signature = signature;
    }
}
