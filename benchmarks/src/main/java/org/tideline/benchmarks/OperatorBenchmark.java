package org.tideline.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.simulator.run.Simulator;

/**
 * Times each operator, and each shape of file, through the library: reading and running, with rows counted and not
 * written. Arguments: the number of events (2,000,000), and a part of the names to time.
 */
public final class OperatorBenchmark {
    private static final int RUNS = 3;

    private OperatorBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        int events = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 2_000_000;
        String only = arguments.length > 1 ? arguments[1] : "";
        try (ScratchFolder scratch = new ScratchFolder()) {
            Map<String, Pipeline> all = Workloads.over(EventFiles.PLAIN.in(scratch.path(), events));
            for (EventFiles shape : EnumSet.complementOf(EnumSet.of(EventFiles.PLAIN))) {
                String name = Workloads.BASELINE + ", "
                        + shape.name().toLowerCase(Locale.ROOT).replace('_', ' ');
                if (name.contains(only)) {
                    all.put(
                            name,
                            requireNonNull(Workloads.over(shape.in(scratch.path(), events))
                                    .get(Workloads.BASELINE)));
                }
            }
            System.out.println("| Workload | ns an event, fs | rocksdb | rows out for each event |\n|---|--:|--:|--:|");
            all.forEach((name, pipeline) -> {
                if (name.contains(only)) {
                    long[] rows = {0};
                    double heap = fastest(pipeline, Backend.FS, rows) / events;
                    double rocks = fastest(pipeline, Backend.ROCKSDB, rows) / events;
                    System.out.printf(
                            "| %s | %,.0f | %,.0f | %.2f |%n", name, heap, rocks, rows[0] / (2.0 * RUNS * events));
                }
            });
        }
    }

    private static double fastest(Pipeline pipeline, Backend backend, long[] rows) {
        Plan plan = new Simulator().plan(pipeline, Path.of("")).requireValid();
        double fastest = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            try (Job job = new JobSetup(plan)
                    .on(backend)
                    .writingTo(target -> (at, row) -> rows[0]++)
                    .start()) {
                job.steps(Long.MAX_VALUE);
            }
            fastest = Math.min(fastest, (double) (System.nanoTime() - start));
        }
        return fastest;
    }
}
