package org.tideline.simulator.importing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.file.FileSourceType;
import org.tideline.simulator.inspect.Inspection;
import org.tideline.simulator.inspect.Inspector;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.tune.RoundDurations;

/** One event file on its way to a pipeline. Each step reads the file, and none writes anything. */
public final class FileImport {
    public static final String SOURCE = "events";
    private static final int WINDOWS_WANTED = 60;
    private static final double SHARE_KEPT = 99.9;

    /** A source with all that was worked out saved in its properties, and what its events are like. */
    public record Inspected(
            Node source, Roles roles, Inspection inspection, TimeDisplay times, List<Message> findings) {
        /** So that a few dozen windows cover the file. */
        public long fittingWindow() {
            return RoundDurations.atLeast(Math.max(1000, (inspection.last() - inspection.first()) / WINDOWS_WANTED));
        }

        /** One that keeps 999 rows of 1,000 whatever the window, unless the far future makes that absurd. */
        public long fittingDelay() {
            return delayFor(inspection);
        }
    }

    private final Simulator simulator;
    private final Pipeline blank;
    private final Node source;
    private final Path folder;

    /**
     * Begins with a source such as {@link #sourceOf} gives, in which the user may have set the separator and the like.
     *
     * @param settings those of the pipeline to be
     */
    public FileImport(Simulator simulator, Node source, PropertyTree settings, Path folder) {
        this.simulator = simulator;
        this.blank = new Pipeline(null, null, settings, List.of());
        this.source = source;
        this.folder = folder;
    }

    public static Node sourceOf(String path) {
        return new Node(SOURCE, FileSourceType.TYPE, PropertyTree.EMPTY.with(FileParameters.PATH.path(), path));
    }

    /** The source with these roles, and all else still to be worked out. */
    public Node source(Roles roles) {
        return roles.applyTo(source);
    }

    /** Of the source alone. */
    Plan plan(Roles roles) {
        return simulator.plan(blank.withNodes(List.of(source(roles))), folder);
    }

    public FileSample sample() {
        return withSource(source, plan -> FileSample.of(plan.sources().get(0)));
    }

    /** With the event time given, if the list is not empty. A Kafka dump knows its own arrivals and partitions. */
    public Roles guess(List<String> eventTime) {
        return withSource(source, plan -> {
            SourceData data = plan.sources().get(0);
            Arguments known = new Arguments(new PropertyTree(new LinkedHashMap<>(data.foundProperties())));
            RoleGuesser guesser =
                    new RoleGuesser(FileSample.of(data), plan.settings().zone());
            List<String> time = eventTime.isEmpty() ? guesser.eventTime() : eventTime;
            String partition = known.find(SourceParameters.PARTITION_BY)
                    .or(guesser::partition)
                    .orElse(null);
            return new Roles(
                    time,
                    known.find(SourceParameters.ARRIVAL_TIME).orElseGet(() -> guesser.arrivalTime(time)),
                    partition,
                    guesser.key(Stream.concat(time.stream(), Stream.ofNullable(partition))
                                    .toList())
                            .orElse(null));
        });
    }

    /**
     * Reads the whole file.
     *
     * @param toKeep whether the source is to be saved, so that the types of all its columns must be certain
     */
    public Inspected inspect(Roles roles, boolean toKeep, DoubleConsumer progress) {
        Node timed = source(roles);
        return withSource(timed, plan -> {
            Inspection inspection = new Inspector(plan.nodes().get(0), roles.key()).inspect(toKeep, progress);
            SourceData data = plan.sources().get(0);
            Map<String, @Nullable Object> properties =
                    new LinkedHashMap<>(timed.properties().members());
            if (toKeep) {
                data.foundProperties().forEach(properties::putIfAbsent);

                String columns = DeclaredColumns.PARAMETER.path();
                properties.computeIfPresent(
                        columns,
                        (name, given) -> withAll(given, data.foundProperties().get(name)));
            }
            Node settled = roles.applyTo(timed.withProperties(new PropertyTree(properties)));
            return new Inspected(settled, roles, inspection, plan.timeDisplay(), data.findings());
        });
    }

    /** {@link Inspected#fittingDelay} for the source as it stands. This reads the whole file. */
    public long fittingDelay(DoubleConsumer progress) {
        return withSource(source, plan -> delayFor(new Inspector(plan.nodes().get(0), null).inspect(false, progress)));
    }

    /** Counts each key's events in tumbling windows, and shows the rows that are late or unusable. */
    public Pipeline pipeline(Node settled, @Nullable String key, long windowMillis, long delayMillis) {
        List<Node> nodes = new ArrayList<>(List.of(WatermarkStrategy.withDelay(settled, delayMillis)));
        if (key != null) {
            nodes.add(wired("by-key", "key-by", SOURCE).withProperty("key", key));
        }
        nodes.add(wired("per-window", "window", nodes.get(nodes.size() - 1).id())
                .withProperty("window.kind", "tumbling")
                .withProperty("window.size", Durations.format(windowMillis))
                .withProperty("aggregates", Map.of("events".equals(key) ? "rows" : "events", "COUNT(*)")));
        nodes.add(wired("results", "sink", "per-window"));
        nodes.add(wired("late", "sink", "per-window." + Port.LATE));
        nodes.add(wired("invalid", "sink", SOURCE + "." + SourceParameters.INVALID));
        return blank.withNodes(nodes);
    }

    private static long delayFor(Inspection inspection) {
        return RoundDurations.atLeast(Math.min(inspection.lagAt(SHARE_KEPT), inspection.last() - inspection.first()));
    }

    private static Object withAll(@Nullable Object given, @Nullable Object found) {
        Map<String, @Nullable Object> types =
                new LinkedHashMap<>(PropertyTree.of(found).members());
        types.putAll(PropertyTree.of(given).members());
        return types;
    }

    private static Node wired(String id, String type, String input) {
        return new Node(id, type, PropertyTree.EMPTY).withInputs(List.of(Port.parse(input)));
    }

    private <T> T withSource(Node only, Function<Plan, T> work) {
        return simulator.run(blank.withNodes(List.of(only)), folder, plan -> work.apply(plan.requireValid()));
    }
}
