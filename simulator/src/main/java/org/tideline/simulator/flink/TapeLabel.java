package org.tideline.simulator.flink;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Planner;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.Message;
import org.tideline.simulator.run.Simulator;

/**
 * What stands before a tape's entries: all that is needed to plan the pipeline again without its files.
 *
 * @param sources the outputs of each source that is on the tape
 */
public record TapeLabel(Pipeline pipeline, Map<String, List<StreamShape>> sources, Links links) {
    static TapeLabel of(Plan plan, Links links) {
        Map<String, List<StreamShape>> sources = new LinkedHashMap<>();
        plan.nodes().stream()
                .filter(node -> node.blueprint().source() != null)
                .forEach(node -> sources.put(node.id(), node.blueprint().outputs()));
        return new TapeLabel(plan.pipeline(), sources, links);
    }

    public static TapeLabel read(StateInput in) {
        Pipeline pipeline = PipelineReader.parse(in.readString());
        Map<String, List<StreamShape>> sources = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            sources.put(
                    in.readString(),
                    ((List<?>) requireNonNull(Values.read(in)))
                            .stream().map(Shapes::unpack).toList());
        }
        return new TapeLabel(pipeline, sources, Links.read(in));
    }

    void write(StateOutput out) {
        out.writeString(PipelineWriter.toText(pipeline));
        out.writeLong(sources.size());
        sources.forEach((id, outputs) -> {
            out.writeString(id);
            Values.write(outputs.stream().map(Shapes::pack).toList(), out);
        });
        links.write(out);
    }

    /** A plan to translate, not to run: its sources have shapes but no events. */
    public Plan plan() {
        List<OperatorType> types = new Simulator()
                .catalogue().types().stream()
                        .map(type ->
                                type.description().category() == Category.SOURCES ? new Taped(type, sources) : type)
                        .toList();
        return Planner.plan(pipeline, new Catalogue(types), Path.of("")).requireValid();
    }

    private record Taped(OperatorType type, Map<String, List<StreamShape>> sources) implements OperatorType {
        @Override
        public Description description() {
            return type.description();
        }

        @Override
        public Message summary(Arguments arguments) {
            return type.summary(arguments);
        }

        @Override
        public Blueprint plan(Planning node) {
            List<StreamShape> outputs = sources.get(node.id());
            return outputs == null ? type.plan(node) : TapeRecorder.inert(outputs);
        }
    }
}
