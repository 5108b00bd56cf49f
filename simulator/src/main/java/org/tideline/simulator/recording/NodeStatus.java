package org.tideline.simulator.recording;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.StateSize;

/**
 * A node's figures at one moment.
 *
 * @param received the rows that it has taken; for a source, the events that it has read
 * @param receivedInAll the same at the end of the run
 * @param emitted the rows that have left by each port
 * @param keys how many different keys it has seen, if its rows are keyed
 * @param inputs its inputs if it has several, or its partitions
 * @param openWindows present if it is a node with windows
 * @param gauges what it has under way, of the kinds that it ever has
 * @param state present if it keeps keyed state
 * @param stateIsCurrent false if the state was last measured some steps ago, as happens in long runs
 * @param holdingBack whether it is on the way to what keeps the selected window from firing
 */
public record NodeStatus(
        int received,
        int receivedInAll,
        Map<String, Integer> emitted,
        OptionalInt keys,
        long watermark,
        boolean idle,
        List<Input> inputs,
        OptionalLong openWindows,
        Map<Gauge, Long> gauges,
        int lateRows,
        Optional<StateSize> state,
        boolean stateIsCurrent,
        boolean holdingBack) {

    /** One of the watermarks that the node takes the minimum of. */
    public record Input(String name, long watermark, boolean idle) {}

    /** The figures of every node that ran, by id. */
    public static Map<String, NodeStatus> at(Moment moment, Set<String> holdingBack) {
        Map<String, NodeStatus> all = new LinkedHashMap<>();
        boolean measured = moment.recording().measuredSteps().holds(moment.step());
        for (NodeLog node : moment.recording().nodes()) {
            all.put(node.id(), of(node, moment.step(), measured, holdingBack.contains(node.id())));
        }
        moment.recording().nodes().stream()
                .map(NodeLog::planned)
                .filter(PlannedNode::isStep)
                .forEach(step -> all.merge(step.owner(), requireNonNull(all.get(step.id())), NodeStatus::including));
        return all;
    }

    /** A sql node's figures take in what its steps keep and drop. */
    private NodeStatus including(NodeStatus step) {
        return new NodeStatus(
                received,
                receivedInAll,
                emitted,
                keys,
                watermark,
                idle,
                inputs,
                LongStream.concat(openWindows.stream(), step.openWindows.stream())
                        .reduce(Long::sum),
                gauges,
                lateRows + step.lateRows,
                Stream.concat(state.stream(), step.state.stream()).reduce(StateSize::plus),
                stateIsCurrent,
                holdingBack || step.holdingBack);
    }

    private static NodeStatus of(NodeLog node, int step, boolean measured, boolean holdingBack) {
        Map<String, Integer> emitted = new LinkedHashMap<>();
        for (String port : node.planned().description().ports()) {
            emitted.put(port, node.port(port).steps().countUpTo(step));
        }
        RowLog rows = node.rows();
        boolean keyed =
                !node.isSource() && rows.size() > 0 && !rows.get(0).key().equals(Keys.NONE);
        return new NodeStatus(
                rows.steps().countUpTo(step),
                rows.size(),
                emitted,
                keyed ? OptionalInt.of(rows.keysUpTo(step).size()) : OptionalInt.empty(),
                node.watermark().at(step),
                node.isIdle(step),
                node.inputs().stream()
                        .map(input -> new Input(input.name(), input.watermark().at(step), input.isIdle(step)))
                        .toList(),
                node.hasWindows() ? OptionalLong.of(node.windows().openCount().at(step)) : OptionalLong.empty(),
                node.deeds().gaugesAt(step),
                rows.tooLateUpTo(step).size(),
                node.state().map(state -> state.at(step)),
                measured,
                holdingBack);
    }
}
