package org.tideline.codegen.graph;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.FieldUsage;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Message;
import org.tideline.simulator.kafka.KafkaSourceType;
import org.tideline.simulator.socket.SocketSourceType;

/** A planned node with its neighbours. */
public final class Stage {
    private static final Set<String> ALWAYS_IN_TIME =
            Set.of("interval-join", "window-join", "timeout", "pattern", "process", "retime");

    private final PlannedNode planned;
    private final ZoneId zone;
    private final List<Stage> upstream;
    private final Map<String, List<Stage>> consumers = new HashMap<>();
    private final Map<String, Boolean> timeNeeded = new HashMap<>();

    private Stage(PlannedNode planned, ZoneId zone, List<Stage> upstream) {
        this.planned = planned;
        this.zone = zone;
        this.upstream = upstream;
    }

    /** Upstream ones first. */
    public static List<Stage> allOf(Plan plan) {
        Map<String, Stage> stages = new LinkedHashMap<>();
        for (PlannedNode node : plan.nodes()) {
            List<Port> ports = node.node().inputs();
            List<Stage> upstream = ports.stream()
                    .map(port -> requireNonNull(stages.get(port.node())))
                    .toList();
            Stage stage = new Stage(node, plan.settings().zone(), upstream);
            for (int input = 0; input < ports.size(); input++) {
                upstream.get(input)
                        .consumers
                        .computeIfAbsent(ports.get(input).name(), name -> new ArrayList<>())
                        .add(stage);
            }
            stages.put(node.id(), stage);
        }
        return List.copyOf(stages.values());
    }

    public PlannedNode planned() {
        return planned;
    }

    public String id() {
        return planned.id();
    }

    public String type() {
        return planned.node().type();
    }

    public ZoneId zone() {
        return zone;
    }

    public boolean isSource() {
        return planned.blueprint().source() != null;
    }

    /** Whether it is a source that reads from the network. Its planned events are then only a sample. */
    public boolean isLive() {
        return type().equals(KafkaSourceType.TYPE) || type().equals(SocketSourceType.TYPE);
    }

    public boolean isSink() {
        return planned.description().category() == Category.SINKS;
    }

    public Options options() {
        return new Options(
                planned.description().parameters(), new Arguments(planned.node().properties()));
    }

    public List<Port> inputPorts() {
        return planned.node().inputs();
    }

    public List<Stage> upstream() {
        return upstream;
    }

    /** This and all from which rows can reach it. */
    public Set<Stage> ancestry() {
        Set<Stage> found = new LinkedHashSet<>();
        Deque<Stage> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty()) {
            Stage next = waiting.pop();
            if (found.add(next)) {
                waiting.addAll(next.upstream);
            }
        }
        return found;
    }

    public StreamShape input() {
        return input(0);
    }

    public StreamShape input(int index) {
        return planned.inputs().get(index);
    }

    public StreamShape output() {
        return planned.output(Port.MAIN);
    }

    public boolean isWired(String port) {
        return consumers.containsKey(port);
    }

    /** For planning this node again, where no file is read. */
    public Planning planning() {
        return planning(planned.node());
    }

    /** The same for another node in its place. */
    public Planning planning(Node node) {
        return new Planning(
                node.id(), new Arguments(node.properties()), planned.inputs(), zone, Path.of(""), new FieldUsage());
    }

    public Scope scope(Schema schema, boolean timed) {
        return new Scope(schema, timed, zone);
    }

    /** For expressions over the first input. */
    public Scope scope() {
        return scope(input().schema(), input().timed());
    }

    /** The expression that this property holds. */
    public Syntax expression(String path) {
        return Syntax.of(options().text(path), scope());
    }

    public Map<String, Syntax.Aggregate> aggregates() {
        Map<String, Syntax.Aggregate> calls = new LinkedHashMap<>();
        options().named("aggregates").forEach((name, sql) -> calls.put(name, Syntax.ofAggregate(sql, scope())));
        return calls;
    }

    /** Whether anything downstream of this port depends on event times or watermarks. */
    public boolean needsTime(String port) {
        return timeNeeded.computeIfAbsent(
                port,
                name -> consumers.getOrDefault(name, List.of()).stream()
                        .anyMatch(next -> next.readsTime()
                                || next.consumers.keySet().stream().anyMatch(next::needsTime)));
    }

    /** Whether it depends on the event times or the watermarks of its inputs. */
    public boolean readsTime() {
        Options options = options();
        return ALWAYS_IN_TIME.contains(type())
                || options.is("time", "event")
                || options.is("timestamp", "event-time")
                || options.is("keep", "earliest")
                || options.is("keep", "latest")
                || (type().equals("top-n") && !Ranking.of(this).window().isEmpty())
                || (type().equals("assign-watermarks") && !options.has("eventTime"))
                || mentions(Scope.ROW_TIME);
    }

    /** Whether its properties hold this word, which is in small letters, in any case. */
    public boolean mentions(String word) {
        return planned.node()
                .properties()
                .members()
                .toString()
                .toLowerCase(Locale.ROOT)
                .contains(word);
    }

    public Remark remark(Remark.Kind kind, Message text) {
        return new Remark(planned.owner(), kind, text);
    }
}
