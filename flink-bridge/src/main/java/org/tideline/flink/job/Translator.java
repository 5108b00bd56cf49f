package org.tideline.flink.job;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.flink.node.Site;
import org.tideline.flink.operators.Translations;
import org.tideline.simulator.flink.Caveat;
import org.tideline.simulator.flink.Links;
import org.tideline.simulator.flink.Reply;
import org.tideline.simulator.flink.TapeEntry;

/** Translates a plan's nodes one by one, upstream ones first. */
final class Translator {
    private final Plan plan;
    private final Links links;
    private final DataStream<TapeEntry> tape;
    private final boolean onReplayClock;
    private final Map<String, Function<String, DataStream<Row>>> outputs = new HashMap<>();
    private final Map<String, Set<Caveat>> caveats = new HashMap<>();
    /** Flink numbers operators as they are made, so each node has those from some number on. */
    private final NavigableMap<Integer, Integer> placesInFile = new TreeMap<>(Map.of(0, 0));

    private DataStream<byte[]> replies;

    Translator(Plan plan, Links links, DataStream<TapeEntry> tape, boolean onReplayClock) {
        this.links = links;
        this.plan = plan;
        this.tape = tape;
        this.onReplayClock = onReplayClock;
        replies = tape.flatMap(
                        (TapeEntry entry, Collector<byte[]> out) -> {
                            if (entry instanceof TapeEntry.Reached reached) {
                                out.collect(new Reply.Progress(reached.share()).toBytes());
                            }
                        },
                        PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO)
                .name("progress")
                .setParallelism(1);
    }

    /** Gives all that is to be sent back. Nodes start with the caveats that are given for them. */
    DataStream<byte[]> translate(Function<String, List<Caveat>> given) {
        for (PlannedNode planned : plan.nodes()) {
            if (!planned.isStep()) {
                translate(planned, given.apply(planned.id()));
            }
        }
        return replies;
    }

    /** Those of the node, and of all before it. */
    Set<Caveat> caveatsOf(String node) {
        return requireNonNull(caveats.get(node));
    }

    /** The place in the file of the node that this operator belongs to. */
    int placeOf(int operator) {
        return placesInFile.floorEntry(operator).getValue();
    }

    private void translate(PlannedNode planned, List<Caveat> given) {
        Node node = plan.pipeline().node(planned.id()).orElseThrow();
        placesInFile.put(Transformation.getNewNodeId(), plan.pipeline().nodes().indexOf(node));
        List<DataStream<Row>> inputs = node.inputs().stream()
                .map(port -> requireNonNull(outputs.get(port.node())).apply(port.name()))
                .toList();
        Site site = new Site(planned, plan, links, inputs, tape, more -> replies = replies.union(more), onReplayClock);
        outputs.put(node.id(), Translations.of(node).translate(site));
        Set<Caveat> all = new LinkedHashSet<>();
        node.inputs().forEach(port -> all.addAll(caveatsOf(port.node())));
        all.addAll(given);
        all.addAll(site.caveats());
        caveats.put(node.id(), all);
    }
}
