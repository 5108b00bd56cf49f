package org.tideline.engine.parameter;

import java.util.function.Supplier;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;

/** A fault in one property. Its path may go on into the value, as {@code aggregates.total} does. */
public final class PropertyException extends TidelineException {
    private final String path;

    public PropertyException(String path, Message message) {
        super(message);
        this.path = path;
    }

    private PropertyException(String path, TidelineException cause) {
        super(cause.message(), cause);
        this.path = path;
    }

    /** Does the work, and lays any fault that names no property yet on this one. */
    public static <T> T blame(String path, Supplier<T> work) {
        try {
            return work.get();
        } catch (PropertyException e) {
            throw e;
        } catch (TidelineException e) {
            throw new PropertyException(path, e);
        }
    }

    /** Does work on the value at this path, so that the path of any fault in it starts here. */
    public static <T> T within(String path, Supplier<T> work) {
        try {
            return work.get();
        } catch (PropertyException e) {
            throw new PropertyException(path + "." + e.path, e);
        } catch (TidelineException e) {
            throw new PropertyException(path, e);
        }
    }

    public String path() {
        return path;
    }
}
