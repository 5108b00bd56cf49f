package org.tideline.simulator.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** The {@code lesson} of a pipeline file. */
public record Lesson(Prose title, Prose summary, List<Step> steps) {
    public static final int MOST_STEPS = 200;
    private static final Texts TEXTS = Texts.of(Lesson.class);

    public static boolean isIn(Pipeline pipeline) {
        return !pipeline.lesson().members().isEmpty();
    }

    /**
     * Reads its outline only: what its figures say is found out by a {@link StepRun}.
     *
     * @throws TidelineException if a member is unknown or of the wrong kind
     */
    public static Lesson of(Pipeline pipeline) {
        Members lesson = Members.of("lesson", pipeline.lesson().members(), "title", "summary", "steps");
        List<?> listed = lesson.list("steps");
        if (listed.isEmpty() || listed.size() > MOST_STEPS) {
            throw TEXTS.error("steps.count", listed.size(), MOST_STEPS);
        }
        List<Step> steps = new ArrayList<>();
        for (Object step : listed) {
            try {
                steps.add(Step.of(step));
            } catch (TidelineException e) {
                throw TEXTS.error("in.step", steps.size() + 1, e.message());
            }
        }
        return new Lesson(lesson.prose("title"), lesson.prose("summary"), List.copyOf(steps));
    }

    /** Its title, if the pipeline has a lesson with one, however faulty the rest may be. */
    public static Optional<String> titleOf(Pipeline pipeline) {
        return Optional.of(Prose.of(pipeline.lesson().get("title")).text()).filter(title -> !title.isBlank());
    }
}
