package org.tideline.engine.data;

import java.util.Locale;

/** A named, typed column. */
public record Field(String name, Type type) {
    /** The name as it is compared when no exact match is found: without case and surrounding spaces. */
    public static String loose(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return name + " " + type;
    }
}
