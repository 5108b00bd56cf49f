package org.tideline.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import javafx.beans.property.ReadOnlyBooleanProperty;
import org.junit.jupiter.api.Test;
import org.tideline.drawing.graph.Link;
import org.tideline.drawing.graph.Offer;
import org.tideline.engine.operator.Description;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.Position;
import org.tideline.samples.Samples;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.Graphs;
import org.tideline.ui.form.PropertyEdits;
import org.tideline.ui.graph.Fragment;
import org.tideline.ui.graph.LinkEdits;
import org.tideline.ui.graph.NodeEdits;

/** Any sequence of edits can be saved and reopened, undoes to the original file, and redoes to its end. */
class UndoPropertyTest {
    private static final Object[] VALUES = {null, "5s", "user", "", 7L, true, "a\"\n水"};

    private final LinkEdits links = new LinkEdits(Graphs.CATALOGUE);
    private final List<Offer> offers = Offer.allIn(Graphs.CATALOGUE);
    private final Document document = new Document(new Simulator(), plan -> {});

    @Test
    void anySequenceOfEditsUndoesToTheOriginalFile() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            document.open(Graphs.sample(), null);
            for (int step = 0; step < 30; step++) {
                act(random);
            }
            repeat(document::redo, document.canRedoProperty());
            Pipeline end = document.pipeline();
            assertThat(PipelineReader.parse(PipelineWriter.toText(end)))
                    .as("seed %d, reopened", seed)
                    .isEqualTo(end);
            assertThat(end.nodeIds()).as("seed %d", seed).doesNotHaveDuplicates();
            assertThat(Link.allIn(end)).as("seed %d, no loose wire", seed).hasSameSizeAs(Graphs.wires(end));

            repeat(document::undo, document.canUndoProperty());
            assertThat(PipelineWriter.toText(document.pipeline()))
                    .as("seed %d, undone", seed)
                    .isEqualTo(Samples.first());
            assertThat(document.modifiedProperty().get()).isFalse();
            repeat(document::redo, document.canRedoProperty());
            assertThat(document.pipeline()).as("seed %d, redone", seed).isEqualTo(end);
        }
    }

    private static void repeat(Runnable step, ReadOnlyBooleanProperty possible) {
        while (possible.get()) {
            step.run();
        }
    }

    private void act(Random random) {
        switch (random.nextInt(8)) {
            case 0 -> document.undo();
            case 1 -> document.redo();
            default -> document.edit(random.nextInt(3), pipeline -> edited(pipeline, random));
        }
    }

    private Pipeline edited(Pipeline pipeline, Random random) {
        Node fresh = any(offers, random).nodeFor(pipeline, new Position(random.nextInt(900), random.nextInt(400)));
        Pipeline grown = NodeEdits.add(pipeline, List.of(fresh));
        List<Link> wires = Link.allIn(pipeline);
        if (wires.isEmpty()) {
            return links.connect(grown, new Port(fresh.id(), Port.MAIN), any(grown.nodeIds(), random));
        }
        Node node = any(pipeline.nodes(), random);
        Set<String> some = Set.copyOf(List.of(node.id(), any(pipeline.nodeIds(), random)));
        return switch (random.nextInt(10)) {
            case 0 -> grown;
            case 1 -> NodeEdits.remove(pipeline, some);
            case 2 -> NodeEdits.shift(pipeline, some, 10, -30);
            case 3 -> NodeEdits.rename(pipeline, node.id(), fresh.id());
            case 4 -> links.connect(pipeline, any(wires, random).from(), node.id());
            case 5 -> links.disconnect(pipeline, any(wires, random));
            case 6 -> links.isInsertable(grown, fresh) ? links.insert(grown, fresh.id(), any(wires, random)) : grown;
            case 7 -> NodeEdits.add(pipeline, Fragment.of(pipeline, some).nodesFor(pipeline, fresh.position()));
            case 8 -> pipeline.withNode(node.id(), it -> it.withNote(fresh.id()).withLabel(fresh.type()));
            default -> pipeline.withNode(node.id(), it -> withSomeProperty(it, random));
        };
    }

    private Node withSomeProperty(Node node, Random random) {
        Description description = links.description(node).orElseThrow();
        if (description.parameters().isEmpty()) {
            return node;
        }
        Parameter<?> parameter = any(description.parameters(), random);
        Object value = parameter.kind() instanceof ValueKind.Choice choice
                ? any(choice.options(), random)
                : VALUES[random.nextInt(VALUES.length)];
        return node.withProperties(new PropertyEdits(description.parameters(), description.presets())
                .set(node.properties(), parameter, value));
    }

    private static <T> T any(List<T> things, Random random) {
        return things.get(random.nextInt(things.size()));
    }
}
