package org.tideline.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.Selection;
import org.tideline.ui.playback.Playback;

/** The form of the selected node, the rows on the selected wire, or else the pipeline's settings. */
public final class Inspector extends StackPane {
    private final Playback playback;
    private final Selection selection;
    private final ScrollPane scroll = new ScrollPane();
    private final FaultStrip strip = new FaultStrip(this);
    /** Below the page, so that its end can be scrolled clear of the strip. It never shrinks, which would move the page. */
    private final Region spare = new Region();

    private final BooleanProperty wanted = new SimpleBooleanProperty();
    private @Nullable Page page;
    private List<?> shown = List.of();

    public Inspector(Playback playback, Selection selection) {
        this.playback = playback;
        this.selection = selection;
        getStyleClass().add("inspector");
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setMinSize(0, 0);
        getChildren().addAll(scroll, strip);
        // A link that mends a fault goes away with it, and the focus would pass to the palette.
        strip.addEventFilter(ActionEvent.ACTION, event -> scroll.requestFocus());
        Document document = playback.document();
        document.selectedNodeProperty().subscribe(id -> follow());
        document.pipelineProperty().subscribe(pipeline -> follow());
        document.openedProperty().subscribe(count -> follow());
        selection.linkProperty().subscribe(link -> follow());
        sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .subscribe(owner -> focusedControl().ifPresent(control -> reveal(control, false)));
        scroll.vvalueProperty().subscribe(position -> placeStrip());
        strip.heightProperty().subscribe(height -> placeStrip());
        strip.visibleProperty().subscribe(shown -> placeStrip());
    }

    /** Whether the user or a lesson has asked for it, which matters where it is {@linkplain InspectorFold folded}. */
    public BooleanProperty wantedProperty() {
        return wanted;
    }

    /** Takes the focus to the first field. */
    public void enter() {
        wanted.set(true);
        applyCss();
        requireNonNull(page).enter();
    }

    /** Takes the focus to the field at fault. Its node must be selected. */
    public void lead(Problem problem) {
        wanted.set(true);
        applyCss();
        requireNonNull(page).lead(problem);
        // It may have been folded until now, and has no size yet.
        Optional.ofNullable(getScene()).ifPresent(scene -> scene.getRoot().layout());
        focusedControl().ifPresent(control -> reveal(control, true));
    }

    private void follow() {
        Optional<Node> node = selection.lead();
        // A sink shows what comes in, so its page depends on its wire.
        List<?> subject = List.of(
                playback.document().openedProperty().get(),
                selection.link(),
                node.map(it -> List.of(it.id(), it.type(), it.inputs())));
        if (subject.equals(shown)) {
            return;
        }
        shown = subject;
        if (page != null) {
            page.close();
        }
        page = node.map(it -> Page.ofNode(playback, it))
                .or(() -> selection.link().map(link -> Page.ofWire(playback, link)))
                .orElseGet(() -> Page.ofPipeline(playback.document()));
        spare.setMinHeight(0);
        scroll.setContent(new VBox(page, spare));
        scroll.setVvalue(0);
        strip.show(page.faults());
        placeStrip();
    }

    private Optional<javafx.scene.Node> focusedControl() {
        return Optional.ofNullable(getScene())
                .map(Scene::getFocusOwner)
                .filter(owner -> requireNonNull(page).isFocusWithin());
    }

    private void placeStrip() {
        if (strip.isVisible()) {
            spare.setMinHeight(Math.max(spare.getMinHeight(), strip.getHeight()));
            focusedControl().ifPresent(strip::keepClearOf);
        }
    }

    /**
     * A scroll pane follows the Tab key, but not a focus that the program moves.
     *
     * @param wholly false to leave a control that shows in part where it is, since the pointer may be on it
     */
    private void reveal(javafx.scene.Node control, boolean wholly) {
        layout();
        Bounds box = scroll.getContent().sceneToLocal(control.localToScene(control.getLayoutBounds()));
        double room = scroll.getViewportBounds().getHeight();
        double hidden = scroll.getContent().getLayoutBounds().getHeight() - room;
        double top = scroll.getVvalue() * hidden;
        double needed = wholly ? box.getHeight() : 0;
        if (hidden > 0 && (box.getMaxY() - needed < top || box.getMinY() + needed > top + room)) {
            scroll.setVvalue(Math.max(0, Math.min(1, (box.getCenterY() - room / 2) / hidden)));
            layout();
        }
        placeStrip();
    }
}
