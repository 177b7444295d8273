package fairmark.guest;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Student code calls this static method in place of a library method. A receiver becomes the first parameter. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Replaces {
    Class<?> value();

    /** The library's names for it, where they differ from this method's. */
    String[] named() default {};
}
