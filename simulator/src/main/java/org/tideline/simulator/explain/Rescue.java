package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Window;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.tune.Smallest;

/**
 * Finds the smallest allowed lateness, and the smallest watermark delay, with which a row would not have been lost:
 * with which a row that was too late goes into a window, or one that missed some of its windows goes into all.
 *
 * <p>Sessions and idleness put this beyond arithmetic, so each answer is found by running the engine. Arithmetic only
 * says where to look first.
 */
public final class Rescue {
    private final Recording recording;
    private final RecordedRow row;
    private final Function<Pipeline, Plan> planner;

    public Rescue(Recording recording, RecordedRow row, Function<Pipeline, Plan> planner) {
        this.recording = recording;
        this.row = row;
        this.planner = planner;
    }

    /**
     * None if the row missed nothing. This runs the job up to the row a few times.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public List<Fix> fixes() {
        if (!row.node().hasWindows() && row.fate() == Fate.TOO_LATE) {
            return delayFix(new Probe(row, null), row.watermark() - row.time()).stream()
                    .toList();
        }
        List<Window> missed = Misses.by(row);
        if (missed.isEmpty()) {
            return List.of();
        }
        NodeLog node = row.node();

        boolean tooLate = row.fate() == Fate.TOO_LATE;
        Window wanted = missed.get(tooLate ? missed.size() - 1 : 0);
        long lateness = Misses.rulesOf(node).orElseThrow().latenessMillis();
        long shortfall = row.watermark() - (wanted.lastMillisecond() + lateness) + 1;
        Probe probe = new Probe(row, tooLate ? null : wanted);
        List<Fix> fixes = new ArrayList<>();
        smallest(probe, node, WindowRules::withLateness, lateness, shortfall)
                .ifPresent(millis -> fixes.add(Fix.of(
                        Phrases.TEXTS.message("fix.lateness", Durations.format(millis)),
                        node.id(),
                        written -> WindowRules.withLateness(written, millis))));
        delayFix(probe, shortfall).ifPresent(fixes::add);
        return fixes;
    }

    private Optional<Fix> delayFix(Probe probe, long shortfall) {
        if (row.origin().isEmpty()) {
            return Optional.empty();
        }
        NodeLog maker = HoldUp.of(recording, row.node(), row.step() - 1).maker();
        return WatermarkStrategy.fixedDelayOf(maker.planned().node())
                .flatMap(delay -> smallest(probe, maker, WatermarkStrategy::withDelay, delay, shortfall))
                .map(millis -> Fix.of(
                        Phrases.TEXTS.message(
                                "fix.delay", Durations.format(millis), new Phrases(recording).node(maker)),
                        maker.id(),
                        written -> WatermarkStrategy.withDelay(written, millis)));
    }

    private Optional<Long> smallest(
            Probe probe, NodeLog node, BiFunction<Node, Long, Node> setting, long present, long shortfall) {
        Pipeline pipeline = recording.plan().pipeline();
        LongPredicate keeps = millis ->
                probe.isKeptIn(planner.apply(pipeline.withNode(node.id(), written -> setting.apply(written, millis))));
        return Smallest.above(present, present + shortfall, keeps);
    }
}
