package org.tideline.simulator.state;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.checkpoint.Checkpoint;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.recording.columns.Series;

/**
 * What was measured in a run on one backend.
 *
 * @param readings in order; a figure that does not apply has none
 * @param checkpoints in order, the failed ones too
 * @param events those that had been read when it ended
 */
public record BackendRun(
        Backend backend,
        Map<Figure, List<Reading>> readings,
        List<Checkpoint> checkpoints,
        long events,
        @Nullable Failure failure) {
    private static final Texts TEXTS = Texts.of(BackendRun.class);

    /** What ended a run early. */
    public record Failure(int step, long clock, Message message) {}

    /** As courses call it. */
    public String name() {
        return backend.name().toLowerCase(Locale.ROOT);
    }

    /** As today's Flink calls it. */
    public Message flinkName() {
        return TEXTS.message("flink." + name());
    }

    public List<Reading> of(Figure figure) {
        return readings.getOrDefault(figure, List.of());
    }

    /** The last of the leading readings that meet a condition, such as not being past the playhead. */
    public Optional<Reading> last(Figure figure, Predicate<Reading> taken) {
        List<Reading> all = of(figure);
        int count = Range.upTo(all.size()).countWhile(index -> taken.test(all.get(index)));
        return count == 0 ? Optional.empty() : Optional.of(all.get(count - 1));
    }

    public long peak(Figure figure) {
        return of(figure).stream().mapToLong(Reading::value).max().orElse(0);
    }

    /** One number for the whole run: the peak, but of durations the median, since the first checkpoint warms up. */
    public OptionalLong overall(Figure figure) {
        int count = of(figure).size();
        return of(figure).stream()
                .mapToLong(Reading::value)
                .sorted()
                .skip(Math.max(0, figure == Figure.DURATION ? count / 2 : count - 1))
                .findFirst();
    }

    /** {@link #overall} for people. */
    public String spellOverall(Figure figure) {
        OptionalLong value = overall(figure);
        return value.isPresent() ? figure.spell(value.getAsLong()).text() : "–";
    }

    /** Memtables and files together, over the steps of a recording. */
    public Series storedDuring(Recording recording) {
        Series bytes = new Series(new Budget(), 0);
        List<Reading> files = of(Figure.FILE_BYTES);
        for (int index = 0;
                index < files.size()
                        && files.get(index).step() <= recording.steps().last();
                index++) {
            bytes.set(
                    files.get(index).step(),
                    files.get(index).value()
                            + of(Figure.MEMTABLE_BYTES).get(index).value());
        }
        return bytes;
    }
}
