package fairmark.guest;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Student code calls this static method in place of a library method. A receiver becomes the first parameter. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Replaces {
    Class<?> value();

    /** For a receiver that Java 17 lacks: how its binary name starts. `value` is then a supertype of it. */
    String owner() default "";

    /** False where the replacement calls the method itself, which from an override's super call would never end. */
    boolean evenForSuper() default true;

    /** The library's names for it, where they differ from this method's. */
    String[] named() default {};
}
