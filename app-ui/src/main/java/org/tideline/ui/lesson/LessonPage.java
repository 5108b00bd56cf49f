package org.tideline.ui.lesson;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.lesson.Lesson;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.lesson.StepRun;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.Preview;
import org.tideline.ui.work.Latest;

/** The open lesson, a step at a time. */
final class LessonPage extends VBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(LessonPage.class);

    /** The ways out of a lesson. */
    record Ways(
            Runnable close,
            Runnable gallery,
            Runnable edit,
            Runnable keepPipeline,
            Consumer<Lesson> finish,
            Predicate<Lesson> hasSequel) {}

    private final Scenery scenery;
    private final Document document;
    private final Latest running;
    private final Bookmark bookmark;
    private final Ways ways;
    private final FlowPane dots = Parts.styled(new FlowPane(), "dots");
    private final VBox body = Parts.styled(new VBox(), "step");
    private final ScrollPane scroll = PageParts.scrolling(body);
    private final VBox experiment = Parts.styled(new VBox(), "experiment");
    private final Button back = PageParts.button("step-back", TEXTS.text("back"), () -> turn(-1));
    private final Button next = PageParts.button("step-next", TEXTS.text("next"), () -> turn(1));
    private @Nullable Lesson lesson;
    private Subscription stepEnd = Subscription.EMPTY;

    LessonPage(Scenery scenery, Latest running, Bookmark bookmark, Ways ways) {
        this.scenery = scenery;
        this.running = running;
        this.bookmark = bookmark;
        this.ways = ways;
        document = scenery.document();
        setId("lesson");
        experiment
                .getChildren()
                .addAll(
                        Parts.paragraph(TEXTS.text("experiment"), "muted"),
                        new FlowPane(
                                12,
                                0,
                                Parts.link(TEXTS.text("experiment.undo"), () -> enter(step(), true)),
                                Parts.link(TEXTS.text("experiment.keep"), ways.keepPipeline())));
        Parts.showIf(experiment, false);
        back.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        PageParts.header(
                                Lesson.titleOf(document.content()).orElse(TEXTS.text("untitled")),
                                ways.close(),
                                Glyph.button("list", TEXTS.text("menu.gallery"), ways.gallery()),
                                Glyph.button("pencil", TEXTS.text("menu.edit"), ways.edit())),
                        dots,
                        scroll,
                        experiment,
                        PageParts.footer(back, Parts.growing(new Region()), next));
        try {
            lesson = Lesson.of(document.content());
            enter(Math.min(step(), lesson.steps().size() - 1), !document.isOnTrial());
        } catch (TidelineException e) {
            back.setDisable(true);
            next.setDisable(true);
            fail(e);
        }
    }

    void turn(int steps) {
        if (lesson != null && step() + steps == lesson.steps().size()) {
            ways.finish().accept(lesson);
        } else if (lesson != null && step() + steps >= 0) {
            enter(step() + steps, true);
        }
    }

    /** Says on the button what follows this step. */
    void nameNext() {
        if (lesson != null) {
            boolean last = step() == lesson.steps().size() - 1;
            next.setText(TEXTS.text(!last ? "next" : ways.hasSequel().test(lesson) ? "next.lesson" : "next.gallery"));
        }
    }

    @Override
    public void close() {
        stepEnd.unsubscribe();
    }

    private int step() {
        return bookmark.stepProperty().get();
    }

    private void enter(int index, boolean afresh) {
        Lesson taken = requireNonNull(lesson);
        stepEnd.unsubscribe();
        stepEnd = Subscription.EMPTY;
        body.setDisable(true);
        bookmark.stepProperty().set(index);
        showProgress();
        back.setDisable(index == 0);
        nameNext();
        Pipeline written = document.content();
        Path folder = document.folder();
        running.run(
                0,
                () -> Script.of(StepRun.of(taken.steps().get(index), written, document.simulator(), folder)),
                script -> show(script, afresh),
                this::fail);
    }

    private void show(Script script, boolean afresh) {
        StepRun run = script.run();
        scenery.playback().playhead().holdAt(script.quiz().isPresent() ? run.moment() : null);
        // A sample only points things out, so its pipeline is the user's to edit and save.
        if (afresh && requireNonNull(lesson).steps().stream().anyMatch(Step::needsItsPipeline)) {
            document.tryOut(run.pipeline());
        }
        scenery.arrange(run);
        String title = run.step().title().text();
        body.getChildren()
                .setAll(PageParts.legible(Parts.paragraph(title, "step-title"), title), PageParts.prose(script.text()));
        body.setDisable(false);
        scroll.setVvalue(0);
        ObservableValue<Boolean> changed = document.pipelineProperty()
                .map(pipeline ->
                        document.isOnTrial() && !Preview.essence(pipeline).equals(Preview.essence(run.pipeline())));
        stepEnd = changed.subscribe(on -> Parts.showIf(experiment, on));
        States.set(next, "due", script.quiz().isEmpty() && run.step().goal().isEmpty());
        next.requestFocus();
        script.quiz().ifPresent(quiz -> {
            QuestionBox question = new QuestionBox(script, quiz, scenery, changed, right -> {
                note(right);
                // Not the button: an Enter that is held a moment would skip the verdict.
                scroll.requestFocus();
            });
            add(question, question::close);
            // On a new page the scroll pane has no skin yet, and so no content that could take the focus.
            applyCss();
            question.enter();
        });
        run.step().goal().ifPresent(goal -> {
            GoalBox box = new GoalBox(script, goal, scenery, running, () -> note(true));
            add(box, box::close);
        });
    }

    private void add(Region task, Subscription end) {
        body.getChildren().add(task);
        stepEnd = stepEnd.and(end);
    }

    /** Brings the outcome into view, from the top of its box if that is too high to fit. */
    private void note(boolean success) {
        bookmark.note(success);
        showProgress();
        States.set(next, "due", true);
        applyCss();
        layout();
        double hidden = body.getHeight() - scroll.getViewportBounds().getHeight();
        double top = body.getChildren().get(body.getChildren().size() - 1).getLayoutY();
        scroll.setVvalue(hidden > 0 ? Math.min(1, top / hidden) : 0);
    }

    private void showProgress() {
        List<Step> steps = requireNonNull(lesson).steps();
        dots.getChildren().clear();
        for (int index = 0; index < steps.size(); index++) {
            int target = index;
            Button dot = PageParts.button("step-" + (index + 1), String.valueOf(index + 1), () -> enter(target, true));
            dot.getStyleClass().setAll("dot");
            dot.setFocusTraversable(false);
            States.set(dot, "current", index == step());
            bookmark.outcomeOf(index).ifPresent(success -> States.set(dot, success ? "right" : "wrong", true));
            Tips.attach(dot, steps.get(index).title()::text);
            dots.getChildren().add(dot);
        }
        Parts.showIf(dots, steps.size() > 1);
    }

    private void fail(TidelineException fault) {
        scenery.playback().playhead().holdAt(null);
        Parts.showIf(experiment, false);
        body.setDisable(false);
        body.getChildren()
                .setAll(PageParts.prose(fault.getMessage(), "fault"), Parts.link(TEXTS.text("menu.edit"), ways.edit()));
    }
}
