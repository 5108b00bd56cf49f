package org.tideline.simulator.recording;

import java.util.BitSet;
import java.util.List;
import org.tideline.engine.data.Row;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;

/** The rows that a node received, in order. For a source they are the events that it read. */
public final class RowLog {
    private final NodeLog node;
    private final List<PortLog> ports;
    private final Column steps;
    private final Column inputs;
    private final Column places;
    private final Column times;
    private final Column keyIds;
    private final Column watermarks;
    private final Column tooLate;
    private final Column lateUpdates;
    private final BitSet keysSeen = new BitSet();
    private final Column firstOfEachKey;

    RowLog(NodeLog node, List<PortLog> ports, Budget budget) {
        this.node = node;
        this.ports = ports;
        steps = new Column(budget);
        inputs = new Column(budget);
        places = new Column(budget);
        times = new Column(budget);
        keyIds = new Column(budget);
        watermarks = new Column(budget);
        tooLate = new Column(budget);
        lateUpdates = new Column(budget);
        firstOfEachKey = new Column(budget);
    }

    public int size() {
        return steps.size();
    }

    public RecordedRow get(int index) {
        return new RecordedRow(node, index);
    }

    public List<RecordedRow> during(int step) {
        return steps.rangeOf(step).map(this::get);
    }

    public List<RecordedRow> upTo(int step) {
        return Range.upTo(steps.countUpTo(step)).map(this::get);
    }

    /** The rows that had been too late when this step was over. */
    public List<RecordedRow> tooLateUpTo(int step) {
        return Range.upTo(tooLate.countUpTo(steps.countUpTo(step) - 1L)).map(late -> get(tooLate.getInt(late)));
    }

    /** The keys (for a source, the partitions) that had been seen when this step was over, oldest first. */
    public List<Object> keysUpTo(int step) {
        return Range.upTo(firstOfEachKey.countUpTo(steps.countUpTo(step) - 1L))
                .map(key -> get(firstOfEachKey.getInt(key)).key());
    }

    /** The ports that the rows came from, one for each input. */
    public List<PortLog> ports() {
        return ports;
    }

    public Column steps() {
        return steps;
    }

    /** The event time of each row, or {@link Row#NO_TIME}. */
    public Column times() {
        return times;
    }

    /** See {@link Steps#key}. */
    public Column keyIds() {
        return keyIds;
    }

    /** The places of the rows that were too late. */
    public Column tooLate() {
        return tooLate;
    }

    /** The places of the rows that went into a window after its end. */
    public Column lateUpdates() {
        return lateUpdates;
    }

    int input(int index) {
        return inputs.getInt(index);
    }

    Row values(int index) {
        return ports.get(input(index)).row(places.getInt(index));
    }

    boolean isFromEvent(int index) {
        return ports.get(input(index)).isFromEvent(places.getInt(index));
    }

    long watermark(int index) {
        return watermarks.get(index);
    }

    void add(int step, int input, long time, int keyId) {
        if (!keysSeen.get(keyId)) {
            keysSeen.set(keyId);
            firstOfEachKey.add(size());
        }
        steps.add(step);
        inputs.add(input);
        places.add(ports.get(input).size() - 1L);
        times.add(time);
        keyIds.add(keyId);
        watermarks.add(node.watermark().latest());
    }

    void markTooLate() {
        tooLate.add(size() - 1L);
    }

    void markLateUpdate() {
        if (lateUpdates.size() == 0 || lateUpdates.get(lateUpdates.size() - 1) != size() - 1) {
            lateUpdates.add(size() - 1L);
        }
    }
}
