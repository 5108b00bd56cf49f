package org.tideline.simulator.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;

/** Rows that are too late, with nothing wired to the output for them. */
final class UnseenLateRows implements Trap {
    private static final Position BELOW_RIGHT = new Position(310, 150);

    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        List<RecordedRow> late = node.rows().tooLateUpTo(node.steps().last());
        if (late.isEmpty()
                || !new Graph(phrases.recording()).readersOf(node, Port.LATE).isEmpty()) {
            return Optional.empty();
        }
        Explanation.Builder explanation = new Explanation.Builder()
                .say(
                        "unseen.rows",
                        phrases.node(node),
                        late.size(),
                        node.rows().size(),
                        Phrases.list(late, phrases::brief))
                .light(List.of(node.planned().owner()))
                .about(late.subList(0, 1));
        if (node.planned().isStep()) {
            return Optional.of(explanation.say("unseen.inQuery").titled("unseen.title"));
        }
        return Optional.of(explanation
                .say("unseen.advice")
                .offer(new Fix(Phrases.TEXTS.message("fix.lateSink"), pipeline -> withLateSink(pipeline, node.id())))
                .titled("unseen.title"));
    }

    private static Pipeline withLateSink(Pipeline pipeline, String node) {
        Position at = pipeline.node(node).map(Node::position).orElse(null);
        Node sink = new Node(Pipeline.freeId(Port.LATE, pipeline.nodeIds()), "sink", PropertyTree.EMPTY)
                .withInputs(List.of(new Port(node, Port.LATE)))
                .withPosition(at == null ? null : new Position(at.x() + BELOW_RIGHT.x(), at.y() + BELOW_RIGHT.y()));
        return pipeline.withNodes(
                Stream.concat(pipeline.nodes().stream(), Stream.of(sink)).toList());
    }
}
