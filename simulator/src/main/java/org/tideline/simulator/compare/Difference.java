package org.tideline.simulator.compare;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;

/**
 * One property in which two pipelines differ.
 *
 * @param node null for a setting
 * @param before as the file has it; null if it is left out
 */
public record Difference(
        @Nullable String node,
        String path,
        @Nullable Object before,
        @Nullable Object after) {
    /** Over the settings, and the nodes that both have. */
    public static List<Difference> between(Pipeline before, Pipeline after) {
        List<Difference> found = new ArrayList<>();
        for (Node node : after.nodes()) {
            before.node(node.id()).ifPresent(old -> collect(node.id(), "", old.properties(), node.properties(), found));
        }
        collect(null, "", before.settings(), after.settings(), found);
        return found;
    }

    private static void collect(
            @Nullable String node, String prefix, PropertyTree before, PropertyTree after, List<Difference> found) {
        Set<String> names = new LinkedHashSet<>(after.members().keySet());
        names.addAll(before.members().keySet());
        for (String name : names) {
            Object old = before.members().get(name);
            Object now = after.members().get(name);
            if (old instanceof Map || now instanceof Map) {
                collect(node, prefix + name + ".", PropertyTree.of(old), PropertyTree.of(now), found);
            } else if (!Objects.equals(old, now)) {
                found.add(new Difference(node, prefix + name, old, now));
            }
        }
    }
}
