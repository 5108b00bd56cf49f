package org.tideline.ui.lesson.writing;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.lesson.Changes;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.lesson.PageParts;

/** Lets a teacher make changes on the canvas, on trial, and then notes them in the lesson. */
final class Demonstration extends VBox {
    private static final Texts TEXTS = Texts.of(Demonstration.class);

    private final Draft draft;
    private final Pipeline before;
    private final String path;
    private final Label complaint = Parts.paragraph("", "complaint");

    /** Each of the paths holds changes that build on those before it. The last ones are made anew. */
    Demonstration(Draft draft, List<String> paths, Runnable ended) {
        this.draft = draft;
        path = paths.get(paths.size() - 1);
        Pipeline pipeline = draft.document().content();
        for (String earlier : paths.subList(0, paths.size() - 1)) {
            pipeline = apply(earlier, pipeline);
        }
        before = pipeline;
        draft.document().tryOut(apply(path, before));
        getStyleClass().addAll("task", "answer");
        Button keep =
                Parts.styled(PageParts.button("record-done", TEXTS.text("record.done"), () -> keep(ended)), "accent");
        Hyperlink cancel = Parts.link(TEXTS.text("record.cancel"), () -> {
            draft.document().endTrial();
            ended.run();
        });
        getChildren()
                .addAll(
                        Parts.paragraph(TEXTS.text("record")),
                        complaint,
                        Parts.styled(new HBox(keep, cancel), "actions"));
    }

    private void keep(Runnable ended) {
        Document document = draft.document();
        Changes changes = Changes.between(before, document.pipeline());
        if (Changes.haveOneGraph(changes.applyTo(before), document.pipeline())) {
            document.endTrial();
            draft.set(new Object(), path, changes.values().isEmpty() ? null : changes.values());
            ended.run();
        } else {
            complaint.setText(TEXTS.text("record.rewired"));
        }
    }

    /** Changes to a node that has since been deleted or renamed are dropped. */
    private Pipeline apply(String changes, Pipeline pipeline) {
        try {
            return new Changes(PropertyTree.of(draft.get(changes)).members()).applyTo(pipeline);
        } catch (TidelineException stale) {
            return pipeline;
        }
    }
}
