package org.tideline.engine.pipeline;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One node of a pipeline.
 *
 * @param properties all that its operator type defines, as the file has it
 */
public record Node(
        String id,
        String type,
        List<Port> inputs,
        PropertyTree properties,
        @Nullable Position position,
        @Nullable String label,
        @Nullable String note) {

    public Node {
        inputs = List.copyOf(inputs);
    }

    public Node(String id, String type, PropertyTree properties) {
        this(id, type, List.of(), properties, null, null, null);
    }

    /** What to call it on screen. */
    public String title() {
        return label == null || label.isBlank() ? id : label;
    }

    public Node withId(String changed) {
        return new Node(changed, type, inputs, properties, position, label, note);
    }

    public Node withInputs(List<Port> changed) {
        return new Node(id, type, changed, properties, position, label, note);
    }

    public Node withProperties(PropertyTree changed) {
        return new Node(id, type, inputs, changed, position, label, note);
    }

    /** Sets one property, or leaves it out if the value is null. */
    public Node withProperty(String path, @Nullable Object value) {
        return withProperties(properties.with(path, value));
    }

    public Node withPosition(@Nullable Position changed) {
        return new Node(id, type, inputs, properties, changed, label, note);
    }

    public Node withLabel(@Nullable String changed) {
        return new Node(id, type, inputs, properties, position, changed, note);
    }

    public Node withNote(@Nullable String changed) {
        return new Node(id, type, inputs, properties, position, label, changed);
    }
}
