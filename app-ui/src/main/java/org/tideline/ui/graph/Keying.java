package org.tideline.ui.graph;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;

/**
 * The key-by nodes that a node lacks.
 *
 * @param inputs the indices of its inputs that are not keyed
 * @param key the likeliest fields; none if the user must choose
 */
public record Keying(String node, List<Integer> inputs, List<String> key) {
    private static final String KEY_BY = "key-by";
    private static final double CARD_HEIGHT = 110;
    private static final Pattern IDENTIFIER = Pattern.compile("(?i:(.*[_. -])?(id|key))|.*[a-z](Id|ID|Key)");

    /** Empty unless the plan refuses the node for want of a key. */
    public static Optional<Keying> neededBy(String id, Plan plan) {
        if (plan.problems().stream()
                .noneMatch(problem ->
                        id.equals(problem.node()) && problem.message().key().equals("need.keys"))) {
            return Optional.empty();
        }
        List<StreamShape> shapes = plan.pipeline().node(id).orElseThrow().inputs().stream()
                .map(port -> plan.shapeOf(port).orElseThrow())
                .toList();
        List<Integer> unkeyed = IntStream.range(0, shapes.size())
                .filter(index -> shapes.get(index).key().isEmpty())
                .boxed()
                .toList();
        return unkeyed.isEmpty()
                ? Optional.empty()
                : Optional.of(new Keying(id, unkeyed, shapes.size() > 1 ? sharedKey(shapes) : List.of()));
    }

    /** The new nodes come last in the pipeline. */
    public Pipeline applyTo(Pipeline pipeline, LinkEdits edits) {
        Pipeline keyed = NodeEdits.pinned(pipeline);
        for (int index : inputs) {
            keyed = insert(keyed, index, edits);
        }
        return keyed;
    }

    private Pipeline insert(Pipeline pipeline, int index, LinkEdits edits) {
        Link wire = Link.allIn(pipeline).stream()
                .filter(link -> link.to().equals(node) && link.index() == index)
                .findFirst()
                .orElseThrow();
        Port from = wire.from();
        String id = Pipeline.freeId(from.node() + "-keyed", pipeline.nodeIds());
        Node keyBy = new Node(id, KEY_BY, PropertyTree.EMPTY)
                .withProperty("key", key.isEmpty() ? null : key.size() == 1 ? key.get(0) : key)
                .withPosition(Placement.beside(List.of(from), Placement.of(pipeline)));
        Pipeline wired = edits.insert(NodeEdits.add(pipeline, List.of(keyBy)), id, wire);
        Position wanted = requireNonNull(Placement.of(wired).get(id));
        Position free =
                isClear(wired, id, wanted) ? wanted : Placement.freeIn(NodeEdits.remove(wired, Set.of(id)), wanted);
        return wired.withNode(id, added -> added.withPosition(free));
    }

    /** Level with its input is best, even if that is closer to another card than a free place would be. */
    private static boolean isClear(Pipeline pipeline, String id, Position wanted) {
        return Placement.of(pipeline).entrySet().stream()
                .filter(other -> !other.getKey().equals(id))
                .map(Map.Entry::getValue)
                .noneMatch(other -> Math.abs(other.x() - wanted.x()) < Placement.CARD_WIDTH
                        && Math.abs(other.y() - wanted.y()) < CARD_HEIGHT);
    }

    /** The key that one input has already, or else the field of all inputs that is most like an identifier. */
    private static List<String> sharedKey(List<StreamShape> shapes) {
        List<Field> shared = shapes.get(0).schema().fields().stream()
                .filter(field -> shapes.stream()
                        .allMatch(shape -> shape.schema().fields().contains(field)))
                .toList();
        Optional<List<String>> given = shapes.stream()
                .map(StreamShape::key)
                .filter(key -> !key.isEmpty())
                .findFirst();
        if (given.isPresent()) {
            return shared.stream().map(Field::name).toList().containsAll(given.get()) ? given.get() : List.of();
        }
        return shared.stream()
                .filter(field -> field.type() == Type.Scalar.STRING || isIdentifier(field))
                .sorted(Comparator.comparing(field -> !isIdentifier(field)))
                .limit(1)
                .map(Field::name)
                .toList();
    }

    private static boolean isIdentifier(Field field) {
        return IDENTIFIER.matcher(field.name()).matches();
    }
}
