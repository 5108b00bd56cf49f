package org.tideline.cli;

import org.tideline.engine.operator.Sinks;

/** Holds the rows of sinks without a file until the run has ended, since a source may yet make it start again. */
interface Screen extends Sinks, AutoCloseable {
    void printTo(Terminal terminal);

    @Override
    default void close() {}
}
