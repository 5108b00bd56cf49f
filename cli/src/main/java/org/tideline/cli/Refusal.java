package org.tideline.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** The call or its pipeline is wrong, so nothing was run. */
final class Refusal extends RuntimeException {
    private static final Texts TEXTS = Texts.of(Refusal.class);
    private static final int MOST_PROBLEMS_SHOWN = 4;

    private final transient List<Message> reasons;
    private final int status;

    Refusal(Message reason) {
        this(List.of(reason), ExitStatus.REFUSED);
    }

    private Refusal(List<Message> reasons, int status) {
        this.reasons = reasons;
        this.status = status;
    }

    /** Reads something that the call gave. A fault in it makes the call wrong. */
    static <T> T reading(Supplier<T> given) {
        try {
            return given.get();
        } catch (TidelineException e) {
            throw new Refusal(e.message());
        }
    }

    /** The same, with the option or the file named before the fault. */
    static <T> T reading(String place, Supplier<T> given) {
        try {
            return given.get();
        } catch (TidelineException e) {
            throw new Refusal(TEXTS.message("inFile", place, e.message()));
        }
    }

    static Refusal unknownNode(String option, String id, Pipeline pipeline) {
        return new Refusal(
                TEXTS.message("node.unknown", option, Hints.excerpt(id), Hints.nearest(id, pipeline.nodeIds())));
    }

    /** Faults that are all in the data are a failed run, and no fault of the call. */
    static Refusal of(List<Problem> problems, Function<Problem, Message> wording) {
        List<Message> reasons = problems.stream()
                .limit(MOST_PROBLEMS_SHOWN)
                .map(wording)
                .collect(Collectors.toCollection(ArrayList::new));
        if (problems.size() > reasons.size()) {
            reasons.add(TEXTS.message("problems.more", problems.size() - reasons.size()));
        }
        return new Refusal(
                reasons, problems.stream().allMatch(Problem::inData) ? ExitStatus.FAILED : ExitStatus.REFUSED);
    }

    List<Message> reasons() {
        return reasons;
    }

    int status() {
        return status;
    }
}
