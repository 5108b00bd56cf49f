package org.tideline.engine.operator;

/** The groups of the palette, in order. */
public enum Category {
    SOURCES,
    TRANSFORMS,
    WINDOWS,
    STATE,
    JOINS,
    SINKS
}
