package org.tideline.engine.plan;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;

/**
 * Plans a node, after any steps that a {@link CompositeType} puts in front of it. A step's id is the node's own, a dot
 * and a name, so no node of a pipeline can have it.
 */
public final class Steps {
    private static final Texts TEXTS = Texts.of(Steps.class);
    private static final int MOST = 200;

    private final Node owner;
    private final Catalogue catalogue;
    private final Map<String, PlannedNode> upstream;
    private final BiFunction<Node, List<StreamShape>, Planning> planning;
    private final Map<String, PlannedNode> added = new LinkedHashMap<>();

    Steps(
            Node owner,
            Catalogue catalogue,
            Map<String, PlannedNode> upstream,
            BiFunction<Node, List<StreamShape>, Planning> planning) {
        this.owner = owner;
        this.catalogue = catalogue;
        this.upstream = upstream;
        this.planning = planning;
    }

    /** The id of the pipeline's own node that has this id, or has a step with it. */
    public static String ownerOf(String id) {
        return StringUtils.substringBefore(id, '.');
    }

    /** Those of the node itself. */
    public List<Port> inputs() {
        return owner.inputs();
    }

    public StreamShape shapeOf(Port port) {
        return requireNonNull(added.getOrDefault(port.node(), upstream.get(port.node())))
                .output(port.name());
    }

    /** For expressions over the rows that leave by this port. */
    public Scope scopeOf(Port port) {
        return planning.apply(owner, List.of(shapeOf(port))).scope();
    }

    /** Plans one more step, and gives its main output. */
    public Port add(String type, List<Port> inputs, PropertyTree properties) {
        if (added.size() == MOST) {
            throw TEXTS.error("steps.tooMany", MOST);
        }
        String id = Pipeline.freeId(owner.id() + "." + type, added.keySet());
        plan(new Node(id, type, properties).withInputs(inputs));
        return new Port(id, Port.MAIN);
    }

    /** The steps, and then the node itself with these inputs. */
    Collection<PlannedNode> finish(List<Port> inputs) {
        plan(owner.withInputs(inputs));
        return added.values();
    }

    private void plan(Node node) {
        OperatorType type = catalogue.find(node.type()).orElseThrow();
        List<StreamShape> inputs = node.inputs().stream().map(this::shapeOf).toList();
        added.put(
                node.id(), new PlannedNode(node, type.description(), inputs, type.plan(planning.apply(node, inputs))));
    }
}
