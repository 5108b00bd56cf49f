package org.tideline.simulator.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.PlannedNode;

/** A property of a node that changes its work or its state, and not its final results. */
public record Switch(Node node, Kind kind, boolean isOn) {
    /** Each with the property that it sets, and that property's values. */
    public enum Kind {
        MINI_BATCH("miniBatch", "true", "false"),
        LOCAL_GLOBAL("localGlobal", "true", "false"),
        PANES("panes", "true", "false"),
        INCREMENTAL("evaluation", "incremental", "buffered");

        private final String path;
        private final String on;
        private final String off;

        Kind(String path, String on, String off) {
            this.path = path;
            this.on = on;
            this.off = off;
        }

        public String path() {
            return path;
        }

        private String word(boolean isOn) {
            return isOn ? on : off;
        }
    }

    /** Those that the node has. A step inside an SQL node has no properties of its own to set. */
    public static List<Switch> at(PlannedNode planned) {
        PropertyTree properties = planned.node().properties();
        List<Switch> found = new ArrayList<>();
        for (Kind kind : planned.isStep() ? List.<Kind>of() : List.of(Kind.values())) {
            planned.description().parameters().stream()
                    .filter(parameter -> parameter.path().equals(kind.path) && parameter.appliesIn(properties))
                    .findFirst()
                    .ifPresent(parameter ->
                            found.add(new Switch(planned.node(), kind, isOn(kind, parameter, properties))));
        }
        return found;
    }

    /** The pipeline with the switch on or off. {@code localGlobal} brings a mini-batch along, so it goes off with that. */
    public Pipeline set(Pipeline pipeline, boolean on) {
        return on == isOn
                ? pipeline
                : pipeline.withNode(node.id(), same -> {
                    Node changed = same.withProperty(kind.path, kind == Kind.INCREMENTAL ? kind.word(on) : (Object) on);
                    return kind == Kind.MINI_BATCH && !on
                            ? changed.withProperty(Kind.LOCAL_GLOBAL.path, null)
                            : changed;
                });
    }

    /** As a pipeline's file would have it, such as {@code panes: false}. */
    public String spell(boolean on) {
        return kind.path + ": " + kind.word(on);
    }

    private static boolean isOn(Kind kind, Parameter<?> parameter, PropertyTree properties) {
        Object value = parameter.jsonIn(properties);
        return (value != null && !value.toString().equalsIgnoreCase(kind.off))
                || (kind == Kind.MINI_BATCH && Objects.equals(properties.get(Kind.LOCAL_GLOBAL.path), true));
    }
}
