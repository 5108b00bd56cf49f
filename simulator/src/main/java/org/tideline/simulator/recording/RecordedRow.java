package org.tideline.simulator.recording;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.data.Row;

/** A row as one node received it. */
public record RecordedRow(NodeLog node, int index) implements Recorded {
    @Override
    public int step() {
        return node.rows().steps().getInt(index);
    }

    @Override
    public Object key() {
        return node.steps().key(node.rows().keyIds().getInt(index));
    }

    /** The replay clock when it came. */
    public long arrival() {
        return node.steps().clock(step());
    }

    /** Its event time, or {@link Row#NO_TIME}. */
    public long time() {
        return node.rows().times().get(index);
    }

    /** The position of the input that it came by. */
    public int input() {
        return node.rows().input(index);
    }

    public Row values() {
        return node.rows().values(index);
    }

    /** The node's watermark as the row came in. */
    public long watermark() {
        return node.rows().watermark(index);
    }

    public Fate fate() {
        if (node.rows().tooLate().holds(index)) {
            return Fate.TOO_LATE;
        }
        return node.rows().lateUpdates().holds(index) ? Fate.LATE_UPDATE : Fate.IN_TIME;
    }

    /** The source event that it is, or was made from; none for the result of a window or a timer upstream. */
    public Optional<SourceEvent> origin() {
        return node.rows().isFromEvent(index) ? node.steps().event(step()) : Optional.empty();
    }

    /** The windows that it went into, as they were then. */
    public List<Placement> placements() {
        return node.windows().placementsOf(index);
    }

    /** What another node of the same run received of the same source event. */
    public Optional<RecordedRow> at(NodeLog other) {
        if (other.equals(node)) {
            return Optional.of(this);
        }
        return node.rows().isFromEvent(index)
                ? other.rows().during(step()).stream()
                        .filter(row -> other.rows().isFromEvent(row.index))
                        .findFirst()
                : Optional.empty();
    }

    @Override
    public Optional<RecordedRow> in(Recording other) {
        return origin().flatMap(event -> other.node(event.node()).flatMap(source -> source.eventOnLine(event.line())))
                .flatMap(event -> other.node(node.id()).flatMap(event.row()::at));
    }
}
