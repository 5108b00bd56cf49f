package org.tideline.simulator.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.tideline.engine.operator.Sinks;

/** Takes the rows of all sinks. It keeps a stretch of them, and of all a digest by which two runs are compared. */
final class Outcome implements Sinks {
    private final long until;
    private final int most;
    private final Deque<Crash.SinkRow> kept = new ArrayDeque<>();
    private long count;
    private long digest;

    /** Keeps the last {@code most} rows before row number {@code until}, which counts from 0. */
    Outcome(long until, int most) {
        this.until = until;
        this.most = most;
    }

    @Override
    public RowWriter open(Target target) {
        return (at, row) -> {
            digest = digest * 1_000_003
                    + Objects.hash(target.node(), at, row.change().symbol(), row.values());
            if (count < until) {
                kept.addLast(new Crash.SinkRow(count, target.node(), at, row.copy()));
                if (kept.size() > most) {
                    kept.removeFirst();
                }
            }
            count++;
        };
    }

    List<Crash.SinkRow> kept() {
        return List.copyOf(kept);
    }

    long count() {
        return count;
    }

    boolean isSameAs(Outcome other) {
        return count == other.count && digest == other.digest;
    }
}
