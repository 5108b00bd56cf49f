package org.tideline.ui.lesson;

import java.util.Optional;
import org.tideline.simulator.lesson.Prose;
import org.tideline.simulator.lesson.Quiz;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.lesson.StepRun;

/**
 * A step's texts with their figures filled in. Making one may run the engine, and showing it does not.
 *
 * @param task its question or goal
 * @param aside what follows the answer to a question, or the hint for a goal
 */
record Script(StepRun run, String text, String task, String aside, Optional<Quiz> quiz) {
    static Script of(StepRun run) {
        Step step = run.step();
        Optional<Prose> task =
                step.question().map(Step.Question::text).or(() -> step.goal().map(Step.Goal::text));
        Optional<Prose> aside =
                step.question().map(Step.Question::then).or(() -> step.goal().map(Step.Goal::hint));
        // A place that cannot be read is found here, with the other faults.
        var unused = run.moment();
        return new Script(
                run,
                run.fill(step.text()),
                task.map(run::fill).orElse(""),
                aside.map(run::fill).orElse(""),
                run.quiz());
    }
}
