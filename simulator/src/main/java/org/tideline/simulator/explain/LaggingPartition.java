package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.source.LiveData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.Hints;
import org.tideline.engine.time.Durations;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.SourceEvent;
import org.tideline.simulator.run.Cancellation;

/** One watermark over a source whose late events are in order among themselves, as those of a slow partition are. */
final class LaggingPartition implements Trap {
    /** For each value: fewer can share one by chance. */
    private static final int FEWEST_LATE = 10;

    private static final int MOST_PARTITIONS = 256;
    private static final double SHARE_EXPLAINED = 0.9;

    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        Node written = node.planned().node();
        // A live source would need the list of its partitions too, which a sample cannot give for certain.
        if (!node.isSource()
                || !node.inputs().isEmpty()
                || node.planned().blueprint().source() instanceof LiveData) {
            return Optional.empty();
        }
        BitSet late = lateEventsOf(node, phrases.recording());
        if (late.cardinality() < FEWEST_LATE) {
            return Optional.empty();
        }
        return WatermarkStrategy.fixedDelayOf(written)
                .flatMap(delay -> likeliest(node, late, delay))
                .map(split -> new Explanation.Builder()
                        .say(
                                "lagging.events",
                                split.kept,
                                late.cardinality(),
                                phrases.node(node),
                                Hints.excerpt(split.name),
                                Phrases.list(
                                        split.lagging.stream()
                                                .map(String::valueOf)
                                                .toList(),
                                        Hints::excerpt))
                        .say("lagging.cause", Durations.format(split.longestLag))
                        .say("lagging.advice")
                        .light(List.of(node.id()))
                        .offer(Fix.of(
                                Phrases.TEXTS.message("fix.partition", phrases.node(node), Hints.excerpt(split.name)),
                                node.id(),
                                source -> source.withProperty(SourceParameters.PARTITION_BY.path(), split.name)))
                        .titled("lagging.title"));
    }

    /** The places of the source's events that were too late at a node which follows its watermark. */
    private static BitSet lateEventsOf(NodeLog source, Recording recording) {
        BitSet late = new BitSet();
        recording.nodes().stream()
                .filter(node -> new Graph(recording).watermarkMakersOf(node).contains(source))
                .flatMap(node -> node.rows().tooLateUpTo(node.steps().last()).stream())
                .flatMap(row -> row.origin().stream())
                .map(SourceEvent::row)
                .filter(event -> event.node().equals(source))
                .forEach(event -> late.set(event.index()));
        return late;
    }

    private static Optional<Split> likeliest(NodeLog source, BitSet late, long delay) {
        Schema schema = source.results().schema();
        int mostLost = (int) (late.cardinality() * (1 - SHARE_EXPLAINED));
        List<Split> splits = new ArrayList<>();
        for (int field = 0; field < schema.size(); field++) {
            Type type = schema.field(field).type();
            if (type == Type.Scalar.STRING || type == Type.Scalar.BIGINT) {
                splits.add(new Split(field, schema.field(field).name(), delay));
            }
        }
        long newest = Long.MIN_VALUE;
        for (int index = 0; index < source.rows().size() && !splits.isEmpty(); index++) {
            Cancellation.check();
            RecordedRow event = source.rows().get(index);
            Row values = event.values();
            newest = Math.max(newest, event.time());
            for (Split split : splits) {
                split.add(values, event.time(), late.get(index), newest);
            }
            splits.removeIf(split -> split.lost > mostLost || split.newestOfEach.size() > MOST_PARTITIONS);
        }
        // Any split into many parts thins disorder out. Only one that sets the late events apart explains them.
        return splits.stream()
                .filter(split -> split.lagging.size() * 2 <= split.newestOfEach.size())
                .filter(split -> split.kept >= FEWEST_LATE * split.lagging.size())
                .min(Comparator.comparingInt((Split split) -> split.lost)
                        .thenComparingInt(split -> split.newestOfEach.size()));
    }

    /** What would become of the late events if each value of one field had a watermark of its own. */
    private static final class Split {
        private final int field;
        private final String name;
        private final long delay;
        private final Map<@Nullable Object, Long> newestOfEach = new HashMap<>();
        private final Set<@Nullable Object> lagging = new TreeSet<>(Values.ORDER);
        private int kept;
        private int lost;
        private long longestLag;

        Split(int field, String name, long delay) {
            this.field = field;
            this.name = name;
            this.delay = delay;
        }

        void add(Row event, long time, boolean late, long newestOfAll) {
            Object value = event.get(field);
            long ownLag = newestOfEach.merge(value, time, Math::max) - time;
            if (late && ownLag > delay) {
                lost++;
            } else if (late) {
                kept++;
                lagging.add(value);
                longestLag = Math.max(longestLag, newestOfAll - time);
            }
        }
    }
}
