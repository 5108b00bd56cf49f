package org.tideline.cli;

import org.tideline.engine.operator.Sinks;

/** Takes the rows of sinks without a file. Except in a live run they wait for its end, since it may yet start again. */
interface Screen extends Sinks, AutoCloseable {
    /** Prints those that wait. */
    void printTo(Terminal terminal);

    @Override
    default void close() {}
}
