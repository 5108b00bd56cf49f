package org.tideline.ui;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.drawing.graph.Offer;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;
import org.tideline.samples.Samples;
import org.tideline.simulator.run.Simulator;

/** Small pipelines for tests, and a short spelling of their wires. */
public final class Graphs {
    public static final Catalogue CATALOGUE = new Simulator().catalogue();

    private Graphs() {}

    public static Pipeline sample() {
        return PipelineReader.parse(Samples.first());
    }

    /** Each node is spelled {@code id type input...}. */
    public static Pipeline of(String... nodes) {
        return Pipeline.EMPTY.withNodes(Stream.of(nodes)
                .map(node -> List.of(node.split(" ", -1)))
                .map(words -> new Node(words.get(0), words.get(1), PropertyTree.EMPTY)
                        .withInputs(words.stream().skip(2).map(Port::parse).toList()))
                .toList());
    }

    /** Each as {@code from>to}. */
    public static List<String> wires(Pipeline pipeline) {
        return pipeline.nodes().stream()
                .flatMap(node -> node.inputs().stream().map(port -> port + ">" + node.id()))
                .toList();
    }

    public static Offer offer(String preset) {
        return Offer.allIn(CATALOGUE).stream()
                .filter(offer -> offer.preset().name().equals(preset))
                .findFirst()
                .orElseThrow();
    }
}
