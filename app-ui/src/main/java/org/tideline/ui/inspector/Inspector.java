package org.tideline.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.Selection;
import org.tideline.ui.playback.Playback;

/** The form of the selected node, the rows on the selected wire, or else the pipeline's settings. */
public final class Inspector extends ScrollPane {
    private final Playback playback;
    private final Selection selection;
    private @Nullable Page page;
    private List<?> shown = List.of();

    public Inspector(Playback playback, Selection selection) {
        this.playback = playback;
        this.selection = selection;
        getStyleClass().add("inspector");
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        Document document = playback.document();
        document.selectedNodeProperty().subscribe(id -> follow());
        document.pipelineProperty().subscribe(pipeline -> follow());
        document.openedProperty().subscribe(count -> follow());
        selection.linkProperty().subscribe(link -> follow());
        sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> {
            if (owner != null && isFocusWithin() && !owner.equals(this)) {
                reveal(owner);
            }
        });
    }

    /** Takes the focus to the first field. */
    public void enter() {
        applyCss();
        requireNonNull(page).enter();
    }

    /** Takes the focus to the field at fault. Its node must be selected. */
    public void lead(Problem problem) {
        applyCss();
        requireNonNull(page).lead(problem);
    }

    private void follow() {
        Optional<Node> node = selection.lead();
        // A sink shows what comes in, so its page depends on its wire.
        List<?> wanted = List.of(
                playback.document().openedProperty().get(),
                selection.link(),
                node.map(it -> List.of(it.id(), it.type(), it.inputs())));
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        if (page != null) {
            page.close();
        }
        page = node.map(it -> Page.ofNode(playback, it))
                .or(() -> selection.link().map(link -> Page.ofWire(playback, link)))
                .orElseGet(() -> Page.ofPipeline(playback.document()));
        setContent(page);
        setVvalue(0);
    }

    /** A scroll pane follows the Tab key, but not a focus that the program moves. */
    private void reveal(javafx.scene.Node control) {
        layout();
        Bounds box = getContent().sceneToLocal(control.localToScene(control.getLayoutBounds()));
        double room = getViewportBounds().getHeight();
        double hidden = getContent().getLayoutBounds().getHeight() - room;
        double top = getVvalue() * hidden;
        if (hidden > 0 && (box.getMaxY() < top || box.getMinY() > top + room)) {
            setVvalue(Math.max(0, Math.min(1, (box.getCenterY() - room / 2) / hidden)));
        }
    }
}
