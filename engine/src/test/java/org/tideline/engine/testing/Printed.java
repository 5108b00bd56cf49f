package org.tideline.engine.testing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.data.Change;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;

/** The rows that reach sinks, each as a line such as {@code out@12 +I[a, 0, 10, 2]}, with times in milliseconds. */
public final class Printed implements Sinks {
    private final List<String> lines = new ArrayList<>();

    public static List<String> by(Pipeline pipeline) {
        return by(new JobSetup(Pipelines.plan(pipeline).requireValid()));
    }

    public static List<String> by(JobSetup setup) {
        Printed printed = new Printed();
        try (Job job = setup.writingTo(printed).start()) {
            job.steps(Integer.MAX_VALUE);
        }
        return printed.lines();
    }

    public static String line(String sink, long at, Change change, List<?> values) {
        return sink + "@" + at + " " + change.symbol()
                + values.stream()
                        .map(value -> value instanceof Instant time ? (Object) time.toEpochMilli() : value)
                        .toList();
    }

    public List<String> lines() {
        return lines;
    }

    @Override
    public RowWriter open(Target target) {
        return (at, row) -> lines.add(line(target.node(), at, row.change(), row.values()));
    }
}
