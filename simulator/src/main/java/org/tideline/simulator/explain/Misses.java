package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.recording.columns.Range;

/** Which windows a row was too late for, and which rows were too late for a window. */
final class Misses {
    private Misses() {}

    static Optional<WindowRules> rulesOf(NodeLog node) {
        return WindowRules.isInEventTime(node.planned()) || (node.hasDeeds() && node.hasWindows())
                ? Optional.of(new WindowRules(node.planned().node()))
                : Optional.empty();
    }

    /** In order. A session is missed only by a row that is too late. */
    static List<Window> by(RecordedRow row) {
        WindowRules rules = rulesOf(row.node()).orElse(null);
        if (rules == null || (rules.merges() && row.fate() != Fate.TOO_LATE)) {
            return List.of();
        }
        Set<Window> entered = row.placements().stream()
                .map(placement -> placement.window().span())
                .collect(Collectors.toSet());
        return rules.windowsOf(row.time()).stream()
                .filter(window -> !entered.contains(window))
                .toList();
    }

    /** Those of the whole run, in the order in which they came. */
    static List<RecordedRow> of(RecordedWindow window) {
        NodeLog node = window.node();
        WindowRules rules = rulesOf(node).orElse(null);
        if (rules == null || window.clearedStep() == Steps.NEVER) {
            return List.of();
        }
        Window span = window.span();
        // A row joins a session that its own window only touches.
        long from = rules.merges() ? span.start() - rules.windowsOf(0).get(0).end() : span.start();
        long to = rules.merges() ? span.end() : span.lastMillisecond();
        Range afterwards = new Range(
                node.rows().steps().countUpTo(window.clearedStep()), node.rows().size());
        List<RecordedRow> missed = new ArrayList<>();
        node.rows().times().visitBetween(from, to, afterwards, Integer.MAX_VALUE, index -> {
            if (node.rows().keyIds().getInt(index) == window.keyId()) {
                missed.add(node.rows().get(index));
            }
        });
        return missed;
    }
}
