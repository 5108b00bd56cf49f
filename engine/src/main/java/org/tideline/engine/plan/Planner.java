package org.tideline.engine.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.FieldUsage;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Plans one pipeline, collecting every problem in place of stopping at the first. */
public final class Planner {
    private static final Texts TEXTS = Texts.of(Planner.class);
    private static final int MOST_NODES = 500;

    private final Pipeline pipeline;
    private final Catalogue catalogue;
    private final Path folder;
    private final List<Problem> problems = new ArrayList<>();
    private final Map<String, PlannedNode> planned = new LinkedHashMap<>();
    private final FieldUsage usage = new FieldUsage();

    private Planner(Pipeline pipeline, Catalogue catalogue, Path folder) {
        this.pipeline = pipeline;
        this.catalogue = catalogue;
        this.folder = folder;
    }

    /** Paths in the pipeline are relative to {@code folder}. Sources may look into their files, so this can block. */
    public static Plan plan(Pipeline pipeline, Catalogue catalogue, Path folder) {
        return new Planner(pipeline, catalogue, folder).plan();
    }

    private Plan plan() {
        Settings settings = readSettings();
        if (pipeline.nodes().size() > MOST_NODES) {
            problems.add(Problem.of(
                    null, TEXTS.error("nodes.tooMany", pipeline.nodes().size(), MOST_NODES)));
        } else {
            Wiring wiring = new Wiring(pipeline, catalogue, problems::add);
            for (Node node : wiring.upstreamFirst()) {
                catalogue.find(node.type()).ifPresent(type -> plan(node, type, wiring, settings));
            }
            problems.addAll(FileClashes.among(planned.values(), folder));
        }
        return new Plan(pipeline, settings, List.copyOf(planned.values()), List.copyOf(problems), usage);
    }

    private Settings readSettings() {
        Arguments arguments = new Arguments(pipeline.settings());
        try {
            return hasNoFaults(null, arguments, Settings.PARAMETERS) ? Settings.read(arguments) : defaultSettings();
        } catch (TidelineException e) {
            problems.add(Problem.of(null, e));
            return defaultSettings();
        }
    }

    private static Settings defaultSettings() {
        return Settings.read(new Arguments(PropertyTree.EMPTY));
    }

    private void plan(Node node, OperatorType type, Wiring wiring, Settings settings) {
        Arguments arguments = new Arguments(node.properties());
        Description description = type.description();
        if (!hasNoFaults(node.id(), arguments, description.parameters()) || !wiring.isSound(node)) {
            return;
        }
        if (!node.inputs().stream().map(Port::node).allMatch(planned::containsKey)) {
            return;
        }
        Steps steps = new Steps(
                node,
                catalogue,
                planned,
                (step, inputs) -> new Planning(
                        step.id(), new Arguments(step.properties()), inputs, settings.zone(), folder, usage));
        try {
            steps.finish(
                            type instanceof CompositeType composite
                                    ? List.of(composite.expand(arguments, steps))
                                    : node.inputs())
                    .forEach(step -> planned.put(step.id(), step));
        } catch (TidelineException e) {
            problems.add(Problem.of(node.id(), e));
        }
    }

    private boolean hasNoFaults(@Nullable String node, Arguments arguments, List<Parameter<?>> parameters) {
        List<PropertyException> faults = arguments.faults(parameters);
        faults.forEach(fault -> problems.add(Problem.of(node, fault)));
        return faults.isEmpty();
    }
}
