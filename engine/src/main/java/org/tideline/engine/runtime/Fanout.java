package org.tideline.engine.runtime;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Calm;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Relay;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.trace.TraceListener;

/** A port, which hands each row to the nodes that are wired to it, in file order. */
final class Fanout implements Output {
    private final String node;
    private final String port;
    private final @Nullable TraceListener listener;
    private Wire[] wires = {};
    private boolean wired;

    Fanout(String node, String port, @Nullable TraceListener listener) {
        this.node = node;
        this.port = port;
        this.listener = listener;
    }

    void add(Wire wire) {
        wires = wire.appendedTo(wires);
        wired = true;
    }

    /** Wires it straight to what lies behind any {@link Relay}. The order in which nodes get a row stays. */
    void skipRelays() {
        wires = pastRelays().toArray(Wire[]::new);
    }

    private Stream<Wire> pastRelays() {
        return Arrays.stream(wires)
                .flatMap(wire -> wire.receiver().operator() instanceof Relay
                        ? wire.receiver().output(Port.MAIN).pastRelays()
                        : Stream.of(wire));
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
            wire.receiver().foresight.foresee(wire.input(), rows);
        }
    }

    @Override
    public Calm calm() {
        Calm calm = Calm.ALWAYS;
        for (Wire wire : wires) {
            calm = calm.and(wire.receiver().calm());
        }
        return calm;
    }

    @Override
    public void emit(Stretch rows) {
        for (Wire wire : wires) {
            wire.receiver().receiveStretch(wire.input(), rows);
        }
    }

    @Override
    public boolean isWired() {
        return wired;
    }
}
