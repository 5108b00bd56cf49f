package org.tideline.codegen.datastream;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.text.CaseUtils;
import org.tideline.codegen.events.Feed;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.codegen.graph.Words;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Texts;

/** A plan as the statements and the classes of a DataStream job. */
public final class DataStreamJob {
    private static final Texts TEXTS = Texts.of(DataStreamJob.class);
    private static final List<String> OWN_NAMES = List.of(
            "args",
            "env",
            "parameters",
            "results",
            "row",
            "pair",
            "element",
            "collector",
            "timestamp",
            "context",
            "replay",
            "main",
            "define",
            "configuration");

    private final Translation translation = new Translation();
    private final Classes classes = new Classes();
    private final Identifiers variables = new Identifiers(OWN_NAMES);
    private final Map<Port, Wire> wires = new HashMap<>();
    private final Map<String, List<String>> shown = new HashMap<>();
    private final List<String> statements = new ArrayList<>();
    private final Path home;
    private final Sources sources;
    private final Outlets outlets;

    /** The pipeline's paths are relative to {@code home}. */
    public DataStreamJob(Plan plan, Function<Stage, Feed> feeds, Path home) {
        this.home = home;
        List<Stage> stages = Stage.allOf(plan);
        sources = new Sources(stages, feeds);
        outlets = new Outlets(stages);
        for (Stage stage : stages) {
            Site site = new Site(stage, this);
            boolean reached = !translation.cutsOff(stage, stage.inputPorts())
                    && wires.keySet().containsAll(stage.inputPorts());
            if (reached && !translation.attempt(stage, () -> translate(site))) {
                translation.attempt(stage, () -> standIn(site));
            }
        }
        shown.forEach((id, own) -> stages.stream()
                .filter(stage -> stage.id().equals(id))
                .forEach(stage -> own.forEach(source -> translation.add(stage, source))));
    }

    public Translation translation() {
        return translation;
    }

    Path home() {
        return home;
    }

    Classes classes() {
        return classes;
    }

    Sources sources() {
        return sources;
    }

    Outlets outlets() {
        return outlets;
    }

    /** Those between the sources and the sinks. */
    List<String> statements() {
        return statements;
    }

    Wire wire(Port port) {
        return requireNonNull(wires.get(port));
    }

    void connect(Port port, Wire wire) {
        wires.put(port, wire);
    }

    String variable(String wanted, String type) {
        return variables.member(wanted, CaseUtils.toCamelCase(type, false, '-'));
    }

    void state(Stage stage, String statement) {
        boolean first = !translation.code().containsKey(stage.planned().owner())
                || stage.planned().isStep();
        String about = first ? JavaText.comment(Words.about(stage.planned().node())) : "";
        statements.add((first && !statements.isEmpty() ? "\n" : "") + about + statement);
        translation.add(stage, about + statement);
    }

    /** A class that a reader of the node's code wants to see after its statements. */
    void show(Stage stage, String source) {
        shown.computeIfAbsent(stage.planned().owner(), id -> new ArrayList<>()).add(source);
    }

    private void translate(Site site) {
        Stage stage = site.stage();
        Cautions.check(site);
        if (stage.isSource()) {
            sources.add(site);
            return;
        }
        switch (stage.type()) {
            case "filter" -> Transforms.filter(site);
            case "map" -> Transforms.map(site);
            case "flat-map" -> Transforms.flatMap(site);
            case "key-by" -> Transforms.keyBy(site);
            case "union" -> Transforms.union(site);
            case "assign-watermarks" -> Timing.assign(site);
            case "retime" -> Timing.retime(site);
            case "window" -> Windows.translate(site);
            case "aggregate" -> KeyedFunctions.aggregate(site);
            case "deduplicate" -> KeyedFunctions.deduplicate(site);
            case "timeout" -> KeyedFunctions.timeout(site);
            case "top-n" -> TopN.translate(site);
            case "process" -> new ProcessSteps(site).translate();
            case "connect" -> Joins.connect(site);
            case "interval-join" -> Joins.inInterval(site);
            case "window-join" -> Joins.inWindow(site);
            case "pattern" -> Patterns.translate(site);
            case "sql" -> connect(new Port(stage.id(), Port.MAIN), site.input());
            case "sink", "kafka-sink" -> outlets.add(site);
            default -> throw new Inexpressible(TEXTS.message("type.unknown", stage.type()));
        }
    }

    /** So that the nodes which follow one that was refused can still be shown, and their own faults named. */
    private void standIn(Site site) {
        Stage stage = site.stage();
        stage.planned().description().ports().stream()
                .filter(stage::isWired)
                .forEach(port -> wires.putIfAbsent(
                        new Port(stage.id(), port),
                        new Wire(variable(stage.id() + " " + port, stage.type()), site.typeOf(port), null)));
    }
}
