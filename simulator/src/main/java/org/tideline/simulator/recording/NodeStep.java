package org.tideline.simulator.recording;

import java.util.List;
import java.util.OptionalLong;

/** What one node did in one step. {@link Steps#event} gives the event that began the step. */
public record NodeStep(NodeLog node, int step) {
    public List<RecordedRow> rows() {
        return node.rows().during(step);
    }

    public List<RecordedFiring> firings() {
        return node.firings().during(step);
    }

    public List<RecordedWindow> cleared() {
        return node.windows().clearedDuring(step);
    }

    /** The node's new watermark, if it rose. */
    public OptionalLong watermark() {
        return node.watermark().steps().holds(step)
                ? OptionalLong.of(node.watermark().at(step))
                : OptionalLong.empty();
    }

    /** Whether it went idle or came back; {@link NodeLog#isIdle} says which. */
    public boolean changedIdleness() {
        return node.isIdle(step) != node.isIdle(step - 1);
    }

    /** The inputs or partitions that went idle or came back. */
    public List<InputLog> inputsChangingIdleness() {
        return node.inputs().stream()
                .filter(input -> input.isIdle(step) != input.isIdle(step - 1))
                .toList();
    }

    boolean didAnything() {
        return !rows().isEmpty()
                || !firings().isEmpty()
                || !cleared().isEmpty()
                || watermark().isPresent()
                || changedIdleness()
                || !inputsChangingIdleness().isEmpty();
    }
}
