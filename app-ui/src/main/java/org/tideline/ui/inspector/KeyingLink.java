package org.tideline.ui.inspector;

import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.util.Subscription;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.Keying;
import org.tideline.ui.graph.LinkEdits;

/** Offers to add the key-by nodes that a node lacks, for as long as it does. */
final class KeyingLink implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(KeyingLink.class);

    private final Document document;
    private final String node;
    private final Hyperlink link = Parts.styled(Parts.link(TEXTS.text("node.addKeyBy", 1), this::apply), "add");
    private final Subscription plans;

    KeyingLink(Document document, String node) {
        this.document = document;
        this.node = node;
        link.setId("add-keys");
        link.setWrapText(true);
        plans = document.planProperty().subscribe(this::show);
    }

    Hyperlink view() {
        return link;
    }

    @Override
    public void close() {
        plans.unsubscribe();
    }

    private void show(Plan plan) {
        Optional<Keying> needed = Keying.neededBy(node, plan);
        needed.map(KeyingLink::words).ifPresent(link::setText);
        Parts.showIf(link, needed.isPresent());
    }

    private static String words(Keying keying) {
        return keying.key().isEmpty()
                ? TEXTS.text("node.addKeyBy", keying.inputs().size())
                : TEXTS.text("node.keyBy", keying.inputs().size(), String.join(", ", keying.key()));
    }

    private void apply() {
        Plan plan = document.planProperty().get();
        if (!plan.pipeline().equals(document.pipeline())) {
            return;
        }
        Keying.neededBy(node, plan).ifPresent(keying -> {
            Pipeline before = document.pipeline();
            Pipeline keyed =
                    keying.applyTo(before, new LinkEdits(document.simulator().catalogue()));
            document.replace(keyed);
            if (keying.key().isEmpty()) {
                // Its key is the next thing to fill in.
                document.selectedNodeProperty()
                        .set(keyed.nodeIds().get(before.nodes().size()));
            }
        });
    }
}
