package org.tideline.simulator.recording;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.trace.Firing;
import org.tideline.simulator.recording.columns.Range;

/** One firing of one window. */
public record RecordedFiring(NodeLog node, int index) implements Recorded {
    @Override
    public int step() {
        return node.firings().steps().getInt(index);
    }

    @Override
    public Object key() {
        return window().key();
    }

    /** The replay clock when it fired. */
    public long clock() {
        return node.steps().clock(step());
    }

    public RecordedWindow window() {
        return node.windows().get(node.firings().windowOf(index));
    }

    public Firing kind() {
        return node.firings().kindOf(index);
    }

    /** Where its rows stand among those of the node's main port. */
    public Range places() {
        return node.firings().resultsOf(index);
    }

    /** The rows that it gave, retractions included; none if it retracts and nothing had changed. */
    public List<Row> results() {
        return places().map(node.port(Port.MAIN)::row);
    }

    /** The row that it added, if any. */
    public Optional<Row> result() {
        return results().stream().filter(row -> !row.change().isRetraction()).findFirst();
    }

    /** Whether it had nothing new to say. A join that finds no pairs does say that. */
    public boolean isUnchanged() {
        return result().isEmpty() && !node.hasDeeds();
    }

    @Override
    public Optional<RecordedFiring> in(Recording other) {
        int ordinal = window().firings().indexOf(this);
        return window().in(other)
                .map(RecordedWindow::firings)
                .filter(firings -> !firings.isEmpty())
                .map(firings -> firings.get(Math.min(ordinal, firings.size() - 1)));
    }
}
