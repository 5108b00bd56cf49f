package org.tideline.simulator.state;

import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.NodeWork;
import org.tideline.engine.state.StateSize;
import org.tideline.simulator.recording.Recording;

/** What a switch does to its node, measured in a whole run with it off and one with it on. */
public record Effect(Switch cause, Cost off, Cost on) {
    /**
     * A node's work in one run.
     *
     * @param hottestRows those at the subtask that got the most
     * @param peak the reading of its state with the most bytes
     */
    public record Cost(long stateReads, long stateWrites, long rows, long hottestRows, StateSize peak) {
        public double writesPerRow() {
            return (double) stateWrites / Math.max(1, rows);
        }
    }

    /** For each switch of a node, but for those that its other properties rule out. */
    public static List<Effect> at(String node, Recording recording, Function<Pipeline, Plan> planner) {
        Course course = Course.of(recording);
        Pipeline pipeline = recording.plan().pipeline();
        Map<Pipeline, Optional<Cost>> costs = new HashMap<>();
        Function<Pipeline, Optional<Cost>> costOf = variant -> costs.computeIfAbsent(
                variant,
                first -> Optional.of(planner.apply(variant))
                        .filter(plan -> plan.node(node).isPresent())
                        .map(plan -> measure(plan, node, course)));
        return Switch.at(recording.plan().node(node).orElseThrow()).stream()
                .flatMap(cause -> costOf
                        .apply(cause.set(pipeline, false))
                        .flatMap(off -> costOf.apply(cause.set(pipeline, true)).map(on -> new Effect(cause, off, on)))
                        .stream())
                .toList();
    }

    private static Cost measure(Plan plan, String node, Course course) {
        Schedule schedule = new Schedule(course);
        StateSize peak = StateSize.EMPTY;
        try (Job job = new JobSetup(Course.unlimited(plan)).measuringWork().start()) {
            while (course.step(job)) {
                if (schedule.isDue(job)) {
                    Map<String, StateSize> sizes = job.measureState();
                    StateSize size = sizes.getOrDefault(node, StateSize.EMPTY);
                    peak = size.serialisedBytes() > peak.serialisedBytes() ? size : peak;
                    schedule.spent(sizes.values().stream()
                            .mapToLong(each -> each.entries() + each.timers())
                            .sum());
                }
            }
            NodeWork work = job.work(node);
            LongSummaryStatistics rows =
                    work.rowsBySubtask().stream().mapToLong(Long::longValue).summaryStatistics();
            return new Cost(work.stateReads(), work.stateWrites(), rows.getSum(), rows.getMax(), peak);
        }
    }
}
