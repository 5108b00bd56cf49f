package org.tideline.engine.runtime;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.trace.TraceListener;

/** A port, which hands each row to the nodes that are wired to it, in file order. */
final class Fanout implements Output {
    private final String node;
    private final String port;
    private final @Nullable TraceListener listener;
    private Wire[] wires = {};

    Fanout(String node, String port, @Nullable TraceListener listener) {
        this.node = node;
        this.port = port;
        this.listener = listener;
    }

    void add(Wire wire) {
        wires = wire.appendedTo(wires);
    }

    @Override
    public void emit(Row row) {
        if (listener != null) {
            listener.on(new TraceEvent.RowEmitted(node, port, row));
        }
        for (Wire wire : wires) {
            wire.receiver().receiveRow(wire.input(), row);
        }
    }

    @Override
    public void foretell(Upcoming rows) {
        for (Wire wire : wires) {
            wire.receiver().operator().foresee(wire.input(), rows);
        }
    }

    @Override
    public boolean isWired() {
        return wires.length > 0;
    }
}
