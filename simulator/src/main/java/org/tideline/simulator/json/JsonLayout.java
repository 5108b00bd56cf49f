package org.tideline.simulator.json;

/** How a text holds its JSON objects. */
public enum JsonLayout {
    /** One on each line. */
    LINES,
    /** In an array, or one after another, on any number of lines. */
    DOCUMENT,
    /** One on each line, after what Kafka's console consumer prints about it. */
    CONSOLE_DUMP
}
