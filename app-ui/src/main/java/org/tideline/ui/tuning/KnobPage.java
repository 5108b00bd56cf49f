package org.tideline.ui.tuning;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.tuning.TrialChart;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.tune.Knob;
import org.tideline.simulator.tune.Trial;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.work.WorkBar;

/** The curves of one knob, and its smallest value for a target. A click on either sets it in the pipeline. */
final class KnobPage implements Page {
    private static final Texts TEXTS = Texts.of(KnobPage.class);
    private static final List<BigDecimal> TARGETS = Stream.of("90", "95", "99", "99.9", "99.99", "100")
            .map(BigDecimal::new)
            .toList();

    private final Knob knob;
    private final Document document;
    private final WorkBar work;
    private final TrialPicture picture = new TrialPicture(this::set);
    private final MenuButton targets = Parts.styled(new MenuButton(), "quiet", "small");
    private final Label advice = Parts.growing(Parts.paragraph(""));
    private final Button apply = Parts.styled(new Button(), "accent", "small");
    private final VBox content;
    private BigDecimal target = new BigDecimal("99.9");
    private @Nullable Recording run;
    private @Nullable Study study;
    private long present;

    KnobPage(Knob knob, Document document, WorkBar work) {
        this.knob = knob;
        this.document = document;
        this.work = work;
        targets.setId("target");
        TARGETS.forEach(percent -> targets.getItems()
                .add(Command.of(TEXTS.text("target", percent), "", () -> {
                            target = percent;
                            tune();
                        })
                        .menuItem()));
        advice.setId("advice");
        apply.setId("apply");
        Stream.<Region>of(targets, apply).forEach(control -> control.setMinWidth(Region.USE_PREF_SIZE));
        VBox.setVgrow(picture, Priority.ALWAYS);
        content = new VBox(picture, Parts.styled(new HBox(targets, advice, apply), "row", "advice"));
    }

    @Override
    public Region content() {
        return content;
    }

    @Override
    public void follow(Recording next) {
        Plan plan = next.plan();
        // The same pipeline runs again only when its files have changed.
        boolean reread = run != null
                && !run.steps().equals(next.steps())
                && run.plan().pipeline().equals(plan.pipeline());
        if (study == null || reread || !study.isOf(plan)) {
            study = new Study(knob, plan, document);
        }
        run = next;
        present = knob.valuesIn(plan).values().stream().max(Long::compare).orElse(0L);
        tune();
    }

    private void tune() {
        Study current = requireNonNull(study);
        long value = present;
        BigDecimal percent = target;
        targets.setText(TEXTS.text("target", percent));
        say(TEXTS.text("trying"));
        draw(null);
        if (!requireNonNull(run).nodes().isEmpty()) {
            work.run(
                    report -> current.complete(value, percent, report, () -> draw(null)),
                    this::advise,
                    fault -> say(fault.getMessage()));
        } else {
            say(TEXTS.text("noRun"));
        }
    }

    private void advise(Optional<Trial> smallest) {
        say(TEXTS.text("advice.none"));
        smallest.ifPresent(trial -> {
            Message value = Durations.spell(trial.millis());
            say(TEXTS.text("advice." + knob.name().toLowerCase(Locale.ROOT), value, trial.rowsLost(), trial.events()));
            draw(trial.millis());
            boolean applied = knob.valuesIn(requireNonNull(run).plan()).values().stream()
                    .allMatch(millis -> millis == trial.millis());
            apply.setText(applied ? TEXTS.text("applied") : TEXTS.text("apply", value));
            apply.setDisable(applied);
            apply.setOnAction(event -> set(trial.millis()));
            apply.setVisible(true);
        });
    }

    private void say(String text) {
        advice.setText(text);
        apply.setText("");
        apply.setVisible(false);
    }

    private void draw(@Nullable Long advised) {
        Study current = requireNonNull(study);
        picture.show(
                new TrialChart(new TreeMap<>(current.trials), Math.max(present, current.longest()), present, advised));
    }

    private void set(long millis) {
        PlanEdits.apply(document, plan -> knob.set(plan, millis));
    }
}
