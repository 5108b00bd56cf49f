package org.tideline.simulator.tune;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.run.Cancellation;

/**
 * Tunes one knob of one pipeline. Each figure comes from a whole run on the heap, with no row reaching a file. Any call
 * may end in {@link SourceRevised}, or in a {@link CancellationException} if its thread is interrupted.
 */
public final class Tuner {
    private static final Texts TEXTS = Texts.of(Tuner.class);
    private static final int EVEN_STEPS = 6;

    private final Plan plan;
    private final Knob knob;
    private final Function<Pipeline, Plan> planner;
    private final FinalResults.Table batch;
    private final NavigableMap<Long, Trial> trials = new TreeMap<>();
    /** Those of the run with the knob at 0, largest last. */
    private long[] shortfalls = {};

    /** This runs the batch answer, and the pipeline with the knob at 0. */
    public Tuner(Plan plan, Knob knob, Function<Pipeline, Plan> planner) {
        if (plan.nodes().stream().noneMatch(WindowRules::isInEventTime)) {
            throw TEXTS.error("noWindow");
        }
        if (knob.valuesIn(plan).isEmpty()) {
            throw TEXTS.error(knob == Knob.DELAY ? "noDelay" : "noLateness");
        }
        this.plan = plan;
        this.knob = knob;
        this.planner = planner;
        Plan waiting = planner.apply(Variants.batch(plan));
        Observer observer = new Observer(waiting);
        run(waiting, observer);
        batch = observer.results.finish();
        trial(0);
    }

    /** Values that draw a good curve: from 0 to beyond the last lost row, closer where the losses fall fastest. */
    public List<Long> valuesWorthTrying() {
        return valuesWorthTrying(knob.valuesIn(plan).values());
    }

    /** With these in place of the pipeline's own. */
    public List<Long> valuesWorthTrying(Collection<Long> present) {
        SortedSet<Long> values = new TreeSet<>(present);
        values.add(0L);
        long lossless = shortfallLeaving(0);
        long step = RoundDurations.atLeast((lossless + EVEN_STEPS - 1) / EVEN_STEPS);
        for (long value = step; value < lossless + step; value += step) {
            values.add(value);
        }
        for (long lost = shortfalls.length / 2; lost > 0 && values.size() < 2 * EVEN_STEPS; lost /= 4) {
            values.add(Math.min(step, RoundDurations.atLeast(shortfallLeaving(lost))));
        }
        // A present value far beyond the last loss would leave the rest of the axis bare.
        for (long value = values.last() / 2; value / 2 > lossless && values.size() < 2 * EVEN_STEPS + 2; value /= 3) {
            values.add(Math.min(values.last(), RoundDurations.atLeast(value * 3 / 4)));
        }
        return List.copyOf(values);
    }

    public Trial trial(long millis) {
        return trials.computeIfAbsent(millis, untried -> {
            Plan tuned = planner.apply(knob.set(plan, millis));
            Observer observer = new Observer(tuned);
            RunSummary summary = run(tuned, observer);
            if (millis == 0) {
                shortfalls = observer.shortfalls.build().sorted().toArray();
            }
            LongSummaryStatistics latencies = observer.latencies;
            boolean fired = latencies.getCount() > 0;
            return new Trial(
                    millis,
                    summary.events(),
                    lostIn(summary),
                    batch.size(),
                    observer.results.finish().differencesFrom(batch),
                    fired ? OptionalLong.of(Math.round(latencies.getAverage())) : OptionalLong.empty(),
                    fired ? OptionalLong.of(latencies.getMax()) : OptionalLong.empty(),
                    observer.peakWindows());
        });
    }

    /** The smallest value with which at least this many rows in a hundred are kept, if there is one. */
    public Optional<Trial> smallestKeeping(BigDecimal percent) {
        Trial atZero = trial(0);
        long allowed = BigDecimal.valueOf(100)
                .subtract(percent)
                .movePointLeft(2)
                .multiply(BigDecimal.valueOf(atZero.events()))
                .longValue();
        if (atZero.rowsLost() <= allowed) {
            return Optional.of(atZero);
        }
        return Smallest.above(
                        0,
                        shortfallLeaving(allowed),
                        millis -> lostIn(run(planner.apply(knob.set(plan, millis)), null)) <= allowed)
                .map(this::trial);
    }

    private long shortfallLeaving(long lost) {
        return lost >= shortfalls.length ? 0 : Math.max(0, shortfalls[(int) (shortfalls.length - 1 - lost)]);
    }

    private static long lostIn(RunSummary summary) {
        return summary.lateRowsDropped() + summary.lateRowsDiverted();
    }

    private static RunSummary run(Plan tuned, @Nullable Observer observer) {
        JobSetup setup = new JobSetup(tuned).on(Backend.MEMORY);
        try (Job job = (observer == null ? setup : setup.tracedBy(observer)).start()) {
            if (observer != null) {
                observer.watch(job);
            }
            Cancellation.runToEnd(job);
            return job.summary();
        }
    }
}
