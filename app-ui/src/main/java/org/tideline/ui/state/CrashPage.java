package org.tideline.ui.state;

import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.state.Crash;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** Crashes a real run at the playhead, and shows what each kind of sink is left with. */
final class CrashPage extends Page {
    private final Study<Crash> study;
    private final Label story = Parts.paragraph("", "story");
    private final Label repeating = Parts.label("", "heading");
    private final Label exact = Parts.label("", "heading");
    private final Grid<Crash.Delivery> atLeastOnce = new Grid<>("at-least-once");
    private final Grid<Crash.SinkRow> exactlyOnce = new Grid<>("exactly-once");
    private final Button replay = button("replay", TEXTS.text("crash.replay"), this::replay);
    private final HBox results =
            Parts.styled(new HBox(side(repeating, atLeastOnce), side(exact, exactlyOnce)), "halves");

    CrashPage(Playback playback, Study<Crash> study) {
        super(playback);
        this.study = study;
        describe(atLeastOnce, Crash.Delivery::row);
        atLeastOnce.text("", 10, delivery -> delivery.repeated() ? TEXTS.text("crash.repeat") : "");
        describe(exactlyOnce, row -> row);
        story.setId("crash-story");
        results.setMinHeight(0);
        results.setPrefHeight(0);
        setVgrow(results, Priority.ALWAYS);
        VBox buttons = Parts.styled(
                new VBox(
                        Parts.styled(button("crash", TEXTS.text("crash"), this::crash), "danger"),
                        replay,
                        cancelling(study)),
                "stack");
        getChildren()
                .addAll(
                        checkpointsOff(TEXTS.text("off.crash")),
                        Parts.styled(row(buttons, Parts.growing(story)), "top"),
                        results);
        study.onChange(this::fill);
        study.resultProperty().subscribe((before, crash) -> rewind());
        fill();
    }

    void crash() {
        playback.playhead().pause();
        Moment moment = playback.playhead().moment();
        study.measure(new Object(), 0, () -> Crash.after(moment.step(), moment.recording()));
    }

    @Override
    void show(Frame frame) {
        long clock = frame.moment().clock();
        atLeastOnce.tone(delivery -> delivery.repeated()
                ? "alarming"
                : delivery.replayed() && delivery.row().at() > clock ? "ahead" : "");
        exactlyOnce.tone(row -> row.at() > clock ? "ahead" : "");
    }

    @Override
    void forget() {
        study.clear();
    }

    private void rewind() {
        Crash crash = study.result();
        if (crash != null) {
            playback.playhead().seek(recording().after(crash.restored().step()));
        }
    }

    private void replay() {
        rewind();
        playback.playhead().toggle();
    }

    private void fill() {
        Crash crash = study.result();
        Parts.showIf(replay, crash != null);
        results.setVisible(crash != null);
        if (crash == null) {
            String absence = study.absenceProperty().get();
            story.setText(absence.isEmpty() ? TEXTS.text("crash.invitation") : absence);
            return;
        }
        story.setText(storyOf(crash));
        repeating.setText(TEXTS.text("crash.atLeastOnce", crash.rows() + crash.repeatedRows(), crash.repeatedRows()));
        exact.setText(TEXTS.text(crash.sameAsUndisturbed() ? "crash.exactlyOnce" : "crash.differs", crash.rows()));
        atLeastOnce.show(crash.atLeastOnce(), TEXTS.text("crash.noRows"));
        exactlyOnce.show(crash.exactlyOnce(), TEXTS.text("crash.noRows"));
        int aroundCrash = Math.max(0, crash.beforeCrash().size() - 2);
        atLeastOnce.scrollTo(aroundCrash);
        exactlyOnce.scrollTo(aroundCrash);
        refresh();
    }

    private String storyOf(Crash crash) {
        Crash.Position crashed = crash.crashed();
        Crash.Position restored = crash.restored();
        Steps steps = recording().steps();
        String rewound = crashed.offsets().entrySet().stream()
                .map(source -> TEXTS.text(
                        "crash.offset",
                        titleOf(source.getKey()),
                        source.getValue(),
                        restored.offsets().getOrDefault(source.getKey(), 0L)))
                .collect(Collectors.joining(", "));
        return String.join(
                        " ",
                        TEXTS.text(
                                "crash.lost",
                                time(steps.clock(crashed.step())),
                                crashed.state().entries(),
                                crashed.state().timers()),
                        crash.checkpoint() == 0
                                ? TEXTS.text("crash.fromStart")
                                : TEXTS.text(
                                        "crash.restored",
                                        crash.checkpoint(),
                                        time(steps.clock(restored.step())),
                                        restored.state().entries(),
                                        restored.state().timers()),
                        TEXTS.text("crash.rewound", rewound, crashed.events() - restored.events()),
                        crash.exactlyOnce().size() < crash.rows() ? TEXTS.text("crash.excerpt") : "",
                        crash.laterFailure() == null ? "" : TEXTS.text("crash.laterFailure", crash.laterFailure()))
                .strip();
    }

    private <T> void describe(Grid<T> grid, Function<T, Crash.SinkRow> row) {
        grid.text(TEXTS.text("column.at"), 7, line -> time(row.apply(line).at()))
                .text(
                        TEXTS.text("column.sink"),
                        7,
                        line -> titleOf(row.apply(line).sink()))
                .text(
                        TEXTS.text("column.row"),
                        20,
                        line -> spell(row.apply(line).row()));
    }

    private String spell(Row row) {
        String values = row.values().stream().map(playback.wording()::value).collect(Collectors.joining(" · "));
        return row.change() == Change.INSERT ? values : row.change().symbol() + " " + values;
    }

    private static VBox side(Label heading, Grid<?> rows) {
        VBox side = new VBox(heading, rows);
        side.setPrefWidth(0);
        side.setMinSize(0, 0);
        HBox.setHgrow(side, Priority.ALWAYS);
        return side;
    }
}
