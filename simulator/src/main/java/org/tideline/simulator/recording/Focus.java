package org.tideline.simulator.recording;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.source.SourceParameters;

/**
 * The node that is being looked at.
 *
 * @param judge the node whose windows decide what becomes of its rows: itself, or the first with windows that its rows
 *     reach with their times unchanged. So a change to a source's delay can be watched turning events late.
 *     Where they reach no windows, it is the first with deeds.
 * @param dropper the node whose late rows are of interest: the judge, or for a sql node the first step that has any
 */
public record Focus(NodeLog node, NodeLog judge, NodeLog dropper) {
    public Focus(NodeLog node, NodeLog judge) {
        this(node, judge, judge);
    }

    /** On the node with this id if it ran, else on the first with windows, else with deeds, else on the last. */
    public static Optional<Focus> in(Recording recording, @Nullable String id) {
        List<NodeLog> nodes = recording.nodes();
        return Optional.ofNullable(id)
                .flatMap(recording::node)
                .or(() -> nodes.stream().filter(NodeLog::hasWindows).findFirst())
                .or(() -> nodes.stream().filter(NodeLog::hasDeeds).findFirst())
                .or(() -> nodes.stream().reduce((earlier, later) -> later))
                .map(node -> on(node, nodes));
    }

    /** One of the node's rows as the judge received it, or as it is if it never got there. */
    public RecordedRow judged(RecordedRow row) {
        return row.at(judge).orElse(row);
    }

    private static Focus on(NodeLog node, List<NodeLog> upstreamFirst) {
        NodeLog judge = judgeOf(node, upstreamFirst, NodeLog::hasWindows)
                .or(() -> judgeOf(node, upstreamFirst, NodeLog::hasDeeds))
                .orElse(node);
        Optional<NodeLog> step = upstreamFirst.stream()
                .filter(other ->
                        other.planned().isStep() && other.planned().owner().equals(node.id()))
                .filter(other -> other.rows().tooLate().size() > 0)
                .findFirst();
        return new Focus(node, judge, step.orElse(judge));
    }

    private static Optional<NodeLog> judgeOf(NodeLog node, List<NodeLog> upstreamFirst, Predicate<NodeLog> judges) {
        Set<Port> reached = new HashSet<>(Set.of(new Port(node.id(), Port.MAIN)));
        for (NodeLog other : node.hasWindows() || node.hasDeeds() ? List.<NodeLog>of() : upstreamFirst) {
            Node written = other.planned().node();
            if (written.inputs().stream().anyMatch(reached::contains)) {
                if (judges.test(other)) {
                    return Optional.of(other);
                }
                if (written.properties().get(SourceParameters.EVENT_TIME.path()) == null) {
                    reached.add(new Port(other.id(), Port.MAIN));
                }
            }
        }
        return Optional.empty();
    }
}
