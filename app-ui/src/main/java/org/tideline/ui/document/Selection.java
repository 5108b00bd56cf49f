package org.tideline.ui.document;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Link;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;

/** What is selected on the canvas: some nodes, or one wire. The document's selected node is always among the nodes. */
public final class Selection {
    private final Document document;
    private final ReadOnlyObjectWrapper<Set<String>> nodes = new ReadOnlyObjectWrapper<>(Set.of());
    private final ReadOnlyObjectWrapper<@Nullable Link> link = new ReadOnlyObjectWrapper<>();

    public Selection(Document document) {
        this.document = document;
        document.selectedNodeProperty().subscribe(lead -> {
            if (lead != null && !nodes().contains(lead)) {
                select(List.of(lead));
            }
        });
        document.openedProperty().subscribe(this::clear);
        document.pipelineProperty().subscribe(pipeline -> dropMissing(pipeline));
    }

    public Set<String> nodes() {
        return nodes.get();
    }

    public ReadOnlyObjectProperty<Set<String>> nodesProperty() {
        return nodes.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<@Nullable Link> linkProperty() {
        return link.getReadOnlyProperty();
    }

    public Optional<Link> link() {
        return Optional.ofNullable(link.get());
    }

    /** The node that the inspector and the timeline show. */
    public Optional<Node> lead() {
        return Optional.ofNullable(document.selectedNodeProperty().get()).flatMap(document.pipeline()::node);
    }

    /** The lead stays if it is among them; otherwise the first takes over. */
    public void select(Collection<String> ids) {
        String lead = document.selectedNodeProperty().get();
        link.set(null);
        nodes.set(Collections.unmodifiableSet(new LinkedHashSet<>(ids)));
        if (lead == null || !ids.contains(lead)) {
            document.selectedNodeProperty().set(ids.stream().findFirst().orElse(null));
        }
    }

    public void select(Link wire) {
        clear();
        link.set(wire);
    }

    public void toggle(String id) {
        Set<String> changed = new LinkedHashSet<>(nodes());
        if (!changed.remove(id)) {
            changed.add(id);
        }
        select(changed);
    }

    public void clear() {
        select(List.of());
    }

    private void dropMissing(Pipeline pipeline) {
        if (!pipeline.nodeIds().containsAll(nodes())) {
            select(nodes().stream().filter(pipeline.nodeIds()::contains).toList());
        }
        if (link().filter(wire -> !Link.allIn(pipeline).contains(wire)).isPresent()) {
            link.set(null);
        }
    }
}
