package org.tideline.flink.data;

import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that cannot be serialised, such as a compiled expression, and so is made again wherever it is sent. */
public final class Lazy<T> implements Serializable {
    private final Recipe<T> recipe;
    private transient @Nullable T value;

    /** Makes the value. */
    @FunctionalInterface
    public interface Recipe<T> extends Supplier<T>, Serializable {}

    public Lazy(Recipe<T> recipe) {
        this.recipe = recipe;
    }

    public T get() {
        if (value == null) {
            value = recipe.get();
        }
        return value;
    }
}
