package org.tideline.simulator.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Simulator;

/** Runs the steps of a lesson to find what would go wrong in class. */
public record LessonCheck(Simulator simulator, Path folder) {
    private static final Texts TEXTS = Texts.of(LessonCheck.class);

    /** The first fault of each step; none for a pipeline with no lesson. */
    public List<Message> faultsOf(Pipeline written) {
        if (!Lesson.isIn(written)) {
            return List.of();
        }
        List<Step> steps;
        try {
            steps = Lesson.of(written).steps();
        } catch (TidelineException e) {
            return List.of(e.message());
        }
        List<Message> faults = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            try {
                check(steps.get(index), written);
            } catch (TidelineException e) {
                faults.add(TEXTS.message("in.step", index + 1, e.message()));
            }
        }
        return faults;
    }

    /**
     * Runs one step.
     *
     * @throws TidelineException at the step's first fault
     */
    public StepRun check(Step step, Pipeline written) {
        StepRun run = StepRun.of(step, written, simulator, folder);
        int playhead = run.moment().step();
        textsOf(step).forEach(prose -> Figure.fill(prose.english() + "\n" + prose.chinese(), run.recording()));
        for (String claim : step.claims()) {
            Condition.Outcome outcome = Condition.parse(claim).in(run.recording());
            if (!outcome.holds()) {
                throw TEXTS.error(
                        "claim.false", Hints.excerpt(claim), outcome.reading().shown());
            }
        }
        if (run.quiz().filter(quiz -> quiz.answeredAt().step() <= playhead).isPresent()) {
            throw TEXTS.error("question.givenAway");
        }
        step.goal().ifPresent(goal -> check(goal, run));
        return run;
    }

    private void check(Step.Goal goal, StepRun run) {
        if (Standing.of(goal, run.pipeline(), run.recording()).isReached()) {
            throw TEXTS.error("goal.metAtOnce");
        }
        Recording solved = StepRun.record(goal.solution().applyTo(run.pipeline()), simulator, folder);
        Standing standing = Standing.of(goal, run.pipeline(), solved);
        Optional<Message> shortfall = standing.objection()
                .or(() -> standing.parts().stream()
                        .filter(part -> !part.met())
                        .map(Standing.Part::summary)
                        .findFirst());
        if (shortfall.isPresent()) {
            throw TEXTS.error("goal.unsolved", shortfall.get());
        }
        Figure.fill(goal.then().english() + "\n" + goal.then().chinese(), solved);
    }

    private static List<Prose> textsOf(Step step) {
        List<Prose> texts = new ArrayList<>(List.of(step.text()));
        step.question().ifPresent(question -> {
            texts.addAll(List.of(question.text(), question.then()));
            question.choices().forEach(choice -> texts.add(choice.text()));
        });
        step.goal().ifPresent(goal -> texts.addAll(List.of(goal.text(), goal.hint())));
        return texts;
    }
}
