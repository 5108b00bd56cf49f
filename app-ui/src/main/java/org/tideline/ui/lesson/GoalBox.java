package org.tideline.ui.lesson;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.Standing;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.lesson.StepRun;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.document.Document;
import org.tideline.ui.work.Latest;

/** A goal, judged again on each run that follows an edit. */
final class GoalBox extends VBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(GoalBox.class);

    private record Judgement(Standing standing, String praise) {}

    private final Step.Goal goal;
    private final Runnable onReached;
    private final VBox figures = Parts.styled(new VBox(), "conditions");
    private final VBox outcome = Parts.styled(new VBox(), "answer");
    private final VBox help = Parts.styled(new VBox(), "answer");
    private final Subscription watching;
    private boolean reached;

    GoalBox(Script script, Step.Goal goal, Scenery scenery, Latest judging, Runnable onReached) {
        this.goal = goal;
        this.onReached = onReached;
        getStyleClass().addAll("task", "goal");
        Pipeline given = script.run().pipeline();
        Document document = scenery.document();
        Hyperlink solve = Parts.link(TEXTS.text("goal.solve"), () -> {
            document.replace(goal.solution().applyTo(given));
            leadToFirstChange(scenery);
        });
        solve.setId("solve");
        Hyperlink hint = Parts.link(TEXTS.text("goal.hint"), () -> {
            help.getChildren().setAll(PageParts.prose(script.aside(), "reasons"), solve);
            leadToFirstChange(scenery);
        });
        hint.setId("hint");
        help.getChildren().add(script.aside().isBlank() ? solve : hint);
        Parts.showIf(outcome, false);
        getChildren()
                .addAll(
                        Parts.label(TEXTS.text("goal"), "kind"),
                        PageParts.prose(script.task(), "ask"),
                        figures,
                        outcome,
                        help);
        watching = scenery.playback().preview().recordingProperty().subscribe(attempt -> {
            if (attempt.plan().pipeline().equals(document.pipeline())) {
                judging.run(
                        0,
                        () -> judge(given, attempt),
                        this::show,
                        fault -> show(new Judgement(new Standing(List.of(), Optional.of(fault.message())), "")));
            }
        });
        if (goal.solution().values().keySet().stream()
                .allMatch(change ->
                        Port.parse(change).node().equals(script.run().step().node()))) {
            leadToFirstChange(scenery);
        }
    }

    @Override
    public void close() {
        watching.unsubscribe();
    }

    private void leadToFirstChange(Scenery scenery) {
        goal.solution().values().keySet().stream().findFirst().ifPresent(scenery::leadTo);
    }

    private Judgement judge(Pipeline given, Recording attempt) {
        Standing standing = Standing.of(goal, given, attempt);
        return new Judgement(standing, standing.isReached() ? StepRun.fill(goal.then(), attempt) : "");
    }

    private void show(Judgement judgement) {
        Standing standing = judgement.standing();
        figures.getChildren()
                .setAll(standing.parts().stream().map(GoalBox::line).toList());
        standing.objection()
                .ifPresent(objection -> figures.getChildren().add(Parts.paragraph(objection.text(), "complaint")));
        boolean before = reached;
        reached = standing.isReached();
        States.set(this, "right", reached);
        Parts.showIf(help, !reached);
        Parts.showIf(outcome, reached);
        Label heading = Parts.label(TEXTS.text("goal.reached"), "verdict");
        heading.setId("verdict");
        outcome.getChildren().setAll(reached ? List.of(heading, PageParts.prose(judgement.praise())) : List.of());
        if (reached && !before) {
            onReached.run();
        }
    }

    private static Label line(Standing.Part part) {
        Label line = Parts.paragraph(PageParts.keepingUnits(part.summary().text()), part.met() ? "met" : "unmet");
        line.setGraphic(new Glyph(part.met() ? "tick" : "close"));
        return line;
    }
}
