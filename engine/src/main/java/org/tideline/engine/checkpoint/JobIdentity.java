package org.tideline.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * All that must be the same for a job to go on from another's checkpoint: what bears on results or on the layout of
 * state. Backend, parallelism, labels, and where files lie do not.
 *
 * @param graph each node's type and inputs, in file order
 * @param properties a digest of each property that differs from its default, by {@code node.path}
 * @param inputs the size and checksum of each file that is read, by its node
 */
record JobIdentity(String zone, List<String> graph, Map<String, String> properties, Map<String, String> inputs) {
    private static final Texts TEXTS = Texts.of(JobIdentity.class);

    /** This reads all input files. */
    static JobIdentity of(Plan plan) {
        Map<String, String> properties = new TreeMap<>();
        Map<String, String> inputs = new TreeMap<>();
        for (PlannedNode node : plan.nodes()) {
            Arguments arguments = new Arguments(node.node().properties());
            for (Parameter<?> parameter : node.description().parameters()) {
                Object fallback = parameter.fallback();
                arguments
                        .find(parameter)
                        .filter(value -> !(value instanceof Path))
                        .filter(value -> fallback == null
                                || !value.equals(parameter.kind().read(fallback)))
                        .ifPresent(value -> properties.put(node.id() + "." + parameter.path(), digest(value)));
            }
            SourceData source = node.blueprint().source();
            if (source != null) {
                source.file().ifPresent(file -> inputs.put(node.id(), digestOfFile(file)));
            }
        }
        List<String> graph = plan.pipeline().nodes().stream()
                .map(node -> node.id() + ": " + node.type() + " " + node.inputs())
                .toList();
        return new JobIdentity(plan.settings().zone().normalized().getId(), graph, properties, inputs);
    }

    static JobIdentity read(StateInput in) {
        return new JobIdentity(in.readString(), readTexts(in), readPairs(in), readPairs(in));
    }

    void write(StateOutput out) {
        out.writeString(zone);
        Values.write(graph, out);
        Values.write(properties, out);
        Values.write(inputs, out);
    }

    /** Why this job cannot go on from the earlier one. */
    Optional<Message> differenceFrom(JobIdentity earlier) {
        if (!zone.equals(earlier.zone)) {
            return Optional.of(TEXTS.message("changed.zone", earlier.zone, zone));
        }
        for (int index = 0; index < Math.max(graph.size(), earlier.graph.size()); index++) {
            Object then = earlier.nodeAt(index);
            if (!nodeAt(index).equals(then)) {
                return Optional.of(TEXTS.message("changed.graph", index + 1, then, nodeAt(index)));
            }
        }
        return firstChanged(earlier.properties, properties)
                .map(path -> TEXTS.message("changed.property", path))
                .or(() -> firstChanged(earlier.inputs, inputs).map(node -> TEXTS.message("changed.input", node)));
    }

    private Object nodeAt(int index) {
        return index < graph.size() ? graph.get(index) : TEXTS.message("changed.absent");
    }

    private static Optional<String> firstChanged(Map<String, String> then, Map<String, String> now) {
        return Stream.concat(then.keySet().stream(), now.keySet().stream())
                .filter(name -> !Objects.equals(then.get(name), now.get(name)))
                .findFirst();
    }

    /** Stored checkpoints hold it, so the text of a parameter's value, down to the names in its records, must stay. */
    private static String digest(Object value) {
        return DigestUtils.sha256Hex(value.toString()).substring(0, 16);
    }

    private static String digestOfFile(Path file) {
        try {
            return Files.size(file) + ":" + Long.toHexString(Checksums.of(file));
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }

    private static List<String> readTexts(StateInput in) {
        return ((List<?>) requireNonNull(Values.read(in)))
                .stream().map(String.class::cast).toList();
    }

    private static Map<String, String> readPairs(StateInput in) {
        Map<String, String> pairs = new TreeMap<>();
        ((Map<?, ?>) requireNonNull(Values.read(in)))
                .forEach((name, value) -> pairs.put((String) name, (String) value));
        return pairs;
    }
}
