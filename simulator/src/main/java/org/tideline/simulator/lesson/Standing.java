package org.tideline.simulator.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recording;

/**
 * How far a student's run is from a goal.
 *
 * @param objection why the run does not count, whatever its figures
 */
public record Standing(List<Part> parts, Optional<Message> objection) {
    private static final Texts TEXTS = Texts.of(Standing.class);

    /** One of the goal's conditions. */
    public record Part(Message summary, boolean met) {}

    /** {@code given} is the step's pipeline. This may run the engine. */
    public static Standing of(Step.Goal goal, Pipeline given, Recording attempt) {
        if (goal.conditions().isEmpty()) {
            throw TEXTS.error("goal.empty");
        }
        if (!attempt.plan().problems().isEmpty()) {
            return new Standing(
                    List.of(), Optional.of(attempt.plan().problems().get(0).located()));
        }
        Pipeline edited = attempt.plan().pipeline();
        if (!Changes.haveOneGraph(given, edited)) {
            return new Standing(List.of(), Optional.of(TEXTS.message("goal.rewired")));
        }
        List<Part> parts = goal.conditions().stream()
                .map(condition -> Condition.parse(condition).in(attempt))
                .map(outcome -> new Part(outcome.summary(), outcome.holds()))
                .toList();
        return new Standing(
                parts, trespass(goal, Changes.between(given, edited)).or(attempt::shortfall));
    }

    public boolean isReached() {
        return objection.isEmpty() && parts.stream().allMatch(Part::met);
    }

    /** Without this, deleting the events would reach most goals. */
    private static Optional<Message> trespass(Step.Goal goal, Changes made) {
        List<String> allowed = Stream.concat(goal.solution().values().keySet().stream(), goal.mayChange().stream())
                .distinct()
                .toList();
        return made.values().keySet().stream()
                .filter(path -> allowed.stream().noneMatch(free -> (path + ".").startsWith(free + ".")))
                .findFirst()
                .map(path -> TEXTS.message("goal.trespass", Hints.excerpt(path), String.join(", ", allowed)));
    }
}
