package org.tideline.simulator.explain;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Times;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.recording.InputLog;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Steps;

/** A partition or an input that is silent but not idle, and so holds the watermark still while the others go on. */
final class SilentInput implements Trap {
    /** How many times longer it must be silent than the liveliest input ever is. */
    private static final int STANDS_OUT = 3;

    private static final long SECOND = 1000;

    /** The steps between two changes of an input. */
    private record Silence(InputLog input, int from, int until, long millis) {}

    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        List<Silence> longest = node.inputs().stream()
                .map(input -> longestSilence(input, node.steps()))
                .sorted(Comparator.comparingLong(Silence::millis))
                .toList();
        List<NodeLog> waiting = new Graph(phrases.recording())
                .downstreamOf(node).stream().filter(NodeLog::waitsForWatermark).toList();
        if (longest.size() < 2 || waiting.isEmpty()) {
            return Optional.empty();
        }
        Silence worst = longest.get(longest.size() - 1);
        int step = worst.until() - 1;
        long stuckAt = worst.input().watermark().at(worst.from());
        List<Silence> ahead = longest.stream()
                .filter(other -> other.input().watermark().at(step) > stuckAt)
                .toList();
        boolean empty =
                stuckAt == Times.NO_WATERMARK && worst.until() == node.steps().last();
        if (ahead.isEmpty()
                || node.watermark().at(step) != stuckAt
                || !(empty || worst.millis() > STANDS_OUT * ahead.get(0).millis())) {
            return Optional.empty();
        }
        HoldUp holdUp = HoldUp.of(phrases.recording(), node, step);
        Message who = Phrases.TEXTS.message(
                node.isSource() ? "holder.partition" : "holder.input",
                phrases.node(node),
                Hints.excerpt(worst.input().name()));
        long idleAfter = Times.nextMultiple(Math.min(2 * ahead.get(0).millis(), worst.millis() / 2) + 1, SECOND);
        return Optional.of(new Explanation.Builder()
                .say(
                        stuckAt == Times.NO_WATERMARK ? "silent.empty" : "silent.stuck",
                        who,
                        phrases.clockOf(worst.from()),
                        phrases.clockOf(worst.until()),
                        phrases.time(stuckAt))
                .say(waiting.stream().anyMatch(NodeLog::hasWindows) ? "silent.effect" : "silent.effect.timers")
                .light(holdUp.path().stream().map(NodeLog::id).toList())
                .offer(Fix.of(
                        Phrases.TEXTS.message("fix.idle", Durations.format(idleAfter), phrases.node(holdUp.maker())),
                        holdUp.maker().id(),
                        written -> WatermarkStrategy.withIdleAfter(written, idleAfter)))
                .titled("silent.title"));
    }

    /** A stretch in which it is idle, or has ended, holds nobody back. */
    private static Silence longestSilence(InputLog input, Steps steps) {
        int[] changes = Stream.of(input.watermark().steps(), input.idleness().steps())
                .flatMapToInt(column -> IntStream.range(0, column.size()).map(column::getInt))
                .sorted()
                .toArray();
        Silence longest = new Silence(input, 0, 1, 0);
        for (int index = 0; index <= changes.length; index++) {
            int from = index == 0 ? 0 : changes[index - 1];
            int until = index == changes.length ? steps.last() : changes[index];
            long millis = steps.clock(until) - steps.clock(from);
            if (millis > longest.millis()
                    && !input.isIdle(from)
                    && input.watermark().at(from) != Times.FINAL_WATERMARK) {
                longest = new Silence(input, from, until, millis);
            }
        }
        return longest;
    }
}
