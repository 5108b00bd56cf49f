package org.tideline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.watermark.WatermarkStrategy;

/** The pipelines of workloads.json. Each lists what stands between a source {@code in}, keyed as {@code keyed}, and a sink. */
final class Workloads {
    static final String BASELINE = "tumbling";

    private Workloads() {}

    static Map<String, Pipeline> over(Path events) throws IOException {
        Map<String, Pipeline> workloads = new LinkedHashMap<>();
        try (InputStream file = requireNonNull(Workloads.class.getResourceAsStream("workloads.json"))) {
            PropertyTree.of(PipelineReader.parseValue(new String(file.readAllBytes(), UTF_8)))
                    .members()
                    .forEach((name, nodes) -> workloads.put(
                            name, around(PipelineReader.pipelineOf(Map.of("nodes", requireNonNull(nodes))), events)));
        }
        return workloads;
    }

    private static Pipeline around(Pipeline middle, Path events) {
        List<Node> nodes = new ArrayList<>();
        nodes.add(WatermarkStrategy.withDelay(
                new Node(
                        "in",
                        "file-source",
                        PropertyTree.EMPTY.with("path", events.toString()).with("eventTime", "time")),
                1500));
        nodes.add(new Node("keyed", "key-by", PropertyTree.EMPTY.with("key", "user"))
                .withInputs(List.of(Port.parse("in"))));
        nodes.addAll(middle.nodes());
        nodes.add(new Node("out", "sink", PropertyTree.EMPTY)
                .withInputs(List.of(Port.parse(nodes.get(nodes.size() - 1).id()))));
        return middle.withNodes(nodes);
    }
}
