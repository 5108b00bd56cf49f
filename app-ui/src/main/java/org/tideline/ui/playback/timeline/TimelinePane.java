package org.tideline.ui.playback.timeline;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.timeline.Highlight;
import org.tideline.drawing.timeline.Sight;
import org.tideline.drawing.timeline.Survey;
import org.tideline.drawing.timeline.TimelineKind;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.compare.Comparison;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunView;

/** The timeline of the node that is being looked at, with its controls; beside that of a pinned run, if there is one. */
public final class TimelinePane extends VBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(TimelinePane.class);
    private static final double EMS_FOR_A_FULL_TITLE = 62;

    private final Playback playback;
    private final Camera camera = new Camera();
    private final BooleanProperty held = new SimpleBooleanProperty();
    private final ViewChoice kinds =
            new ViewChoice(kind -> TEXTS.text("kind." + kind.name().toLowerCase(Locale.ROOT)), held);
    private final Label title = Parts.label("", "heading");
    private final Label empty = Parts.paragraph("", "muted");
    private final TimelineView view = new TimelineView(this::sight, kinds.valueProperty());
    private final TimelineView pinnedView = new TimelineView(this::pinnedSight, kinds.valueProperty());
    private final Label caption = Parts.label("", "side-caption");
    private final Label pinnedCaption = Parts.label("", "side-caption");
    private final VBox pinnedSide = Parts.styled(side(pinnedCaption, pinnedView), "pinned-side");
    private final KeyMenu keys;
    private final EventEdits edits;
    private final WhyCard why;
    private final StackPane stage = new StackPane();
    private @Nullable Survey pinnedSurvey;
    private @Nullable TimelineKind beforeSuiting;

    /** The answer to “why?” lies over {@code elsewhere} when the timeline has no room for it. */
    public TimelinePane(Playback playback, Region elsewhere) {
        this.playback = playback;
        held.bind(playback.playhead().heldProperty());
        getStyleClass().add("timeline-pane");
        keys = new KeyMenu(playback, camera);
        Banner banner = new Banner();
        edits = new EventEdits(playback, banner);
        Steering steering = new Steering(playback, camera, view, kinds.valueProperty());
        why = new WhyCard(
                playback, view, kinds.viewProperty().isNotNull(), new Pointer(steering, edits)::pressed, elsewhere);
        FeedBar feed = new FeedBar(playback, edits);
        view.setId("timeline");
        view.setFocusTraversable(true);
        view.setOnKeyPressed(new TimelineKeys(steering, edits));
        pinnedView.setId("pinned-timeline");
        StackPane body = new StackPane(new HBox(pinnedSide, side(caption, view)), empty);
        body.setMinSize(0, 0);
        setVgrow(body, Priority.ALWAYS);
        VBox timelines = new VBox(banner, body, feed);
        kinds.viewProperty().subscribe(roomy -> Parts.showIf(timelines, roomy == null));
        stage.getChildren().add(timelines);
        stage.setMinSize(0, 0);
        setVgrow(stage, Priority.ALWAYS);
        getChildren().addAll(header(steering, feed.toggle()), new RunStrip(playback), stage);
        playback.frameProperty().subscribe(this::show);
        show(null, playback.frameProperty().get());
        playback.preview().recordingProperty().subscribe(this::explainEmptiness);
        widthProperty().subscribe(width -> showTitle());
        title.fontProperty().subscribe(this::showTitle);
        title.widthProperty().subscribe(this::hideTitleIfCramped);
        title.textProperty().subscribe(this::hideTitleIfCramped);
        playback.pinnedProperty().subscribe(this::showSides);
        playback.document().openedProperty().subscribe(() -> {
            camera.choose(null);
            banner.hide();
        });
        Stream.of(camera.chosenProperty(), kinds.valueProperty(), keys.keyProperty(), playback.comparisonProperty())
                .forEach(value -> value.subscribe(this::redraw));
    }

    public void showKind(TimelineKind kind) {
        kinds.valueProperty().set(kind);
        kinds.show(null);
    }

    /** Null while a timeline shows. */
    public @Nullable RunView shownView() {
        return kinds.viewProperty().get();
    }

    /** It places itself, and wants a parent that covers both of its places. */
    public Region whyCard() {
        return why;
    }

    public void addView(RunView added) {
        added.content().setMinSize(0, 0);
        stage.getChildren().add(added.content());
        kinds.add(added);
    }

    /** Null for the timeline. */
    public void showView(@Nullable String id) {
        kinds.show(id);
    }

    @Override
    public void close() {
        edits.close();
        why.close();
    }

    private HBox header(Steering steering, ToggleButton feed) {
        ToggleButton pin = Parts.styled(new ToggleButton(TEXTS.text("pin")), "quiet", "small");
        pin.setId("pin");
        Tips.attach(pin, () -> TEXTS.text("pin.help"));
        pin.setOnAction(event -> playback.togglePin());
        playback.pinnedProperty().subscribe(pinned -> pin.setSelected(pinned != null));
        Button whole = Glyph.button("fit", TEXTS.text("view.whole"), steering::toggleWhole);
        whole.setId("whole-run");
        HBox zoom = new HBox(
                Glyph.button("minus", TEXTS.text("view.out"), () -> steering.zoom(TimelineKeys.ZOOM_STEP)),
                Glyph.button("plus", TEXTS.text("view.in"), () -> steering.zoom(1 / TimelineKeys.ZOOM_STEP)));
        HBox tools = new HBox(Parts.styled(zoom, "timeline-zoom"), whole);
        tools.setAlignment(Pos.CENTER);
        title.setTextOverrun(OverrunStyle.LEADING_WORD_ELLIPSIS);
        Stream.<Region>of(kinds, keys, feed, pin, tools).forEach(control -> {
            control.setMinWidth(USE_PREF_SIZE);
            control.disableProperty().bind(playback.frameProperty().isNull());
        });
        pin.disableProperty().bind(playback.frameProperty().isNull().or(held));
        // These two hide themselves too, for reasons of their own.
        HBox keyed = new HBox(keys);
        HBox fed = new HBox(feed);
        Stream.of(keyed, fed, tools)
                .forEach(own -> own.visibleProperty().bind(kinds.viewProperty().isNull()));
        return Parts.styled(new HBox(title, kinds, keyed, Parts.growing(new Region()), fed, pin, tools), "pane-header");
    }

    private void show(@Nullable Frame before, @Nullable Frame frame) {

        showTitle();
        if (frame != null && before != null && frame.focus().equals(before.focus())) {
            Recorded selected = frame.selection();
            if (frame.moment().clock() != before.moment().clock()) {
                camera.follow(frame, frame.moment().clock());
            } else if (selected != null && !selected.equals(before.selection()) && !view.isHover()) {
                camera.reveal(frame, frame.recording().steps().clock(selected.step()));
            }
        } else {
            suit(before, frame);
            showSides();
        }
        redraw();
    }

    /** A node that has a picture of its own brings it up, and the next that has none brings back what was there. */
    private void suit(@Nullable Frame before, @Nullable Frame frame) {
        if (frame == null
                || (before != null
                        && before.focus()
                                .node()
                                .id()
                                .equals(frame.focus().node().id())
                        && before.focus().node().hasDeeds()
                                == frame.focus().node().hasDeeds())) {
            return;
        }
        TimelineKind suiting = TimelineKind.suiting(frame.focus().node()).orElse(null);
        if (suiting != null) {
            beforeSuiting = requireNonNullElse(beforeSuiting, kind());
            kinds.valueProperty().set(suiting);
        } else if (beforeSuiting != null) {
            kinds.valueProperty().set(beforeSuiting);
            beforeSuiting = null;
        }
    }

    private void explainEmptiness(Recording recording) {
        Pipeline ran = recording.plan().pipeline();
        empty.setText(TEXTS.text(ran.nodes().isEmpty() ? "empty" : "empty.invalid"));
        // Before a pipeline's first run there is nothing to explain.
        empty.setVisible(recording.nodes().isEmpty()
                && (!ran.nodes().isEmpty()
                        || playback.document().pipeline().nodes().isEmpty()));
    }

    /** A few letters behind an ellipsis say nothing. */
    private void hideTitleIfCramped() {
        title.setVisible(title.getWidth() + 1
                >= Math.min(title.prefWidth(-1), title.getFont().getSize() * 6));
    }

    /** In a narrow header only the node's name fits. */
    private void showTitle() {
        Frame frame = playback.frameProperty().get();
        String node =
                frame == null ? null : frame.recording().title(frame.focus().node());
        boolean narrow = getWidth() > 0 && getWidth() < title.getFont().getSize() * EMS_FOR_A_FULL_TITLE;
        title.setText(node == null ? TEXTS.text("title.none") : narrow ? node : TEXTS.text("title", node));
    }

    private void showSides() {
        Recording pinned = playback.pinnedProperty().get();
        Parts.showIf(pinnedSide, pinned != null);
        Parts.showIf(caption, pinned != null);
        if (pinned == null) {
            pinnedSurvey = null;
        } else {
            PinnedCaptions captions =
                    new PinnedCaptions(pinned, playback.playhead().moment().recording());
            boolean batch = playback.isBatchPinned();
            pinnedCaption.setText(batch ? TEXTS.text("side.batch") : captions.pinned());
            caption.setText(batch ? TEXTS.text("side.stream") : captions.current());
        }
        redraw();
    }

    private void redraw() {
        view.redraw();
        pinnedView.redraw();
    }

    public TimelineKind kind() {
        return kinds.valueProperty().get();
    }

    /** What is on screen, if there is a run. */
    public Optional<Sight> sight() {
        Comparison comparison = playback.comparisonProperty().get();
        return Optional.ofNullable(playback.frameProperty().get())
                .map(frame -> new Sight(
                        frame.moment(),
                        camera.survey(frame),
                        camera.viewport(frame),
                        keys.keyProperty().getValue(),
                        frame.highlight(),
                        window -> comparison != null && comparison.differs(window)));
    }

    /** The same view, at the same time on the clock. */
    private Optional<Sight> pinnedSight() {
        Recording pinned = playback.pinnedProperty().get();
        Sight current = sight().orElse(null);
        if (pinned == null || current == null) {
            return Optional.empty();
        }
        String id = current.survey().focus().node().id();
        return pinned.node(id).flatMap(node -> Focus.in(pinned, id)).map(focus -> {
            if (pinnedSurvey == null || !pinnedSurvey.focus().equals(focus)) {
                pinnedSurvey = new Survey(focus);
            }
            return new Sight(
                    current.moment().in(pinned),
                    pinnedSurvey,
                    current.viewport(),
                    current.key(),
                    Highlight.NONE,
                    current.differing());
        });
    }

    private static VBox side(Label caption, TimelineView view) {
        VBox side = new VBox(caption, view);
        side.setPrefWidth(0);
        side.setMinSize(0, 0);
        VBox.setVgrow(view, Priority.ALWAYS);
        HBox.setHgrow(side, Priority.ALWAYS);
        return side;
    }
}
