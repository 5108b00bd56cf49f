package org.tideline.simulator.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.simulator.run.Simulator;

/** Three small tables, with a query over them. */
final class Shop {
    static final String QUERY = "report";
    private static final PropertyTree TABLES = PropertyTree.of(PipelineReader.parseValue(resource("tables.json")));

    private Shop() {}

    static Pipeline asking(String query) {
        List<Node> nodes = new ArrayList<>();
        TABLES.members()
                .forEach((id, rows) -> nodes.add(new Node(
                        id,
                        "inline-source",
                        PropertyTree.EMPTY
                                .with("rows", rows)
                                .with("eventTime", "ts")
                                .with("watermark.strategy", "bounded")
                                .with("watermark.delay", "2s"))));
        nodes.add(new Node(QUERY, "sql", PropertyTree.EMPTY.with("query", query))
                .withInputs(nodes.stream().map(node -> Port.parse(node.id())).toList()));
        nodes.add(new Node("out", "sink", PropertyTree.EMPTY).withInputs(List.of(Port.parse(QUERY))));
        return Pipeline.EMPTY.withNodes(nodes);
    }

    static Plan plan(Pipeline pipeline) {
        return new Simulator().plan(pipeline, Path.of(""));
    }

    /** Each row as its change and its values, with times and numbers as text. */
    static List<List<String>> run(Pipeline pipeline) {
        List<List<String>> rows = new ArrayList<>();
        Sinks sinks = target -> (at, row) ->
                rows.add(spelled(Stream.concat(Stream.of(row.change().symbol()), row.values().stream())
                        .toList()));
        try (Job job =
                new JobSetup(plan(pipeline).requireValid()).writingTo(sinks).start()) {
            job.steps(Long.MAX_VALUE);
        }
        return rows;
    }

    static List<String> spelled(List<?> values) {
        return values.stream()
                .map(value -> value instanceof Number number
                        ? BigDecimal.valueOf(number.doubleValue())
                                .setScale(5, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString()
                        : String.valueOf(value))
                .toList();
    }

    static String resource(String name) {
        try (InputStream in = requireNonNull(Shop.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
