package org.tideline.engine.plan;

import java.util.List;
import org.tideline.engine.text.TidelineException;

/** A pipeline that cannot run, with all the reasons. Its message is the first. */
public final class InvalidPipelineException extends TidelineException {
    private final transient List<Problem> problems;

    public InvalidPipelineException(List<Problem> problems) {
        super(problems.get(0).located());
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}
