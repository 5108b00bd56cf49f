package org.tideline.ui.graph;

import java.util.Map;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;

/** Keeps passwords out of a document, and so out of its file, its drafts and the clipboard. */
public final class Secrets {
    private Secrets() {}

    /** Their names stay, so that planning tells what to write in their place. */
    public static Pipeline removedFrom(Pipeline pipeline, Catalogue catalogue) {
        Pipeline removed = NodeEdits.each(pipeline, node -> removedFrom(node, catalogue));
        return removed.equals(pipeline) ? pipeline : removed;
    }

    private static Node removedFrom(Node node, Catalogue catalogue) {
        Node removed = node;
        for (Parameter<?> parameter : NodeEdits.parametersOf(node, catalogue)) {
            if (parameter.kind() instanceof ValueKind.Named kind
                    && node.properties().get(parameter.path()) instanceof Map<?, ?> entries) {
                removed = removed.withProperty(
                        parameter.path(),
                        kind.withoutSecrets(PropertyTree.of(entries).members()));
            }
        }
        return removed;
    }
}
