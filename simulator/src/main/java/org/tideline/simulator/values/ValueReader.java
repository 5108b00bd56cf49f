package org.tideline.simulator.values;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;

/** Reads the values of one field, or of one part of it, as its type. For one thread. */
sealed interface ValueReader permits ScalarReader, ArrayReader, ObjectReader {
    /**
     * From a value as {@link Json} reads it. One that needs a wider type gives NULL, and a lesson.
     *
     * @throws TidelineException if it does not fit
     */
    @Nullable
    Object read(Object json);

    /** The type, widened by the lessons since the last call. */
    Type takeLearntType();
}
