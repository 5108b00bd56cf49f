package org.tideline.ui.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.backends.Aspect;
import org.tideline.drawing.backends.BackendChart;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Message;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.state.BackendSurvey;
import org.tideline.simulator.state.Backends;
import org.tideline.simulator.state.Course;
import org.tideline.simulator.state.Figure;
import org.tideline.simulator.state.Switch;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.paint.Picture;

/** The three backends side by side, perhaps against a pinned run or one with a switch flipped. */
final class BackendsPage extends Page {
    private static final List<String> BUDGETS =
            List.of("", "64KiB", "256KiB", "1MiB", "4MiB", "16MiB", "64MiB", "256MiB");
    private static final List<String> LIMITS = List.of("1KiB", "16KiB", "256KiB", "1MiB", "5MiB", "64MiB");

    /** What is drawn dashed. {@code plan} is null for nothing. */
    private record Rival(String name, @Nullable Supplier<Plan> plan) {}

    private final Study<Backends> own;
    private final Study<Backends> other;
    private final Picture chart = new Picture(this::draw);
    private final Grid<Figure> table = new Grid<>("backend-table");
    private final Label absence = Parts.paragraph("", "muted");
    private final Label advice = Parts.label("", "advice");
    private final Label rivalry = Parts.label("", "rivalry");
    private final Pick<Object> budget = setting(Settings.HEAP_BUDGET, () -> BUDGETS);
    private final Pick<Object> limit = setting(Settings.CHECKPOINT_LIMIT, () -> LIMITS);
    private final StackPane offer = new StackPane(checkpointsOff(TEXTS.text("off.backends")));
    private final Segmented<Optional<Aspect>> aspects = new Segmented<>(
            Stream.concat(Stream.of(Aspect.values()).map(Optional::of), Stream.of(Optional.<Aspect>empty()))
                    .toList(),
            aspect -> TEXTS.text("aspect." + aspect.map(Aspect::name).orElse("TABLE")));
    private final Pick<Rival> rivals = new Pick<>(
            "pick-rival", Rival::name, name -> TEXTS.text("rival", name), rival -> compareWith(rival.name()));
    private String rivalName = "";

    BackendsPage(Playback playback, Study<Backends> own, Study<Backends> other) {
        super(playback);
        this.own = own;
        this.other = other;
        chart.setId("backend-chart");
        chart.setAccessibleText(TEXTS.text("page.backends"));
        chart.setOnMousePressed(this::seek);
        chart.setOnMouseDragged(this::seek);
        table.text("", 22, figure -> figure.overallLabel().text());
        for (Backend backend : Backend.values()) {
            table.number(backend.name().toLowerCase(Locale.ROOT), 17, figure -> overall(backend, figure));
        }
        StackPane body = new StackPane(chart, table, absence);
        body.setMinHeight(0);
        body.setPrefHeight(0);
        setVgrow(body, Priority.ALWAYS);
        aspects.setMinWidth(USE_PREF_SIZE);
        advice.setId("advice");
        advice.setWrapText(true);
        advice.maxHeightProperty().bind(heightProperty().multiply(0.2));
        Tips.attach(advice, advice::getText);
        getChildren()
                .addAll(row(aspects, Parts.growing(new Region()), rivals, budget, limit), offer, body, rivalry, advice);
        aspects.valueProperty().subscribe(this::refresh);
        Stream.of(own, other).forEach(study -> study.onChange(this::fill));
        fill();
        playback.pinnedProperty().subscribe(pinned -> compareWith(pinned == null ? "" : TEXTS.text("rival.pinned")));
    }

    @Override
    void show(Frame frame) {
        Aspect aspect = aspects.valueProperty().get().orElse(null);
        boolean ofCheckpoints = aspect != null && aspect.isOfCheckpoints();
        chart.setVisible(aspect != null);
        table.setVisible(aspect == null && own.result() != null);
        Parts.showIf(offer, ofCheckpoints && frame.recording().plan().settings().checkpointEveryMillis() == 0);
        Parts.showIf(budget, !ofCheckpoints);
        Parts.showIf(limit, ofCheckpoints);
        List<Rival> offered = rivalsOf(frame.recording());
        Rival rival = offered.stream()
                .filter(each -> each.name().equals(rivalName))
                .findFirst()
                .orElse(offered.get(0));
        rivals.show(offered, rival);
        Supplier<Plan> plan = rival.plan();
        if (plan == null) {
            other.clear();
        } else {
            Recording recording = frame.recording();
            other.measure(
                    List.of(recording.steps(), rival.name()),
                    StateView.PAUSE_AFTER_EDIT_MILLIS,
                    () -> surveyOf(plan.get(), recording).measure());
        }
        Parts.showIf(rivalry, plan != null);
        rivalry.setText(rivalry(
                rival.name(),
                aspect == null ? Figure.SERIALISED_BYTES : aspect.figures().get(0)));
        chart.redraw();
    }

    @Override
    void forget() {
        other.clear();
    }

    private static BackendSurvey surveyOf(Plan plan, Recording beside) {
        return new BackendSurvey(plan, beside.cutShort().isPresent() ? Course.within(beside) : Course.of(plan));
    }

    private void compareWith(String name) {
        rivalName = name;
        other.clear();
        refresh();
    }

    private List<Rival> rivalsOf(Recording recording) {
        List<Rival> offered = new ArrayList<>(List.of(new Rival(TEXTS.text("rival.none"), null)));
        Recording pinned = playback.pinnedProperty().get();
        if (pinned != null) {
            offered.add(new Rival(TEXTS.text("rival.pinned"), pinned::plan));
        }
        Function<Pipeline, Plan> planner = playback.document().variantPlanner();
        for (NodeLog node : NodeChoice.stateful(recording)) {
            for (Switch flip : Switch.at(node.planned())) {
                String name = TEXTS.text("rival.flipped", flip.spell(!flip.isOn()), recording.title(node));
                offered.add(new Rival(
                        name,
                        () -> planner.apply(flip.set(recording.plan().pipeline(), !flip.isOn()))
                                .requireValid()));
            }
        }
        return offered;
    }

    private String rivalry(String name, Figure figure) {
        Backends mine = own.result();
        Backends theirs = other.result();
        return mine == null || theirs == null
                ? other.absenceProperty().get()
                : TEXTS.text(
                        "rivalry",
                        name,
                        figure.overallLabel(),
                        theirs.of(mine.chosen().backend()).spellOverall(figure),
                        mine.chosen().spellOverall(figure),
                        mine.chosen().name());
    }

    private void fill() {
        Backends measured = own.result();
        absence.setText(own.absenceProperty().get());
        advice.setText(
                measured == null
                        ? ""
                        : measured.advice().reasons().stream()
                                .map(Message::text)
                                .collect(Collectors.joining(" ")));
        table.show(List.of(Figure.values()), "");
        table.refresh();
        // Not from within show(), which may have begun this change.
        Platform.runLater(this::refresh);
    }

    private String overall(Backend backend, Figure figure) {
        Backends mine = own.result();
        Backends theirs = other.result();
        String value = mine == null ? "" : mine.of(backend).spellOverall(figure);
        return theirs == null || theirs.of(backend).of(figure).isEmpty()
                ? value
                : value + " (" + theirs.of(backend).spellOverall(figure) + ")";
    }

    private Optional<BackendChart> chartOn(Sheet sheet) {
        Backends measured = own.result();
        return measured == null
                ? Optional.empty()
                : aspects.valueProperty()
                        .get()
                        .map(aspect -> new BackendChart(measured, other.result(), aspect, sheet));
    }

    private List<Shape> draw(Sheet sheet) {
        return chartOn(sheet)
                .map(shown -> shown.draw(playback.playhead().moment()))
                .orElse(List.of());
    }

    private void seek(MouseEvent mouse) {
        chartOn(chart.sheet())
                .ifPresent(shown -> playback.playhead()
                        .seek(recording().atClock(Math.min(recording().end().clock(), shown.clockAt(mouse.getX())))));
    }
}
