package org.tideline.codegen.events;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.tideline.codegen.graph.Clocks;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Stage;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.watermark.WatermarkStrategy;

/** The first events of a pipeline's sources, and what Tideline makes of them. No sink's file is written. */
public final class Sample {
    public static final int MOST_EVENTS = 1000;
    private static final Texts TEXTS = Texts.of(Sample.class);
    private static final long TTL_BEYOND_A_TEST = 60_000;

    private final Plan plan;
    private final Catalogue catalogue;
    private final Map<String, Feed> feeds = new LinkedHashMap<>();
    private final List<Arrival> arrivals;
    private final Map<String, List<Row>> results;
    private final List<Map<String, List<Row>>> onOtherClocks;

    private record Arrival(Feed feed, Event event) {}

    public Sample(Plan plan, Catalogue catalogue, List<Feed> sources) {
        this.plan = plan;
        this.catalogue = catalogue;
        List<Arrival> all = new ArrayList<>();
        for (Feed feed : sources) {
            feeds.put(feed.source().id(), feed);
            int end = all.size() + MOST_EVENTS;
            Event.readAll(Feed.data(feed.source()), feed.wanted(), event -> {
                all.add(new Arrival(feed, new Event(event.row().copy(), event.time(), event.arrival())));
                return all.size() < end;
            });
        }
        arrivals = all.stream()
                .sorted(Comparator.comparingLong(each -> each.event.arrival()))
                .limit(MOST_EVENTS)
                .toList();
        results = run(stage -> stage.planned().node());
        onOtherClocks = List.of(run(stage -> offTheClock(stage, true)), run(stage -> offTheClock(stage, false)));
    }

    /** Each with the id of its {@code source}, and its fields as {@code row}, in the order of arrival. */
    public List<Map<String, ?>> events() {
        return arrivals.stream()
                .<Map<String, ?>>map(each -> new TreeMap<>(
                                Map.of("source", each.feed.source().id(), "row", each.feed.fieldsOf(each.event)))
                        .descendingMap())
                .toList();
    }

    /** What the rows that reach this sink add up to. */
    public List<Row> tableOf(Stage sink) {
        List<Row> changelog = requireNonNull(results.get(sink.id()));
        Map<List<?>, Long> standing = tableOf(changelog);
        return changelog.stream()
                .filter(row -> !row.change().isRetraction() && standing.merge(row.values(), -1L, Long::sum) >= 0)
                .toList();
    }

    /** Why a run on Flink need not give this sink the same rows, if there is a reason. */
    public Optional<Message> doubtAbout(Stage sink) {
        for (Stage stage : sink.ancestry()) {
            if (followsTheClock(stage)) {
                return Optional.of(TEXTS.message(
                        "doubt.clock", Hints.excerpt(stage.planned().owner())));
            }
        }
        Map<List<?>, Long> table = tableOf(requireNonNull(results.get(sink.id())));
        return onOtherClocks.stream()
                        .allMatch(other ->
                                tableOf(requireNonNull(other.get(sink.id()))).equals(table))
                ? Optional.empty()
                : Optional.of(TEXTS.message("doubt.sample"));
    }

    private static boolean followsTheClock(Stage stage) {
        Options options = stage.options();
        boolean staysOpen =
                stage.ancestry().stream().anyMatch(before -> before.options().is("bounded", false));
        return Clocks.readsTheClock(stage)
                || (options.has("emitEvery") && (staysOpen || !stage.output().retracting()))
                || (options.has("ttl") && options.number("ttl") < TTL_BEYOND_A_TEST);
    }

    /**
     * The node as it acts in a test that is over in a moment. Watermarks that wait for the clock come at some time
     * between at once and never, so results that are the same at both ends do not depend on them.
     */
    private static Node offTheClock(Stage stage, boolean prompt) {
        Node node = stage.planned().node().withProperty("ttl", null).withProperty("lateRows", null);
        Options options = stage.options();
        if (options.has("watermark.idleAfter") && prompt) {
            return WatermarkStrategy.withoutPeriod(node);
        }
        if (options.number("watermark.every") > 0) {
            return prompt ? WatermarkStrategy.withoutPeriod(node) : WatermarkStrategy.withNone(node);
        }
        return options.has("watermark.idleAfter") ? node.withProperty("watermark.idleAfter", null) : node;
    }

    private static Map<List<?>, Long> tableOf(List<Row> changelog) {
        Map<List<?>, Long> table = new HashMap<>();
        changelog.forEach(row -> table.merge(row.values(), row.change().isRetraction() ? -1L : 1L, Long::sum));
        table.values().removeIf(times -> times == 0);
        return table;
    }

    private Map<String, List<Row>> run(Function<Stage, Node> edit) {
        List<PlannedNode> nodes = Stage.allOf(plan).stream()
                .map(stage -> replan(stage, edit.apply(stage)))
                .toList();
        Settings settings = plan.settings().with(Backend.MEMORY, 0, 0);
        Map<String, List<Row>> rows = new HashMap<>();
        Sinks kept = target -> {
            List<Row> own = rows.computeIfAbsent(target.node(), id -> new ArrayList<>());
            return (at, row) -> own.add(row.copy());
        };
        try (Job job = new JobSetup(new Plan(plan.pipeline(), settings, nodes, List.of(), plan.usage()))
                .writingTo(kept)
                .start()) {
            job.steps(Long.MAX_VALUE);
        }
        return rows;
    }

    private static Node withPartitions(Node source, List<String> partitions) {
        return partitions.isEmpty()
                ? source.withProperty("partitionBy", null).withProperty("partitions", null)
                : source.withProperty("partitions", partitions);
    }

    private PlannedNode replan(Stage stage, Node edited) {
        PlannedNode planned = stage.planned();
        Feed feed = feeds.get(stage.id());
        Node node = stage.isSink()
                ? new Node(stage.id(), "sink", PropertyTree.EMPTY).withInputs(stage.inputPorts())
                : feed == null ? edited : withPartitions(edited, feed.partitions());
        Planning planning = stage.planning(node);
        if (stage.isSource()) {
            List<Event> own = arrivals.stream()
                    .filter(each -> each.feed.equals(feed))
                    .map(Arrival::event)
                    .toList();
            Blueprint blueprint = SourceParameters.plan(planning, new SampleData(Feed.data(stage), own));
            return new PlannedNode(node, planned.description(), List.of(), blueprint);
        }
        OperatorType type = catalogue.find(node.type()).orElseThrow();
        return node.equals(planned.node())
                ? planned
                : new PlannedNode(node, type.description(), planned.inputs(), type.plan(planning));
    }
}
