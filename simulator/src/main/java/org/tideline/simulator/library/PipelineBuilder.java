package org.tideline.simulator.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.inline.InlineSourceType;

/** Writes a pipeline node by node, with the types and properties of a pipeline file. */
public final class PipelineBuilder {
    private static final Texts TEXTS = Texts.of(PipelineBuilder.class);

    private final List<Node> nodes = new ArrayList<>();

    /** Adds a source with columns such as {@code "ts TIMESTAMP"} and {@code "amount BIGINT"}. */
    public PipelineBuilder source(String id, String... columns) {
        Map<String, String> types = new LinkedHashMap<>();
        for (String column : columns) {
            types.put(
                    StringUtils.substringBeforeLast(column.strip(), " ").strip(),
                    StringUtils.substringAfterLast(column.strip(), " "));
        }
        return node(id, InlineSourceType.TYPE)
                .set(InlineSourceType.ROWS.path(), List.of())
                .set(DeclaredColumns.PARAMETER.path(), types);
    }

    /** Adds a node that reads the one before it. */
    public PipelineBuilder then(String id, String type) {
        return node(id, type, last().id());
    }

    /** Adds a node with these inputs, each an id or {@code id.port}. */
    public PipelineBuilder node(String id, String type, String... inputs) {
        nodes.add(new Node(id, type, PropertyTree.EMPTY)
                .withInputs(Stream.of(inputs).map(Port::parse).toList()));
        return this;
    }

    /** Sets a property of the newest node, such as {@code window.size} or {@code aggregates.total}. */
    public PipelineBuilder set(String path, Object value) {
        Node changed = last().withProperty(path, value instanceof Integer number ? (Object) number.longValue() : value);
        nodes.set(nodes.size() - 1, changed);
        return this;
    }

    public Pipeline build() {
        return Pipeline.EMPTY.withNodes(nodes);
    }

    private Node last() {
        if (nodes.isEmpty()) {
            throw TEXTS.error("builder.empty");
        }
        return nodes.get(nodes.size() - 1);
    }
}
