package org.tideline.ui.tuning;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.tune.Knob;
import org.tideline.simulator.tune.Variants;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;
import org.tideline.ui.playback.RunView;
import org.tideline.ui.work.WorkBar;

/** The view that takes the timeline's place: disorder, delay, lateness and finding an event, a page for each. */
public final class TuningView extends VBox implements AutoCloseable {
    private static final String ID = "tune";
    private static final Texts TEXTS = Texts.of(TuningView.class);

    private enum Topic {
        DISORDER,
        DELAY,
        LATENESS,
        FIND
    }

    private final Playback playback;
    private final RunPane pane;
    private final WorkBar work = new WorkBar("tuning");
    private final BatchAnswer batch;
    private final Segmented<Topic> topics = new Segmented<>(
            List.of(Topic.values()), topic -> TEXTS.text("topic." + topic.name().toLowerCase(Locale.ROOT)));
    private final Function<Topic, Page> makePage;
    private final Map<Topic, Page> pages = new EnumMap<>(Topic.class);
    private final StackPane body = new StackPane();
    private final CheckBox periodic = new CheckBox(TEXTS.text("periodic"));

    /** Adds itself to the pane. */
    public TuningView(Playback playback, RunPane pane, Notices notices) {
        this.playback = playback;
        this.pane = pane;
        batch = new BatchAnswer(playback, notices);
        EventLead lead = new EventLead(playback, pane, notices);
        makePage = topic -> switch (topic) {
            case DISORDER -> new DisorderPage(playback.document(), work, lead);
            case DELAY -> new KnobPage(Knob.DELAY, playback.document(), work);
            case LATENESS -> new KnobPage(Knob.LATENESS, playback.document(), work);
            case FIND -> new FindPage(playback.document(), work, lead);
        };
        setId("tuning");
        getStylesheets().add(Parts.stylesheet(TuningView.class, "tuning.css"));
        body.setMinSize(0, 0);
        setVgrow(body, Priority.ALWAYS);
        getChildren().addAll(header(), body);
        pane.addView(new RunView(ID, TEXTS.text("name"), this));
        pane.tabs().setOnTune(() -> show(Topic.DELAY));
        visibleProperty().subscribe((before, now) -> refresh());
        topics.valueProperty().subscribe((before, now) -> refresh());
        playback.preview().recordingProperty().map(Recording::steps).subscribe((before, now) -> refresh());
        playback.document().selectedNodeProperty().subscribe((before, now) -> {
            if (topics.valueProperty().get() == Topic.DISORDER) {
                refresh();
            }
        });
    }

    /** For the Run menu. */
    public List<Command> commands() {
        ObservableValue<Boolean> ran = playback.frameProperty().isNotNull();
        return List.of(
                Command.of(TEXTS.text("command.inspect"), "", () -> show(Topic.DISORDER))
                        .when(ran),
                Command.of(TEXTS.text("command.tune"), "Shortcut+Shift+T", () -> show(Topic.DELAY))
                        .when(ran),
                Command.of(TEXTS.text("command.find"), "Shortcut+Shift+F", () -> {
                            show(Topic.FIND);
                            requireNonNull(pages.get(Topic.FIND)).content().requestFocus();
                        })
                        .when(ran),
                Command.of(TEXTS.text("batch"), "", batch::compare).when(ran));
    }

    /** For a pipeline that was just made of a file: what each delay costs, and at the end of its run, what was lost. */
    public void welcome() {
        playback.onceRun(run -> playback.playhead().toEnd());
        show(Topic.DELAY);
    }

    @Override
    public void close() {
        work.close();
        batch.close();
    }

    private HBox header() {
        Document document = playback.document();
        periodic.setId("periodic");
        Tips.attach(periodic, () -> TEXTS.text("periodic.help"));
        document.planProperty().subscribe(plan -> {
            periodic.setDisable(Variants.periodic(plan).equals(Variants.afterEachEvent(plan)));
            periodic.setSelected(
                    !periodic.isDisable() && Variants.periodic(plan).equals(plan.pipeline()));
        });
        periodic.setOnAction(event ->
                PlanEdits.apply(document, periodic.isSelected() ? Variants::periodic : Variants::afterEachEvent));
        Hyperlink compare = Parts.link(TEXTS.text("batch"), batch::compare);
        Tips.attach(compare, () -> TEXTS.text("batch.help"));
        compare.disableProperty().bind(playback.frameProperty().isNull());
        topics.setMinWidth(USE_PREF_SIZE);
        return Parts.styled(new HBox(topics, work, Parts.growing(new Region()), periodic, compare), "pane-header");
    }

    private void show(Topic topic) {
        topics.valueProperty().set(topic);
        pane.showView(ID);
    }

    private void refresh() {
        work.cancel();
        if (isVisible()) {
            Page page = pages.computeIfAbsent(topics.valueProperty().get(), makePage);
            if (!body.getChildren().contains(page.content())) {
                body.getChildren().setAll(page.content());
            }
            page.follow(playback.preview().recordingProperty().get());
        }
    }
}
