package org.tideline.ui.inspector;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.util.Subscription;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.UnlistedPartitions;
import org.tideline.ui.work.Latest;

/** Offers to list the partitions that a live source has shown, for as long as it lacks the list. */
final class PartitionsLink implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(PartitionsLink.class);

    private final Document document;
    private final Hyperlink link = Parts.styled(new Hyperlink(TEXTS.text("partitions.none")), "add");
    private final Latest reading = new Latest("partitions");
    private final Subscription plans;

    PartitionsLink(Document document, String node) {
        this.document = document;
        link.setId("list-partitions");
        link.setWrapText(true);
        hide();
        plans = document.planProperty()
                .subscribe(plan -> UnlistedPartitions.of(node, plan).ifPresentOrElse(this::read, this::hide));
    }

    Hyperlink view() {
        return link;
    }

    @Override
    public void close() {
        plans.unsubscribe();
        reading.close();
    }

    private void read(UnlistedPartitions unlisted) {
        Path folder = document.folder();
        reading.run(
                0, () -> unlisted.seen(document.simulator(), folder), seen -> offer(unlisted, seen), fault -> hide());
    }

    private void offer(UnlistedPartitions unlisted, List<String> seen) {
        link.setText(
                seen.isEmpty()
                        ? TEXTS.text("partitions.none")
                        : TEXTS.text("partitions.list", seen.size(), Hints.excerpt(String.join(", ", seen))));
        link.setDisable(seen.isEmpty());
        link.setOnAction(event -> document.edit(pipeline -> unlisted.listedIn(pipeline, seen)));
        Parts.showIf(link, true);
    }

    private void hide() {
        reading.cancel();
        Parts.showIf(link, false);
    }
}
