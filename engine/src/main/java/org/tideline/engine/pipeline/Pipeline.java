package org.tideline.engine.pipeline;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A graph of nodes with its settings. It may be half built: only planning says whether it can run.
 *
 * @param lesson the steps that teach with it, as the file has them; a run ignores them
 * @param schemaLink where an editor finds the JSON Schema; it is only kept
 */
public record Pipeline(
        @Nullable String name,
        @Nullable String description,
        PropertyTree settings,
        List<Node> nodes,
        PropertyTree lesson,
        @Nullable String schemaLink) {
    public static final Pipeline EMPTY = new Pipeline(null, null, PropertyTree.EMPTY, List.of());

    public Pipeline {
        nodes = List.copyOf(nodes);
    }

    public Pipeline(@Nullable String name, @Nullable String description, PropertyTree settings, List<Node> nodes) {
        this(name, description, settings, nodes, PropertyTree.EMPTY, null);
    }

    public Optional<Node> node(String id) {
        return nodes.stream().filter(node -> node.id().equals(id)).findFirst();
    }

    public List<String> nodeIds() {
        return nodes.stream().map(Node::id).toList();
    }

    /** This id or, if it is taken, the same with a number. */
    public static String freeId(String wanted, Collection<String> taken) {
        String stem = wanted.replaceFirst("-\\d+$", "");
        String id = wanted;
        for (int number = 2; taken.contains(id); number++) {
            id = stem + "-" + number;
        }
        return id;
    }

    public Pipeline withNodes(List<Node> changed) {
        return new Pipeline(name, description, settings, changed, lesson, schemaLink);
    }

    /** Changes the node with this id, where it stands. */
    public Pipeline withNode(String id, UnaryOperator<Node> change) {
        return withNodes(nodes.stream()
                .map(node -> node.id().equals(id) ? change.apply(node) : node)
                .toList());
    }

    /** Sets one setting, or leaves it out if the value is null. */
    public Pipeline withSetting(String path, @Nullable Object value) {
        return withSettings(settings.with(path, value));
    }

    public Pipeline withSettings(PropertyTree changed) {
        return new Pipeline(name, description, changed, nodes, lesson, schemaLink);
    }

    public Pipeline withName(@Nullable String changed) {
        return new Pipeline(changed, description, settings, nodes, lesson, schemaLink);
    }

    public Pipeline withDescription(@Nullable String changed) {
        return new Pipeline(name, changed, settings, nodes, lesson, schemaLink);
    }

    public Pipeline withLesson(PropertyTree changed) {
        return new Pipeline(name, description, settings, nodes, changed, schemaLink);
    }
}
