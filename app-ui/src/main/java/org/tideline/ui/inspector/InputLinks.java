package org.tideline.ui.inspector;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import org.tideline.engine.operator.Description;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;

/** What can be done to a node's inputs that the canvas has no gesture for. */
final class InputLinks {
    private static final Texts TEXTS = Texts.of(InputLinks.class);

    private InputLinks() {}

    static List<Region> of(Document document, Node node, Optional<Description> description) {
        List<Port> inputs = node.inputs();
        List<Port> existing = inputs.stream()
                .filter(port -> document.pipeline().node(port.node()).isPresent())
                .toList();
        if (existing.size() < inputs.size()) {
            return List.of(link(document, node, TEXTS.text("node.dropMissing"), existing));
        }
        if (inputs.size() == 2
                && description.filter(known -> known.inputs().most() == 2).isPresent()) {
            return List.of(link(document, node, TEXTS.text("node.swap"), List.of(inputs.get(1), inputs.get(0))));
        }
        return List.of();
    }

    private static Region link(Document document, Node node, String text, List<Port> inputs) {
        Runnable rewire = () -> document.edit(pipeline -> pipeline.withNode(node.id(), it -> it.withInputs(inputs)));
        return Parts.styled(Parts.link(text, rewire), "add");
    }
}
