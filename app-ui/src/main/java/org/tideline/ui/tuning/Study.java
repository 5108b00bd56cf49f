package org.tideline.ui.tuning;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.source.SourceRevised;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.tune.Knob;
import org.tideline.simulator.tune.Trial;
import org.tideline.simulator.tune.Tuner;
import org.tideline.ui.document.Document;
import org.tideline.ui.work.WorkBar;

/** The trials of one knob in one pipeline. They outlast a change of that knob, and an interruption. */
final class Study {
    final NavigableMap<Long, Trial> trials = new TreeMap<>();

    private final Knob knob;
    private final Pipeline subject;
    private final Simulator simulator;
    private final Path folder;
    private long longest;
    /** For the working thread alone. */
    private @Nullable Tuner tuner;

    Study(Knob knob, Plan plan, Document document) {
        this.knob = knob;
        subject = knob.set(plan, 0);
        simulator = document.simulator();
        folder = document.folder();
    }

    boolean isOf(Plan plan) {
        return subject.equals(knob.set(plan, 0));
    }

    long longest() {
        return trials.isEmpty() ? longest : Math.max(longest, trials.lastKey());
    }

    /** Off the UI thread. Each trial is handed over as it ends, and the present value's comes first. */
    Optional<Trial> complete(long present, BigDecimal percent, WorkBar.Report report, Runnable changed) {
        return simulator.run(subject, folder, plan -> {
            try {
                if (tuner == null) {
                    tuner = new Tuner(plan.requireValid(), knob, pipeline -> simulator.plan(pipeline, folder));
                }
                return tryAll(tuner, present, percent, report, changed);
            } catch (SourceRevised revised) {
                tuner = null;
                throw revised;
            }
        });
    }

    private Optional<Trial> tryAll(
            Tuner running, long present, BigDecimal percent, WorkBar.Report report, Runnable changed) {
        List<Long> values = new ArrayList<>(running.valuesWorthTrying(List.of(present)));
        values.add(1, present);
        long last = Collections.max(values);
        Consumer<Trial> handOver = trial -> report.post(() -> {
            longest = last;
            trials.put(trial.millis(), trial);
            changed.run();
        });
        for (int index = 0; index < values.size(); index++) {
            handOver.accept(running.trial(values.get(index)));
            report.progress((index + 2.0) / (values.size() + 3));
        }
        Optional<Trial> smallest = running.smallestKeeping(percent);
        smallest.ifPresent(handOver);
        return smallest;
    }
}
