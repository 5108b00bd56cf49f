package org.tideline.flink.node;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.util.OutputTag;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.operator.FieldUsage;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.TidelineException;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.data.Lazy;
import org.tideline.simulator.flink.Shapes;

/** The part of a planned node that is sent to the cluster, where its expressions are compiled again. */
public final class Spec implements Serializable {
    private final String id;
    private final Lazy<Planning> planning;
    private final Map<String, Lazy<StreamShape>> outputs = new HashMap<>();
    private final Map<String, OutputTag<Row>> tags = new HashMap<>();

    Spec(PlannedNode node, ZoneId zone) {
        String name = node.id();
        Map<String, @Nullable Object> properties = node.node()
                .properties()
                .with("rows", null)
                .with("recording", null)
                .members();
        List<Object> inputs = node.inputs().stream().map(Shapes::pack).toList();
        id = name;
        planning = new Lazy<>(() -> new Planning(
                name,
                new Arguments(new PropertyTree(properties)),
                inputs.stream().map(Shapes::unpack).toList(),
                zone,
                Path.of(""),
                new FieldUsage()));
        for (String port : node.description().ports()) {
            Object packed = Shapes.pack(node.output(port));
            outputs.put(port, new Lazy<>(() -> Shapes.unpack(packed)));
            tags.put(
                    port,
                    new OutputTag<>(
                            name + "." + port,
                            CodedType.rowsOf(node.output(port).schema())));
        }
    }

    public String id() {
        return id;
    }

    public Planning planning() {
        return planning.get();
    }

    public StreamShape input(int index) {
        return planning().inputs().get(index);
    }

    public StreamShape output(String port) {
        return requireNonNull(outputs.get(port)).get();
    }

    /** All NULL, for the main output. */
    public Row newRow() {
        return new Row(output(Port.MAIN).schema());
    }

    /** Of the main output. */
    public TypeInformation<Row> type() {
        return tag(Port.MAIN).getTypeInfo();
    }

    public TypeInformation<Row> inputType(int index) {
        return CodedType.rowsOf(input(index).schema());
    }

    public OutputTag<Row> tag(String port) {
        return requireNonNull(tags.get(port));
    }

    /** An expression over the first input. */
    public Expression compile(String sql) {
        return Expressions.compile(sql, planning().scope());
    }

    /** Does work that evaluates expressions, and says in which node any of them fails. */
    public <T> T locating(Supplier<T> work) {
        try {
            return work.get();
        } catch (TidelineException e) {
            throw new NodeFailure(id, e.message());
        }
    }

    public void locate(Runnable work) {
        locating(() -> {
            work.run();
            return this;
        });
    }
}
