package org.tideline.simulator.recording;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.state.Keys;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.simulator.recording.columns.Series;

/** Writes one node's trace events into its log. */
final class NodeRecorder {
    private final NodeLog log;
    private final Steps steps;
    private final RowKey[] keys;
    private final @Nullable DeedRecorder deeds;
    private final Map<KeyedWindow, Integer> keptWindows = new HashMap<>();

    /** The row that the node is working on, until a watermark, a firing or the next step gives it other work. */
    private @Nullable Row inHand;

    private int inHandStep;
    private int inHandInput;
    private boolean inHandFromEvent;
    private Object partition = Keys.NONE;

    private record KeyedWindow(int keyId, long start, long end) {
        // Starts are multiples of a round size, which the usual sum spreads badly.
        @Override
        public int hashCode() {
            return Long.hashCode((start * 31 + end) * 0x9E3779B97F4A7C15L) + keyId;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof KeyedWindow that && keyId == that.keyId && start == that.start && end == that.end;
        }
    }

    NodeRecorder(NodeLog log) {
        this.log = log;
        steps = log.steps();
        deeds = log.hasDeeds() ? new DeedRecorder(log) : null;
        PlannedNode node = log.planned();
        keys = node.inputs().stream()
                .map(input -> new RowKey(keyed(node, input)))
                .toArray(RowKey[]::new);
    }

    NodeLog log() {
        return log;
    }

    int keptWindows() {
        return keptWindows.size();
    }

    void on(TraceEvent event, int step) {
        if (event instanceof TraceEvent.RowReceived received) {
            receive(received.input(), received.row(), step);
        } else if (event instanceof TraceEvent.RowEmitted emitted) {
            emit(emitted.port(), emitted.row(), step);
        } else if (event instanceof TraceEvent.WatermarkAdvanced advanced) {
            inHand = null;
            log.watermark().set(step, advanced.watermark());
        } else if (event instanceof TraceEvent.EventRead read) {
            log.lines.add(read.line());
            partition = requireNonNullElse(read.partition(), Keys.NONE);
        } else if (event instanceof TraceEvent.InputChanged changed) {
            changeInput(changed, step);
        } else if (event instanceof TraceEvent.IdlenessChanged changed) {
            log.idleness.set(step, changed.idle() ? 1 : 0);
        } else {
            onWindowEvent(event, step);
        }
        if (deeds != null) {
            deeds.on(event, step);
        }
    }

    private void onWindowEvent(TraceEvent event, int step) {
        WindowLog windows = log.windows();
        if (event instanceof TraceEvent.RowAssigned assigned) {
            windows.place(kept(assigned.key(), assigned.window(), step), assigned.afterEnd());
            if (assigned.afterEnd()) {
                log.rows().markLateUpdate();
            }
        } else if (event instanceof TraceEvent.WindowOpened opened) {
            kept(opened.key(), opened.window(), step);
        } else if (event instanceof TraceEvent.WindowFired fired) {
            fire(kept(fired.key(), fired.window(), step), fired.firing(), step);
        } else if (event instanceof TraceEvent.WindowCleared cleared) {
            release(cleared.key(), cleared.window(), window -> windows.clear(step, window));
        } else if (event instanceof TraceEvent.WindowsMerged merge) {
            int merged = kept(merge.key(), merge.merged(), step);
            merge.parts().forEach(span -> release(merge.key(), span, part -> windows.merge(step, part, merged)));
        } else if (event instanceof TraceEvent.RowLate) {
            log.rows().markTooLate();
        } else if (event instanceof TraceEvent.TimerFired) {
            inHand = null;
        }
    }

    private void receive(int input, Row row, int step) {
        log.rows().add(step, input, row.time(), steps.idOf(keys[input].of(row)));
        inHand = row;
        inHandStep = step;
        inHandInput = input;
        inHandFromEvent = log.rows().isFromEvent(log.rows().size() - 1);
    }

    @SuppressWarnings("ReferenceEquality") // The very same row has passed through unchanged.
    private void emit(String port, Row row, int step) {
        PortLog out = log.port(port);
        boolean working = inHand != null && inHandStep == step;
        if (log.isSource() && port.equals(Port.MAIN)) {
            out.add(step, row, true);
            log.rows().add(step, 0, row.time(), steps.idOf(partition));
        } else if (working && row == inHand) {
            out.addPassing(step, inHandInput, inHandFromEvent);
        } else {
            out.add(step, row, working && inHandFromEvent);
        }
    }

    private void fire(int window, Firing firing, int step) {
        inHand = null;
        log.firings().add(step, window, firing);
        if (firing != Firing.EARLY) {
            log.windows().end(step, window);
        }
    }

    private void changeInput(TraceEvent.InputChanged changed, int step) {
        // All are reported in order in the first step, before any changes.
        if (changed.input() == log.inputs.size()) {
            log.inputs.add(new InputLog(
                    changed.name(), new Series(steps.budget, Times.NO_WATERMARK), new Series(steps.budget, 0)));
        }
        InputLog input = log.inputs.get(changed.input());
        input.watermark().set(step, changed.watermark());
        input.idleness().set(step, changed.idle() ? 1 : 0);
    }

    private int kept(Object key, Window window, int step) {
        KeyedWindow name = new KeyedWindow(steps.idOf(key), window.start(), window.end());
        Integer known = keptWindows.get(name);
        if (known != null) {
            return known;
        }
        int opened = log.windows().open(step, name.keyId(), window);
        keptWindows.put(name, opened);
        return opened;
    }

    private void release(Object key, Window window, IntConsumer then) {
        Integer known = keptWindows.remove(new KeyedWindow(steps.idOf(key), window.start(), window.end()));
        if (known != null) {
            then.accept(known);
        }
    }

    /** The rows of a key-by are shown under the key that it gives them. */
    private static StreamShape keyed(PlannedNode node, StreamShape input) {
        List<String> given = node.blueprint().outputs().stream()
                .findFirst()
                .map(StreamShape::key)
                .orElse(List.of());
        return given.isEmpty() || node.inputs().size() > 1 ? input : input.withKey(given);
    }
}
