package org.tideline.codegen.datastream;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.expression.JavaExpressions;
import org.tideline.codegen.expression.Value;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;

/** One node's place in the job that is being written. */
record Site(Stage stage, DataStreamJob job) {
    /** The event time where a function is given a context. */
    static final String CONTEXT_TIME = "context.timestamp()";

    Options options() {
        return stage.options();
    }

    Classes classes() {
        return job.classes();
    }

    Wire input() {
        return input(0);
    }

    Wire input(int index) {
        return job.wire(stage.inputPorts().get(index));
    }

    RowType result() {
        return typeOf(Port.MAIN);
    }

    RowType typeOf(String port) {
        StreamShape shape = stage.planned().output(port);
        if (!stage.inputPorts().isEmpty()
                && input().type().schema().equals(shape.schema())
                && input().type().changelog() == shape.retracting()) {
            return input().type();
        }
        return classes().row(shape.schema(), shape.retracting(), stage.id() + " " + port, stage.type());
    }

    /** For expressions over {@code row}, a row of the first input. */
    JavaExpressions expressions() {
        return expressions(0, "row", null);
    }

    /** {@code millis} is the Java of the row's event time, for when no field holds that. */
    JavaExpressions expressions(int input, String variable, @Nullable String millis) {
        RowType type = input(input).type();
        List<String> fields = type.fieldsOf(variable);
        Optional<Value> time = Lineage.timeOf(stage.input(input))
                .map(field -> Value.certain(fields.get(field.index()), field.type()))
                .or(() -> Optional.ofNullable(millis).map(Site::instant));
        return new JavaExpressions(new RowScope(classes(), type.schema(), fields, time, stage.zone()));
    }

    static Value instant(String millis) {
        return Value.certain("Instant.ofEpochMilli(" + millis + ")", Type.Scalar.TIMESTAMP);
    }

    /** The record of an input's key. Without a key, all rows have the same Integer. */
    String keyType() {
        return stage.input().key().isEmpty() ? "Integer" : key().name();
    }

    RowType key() {
        return classes().key(new Schema(RowKey.fields(stage.input())));
    }

    /** The Java that reads each field of a variable that holds the key. */
    List<String> keyFields(String variable) {
        return stage.input().key().isEmpty() ? List.of() : key().fieldsOf(variable);
    }

    /** This input as a KeyedStream. Both inputs of a join get the key record of the first. */
    String keyed(int index) {
        Wire wire = input(index);
        if (stage.input().key().isEmpty()) {
            return Chains.of(wire.variable(), "keyBy(row -> 0)");
        }
        return key().equals(wire.key())
                ? wire.variable()
                : Chains.of(wire.variable(), "keyBy(row -> " + keyOf(index, "row") + ")");
    }

    String keyOf(int input, String variable) {
        return create(key(), Lineage.keyOf(stage.input(input)), expressions(input, variable, null));
    }

    /** Makes a record of these values, with the kind of change that {@code row} has. */
    static String create(RowType type, List<Syntax> values, JavaExpressions java) {
        return type.create(
                "row.op()",
                IntStream.range(0, values.size())
                        .mapToObj(index -> java.stored(
                                values.get(index), type.schema().field(index).type()))
                        .toList());
    }

    /** The same of an input's fields, with null where it has none. */
    String gather(RowType type, List<Optional<FieldPath>> fields, int input, String variable) {
        JavaExpressions java = expressions(input, variable, null);
        return type.create(
                input(input).type().changelog() ? variable + ".op()" : "RowKind.INSERT",
                IntStream.range(0, fields.size())
                        .mapToObj(index -> fields.get(index)
                                .map(field -> java.stored(
                                        Syntax.of(field),
                                        type.schema().field(index).type()))
                                .orElse("null"))
                        .toList());
    }

    /** Adds a class from its template, and gives its name. */
    String function(String suffix, Template template) {
        String name = classes().name(stage.id(), stage.type(), suffix);
        String source = template.with("name", name)
                .with("in", input().type())
                .with("ttl", options().has("ttl") ? JavaText.duration(options().number("ttl")) : "")
                .fill();
        classes().add(name, source);
        job.show(stage, source);
        return name;
    }

    /** Makes the main output of a stream and the calls that follow it, the last of which adds the node's operator. */
    void operator(String stream, String... calls) {
        boolean sides = stage.planned().description().ports().stream().skip(1).anyMatch(stage::isWired);
        String declared = sides ? "SingleOutputStreamOperator" : "DataStream";
        define(Port.MAIN, declared + "<" + result() + ">", Chains.of(stream, calls) + named(stage.id()), null);
    }

    /** Takes a side output from the node's operator, if it is wired. */
    void side(String port, String tag) {
        if (stage.isWired(port)) {
            stream(port, sideOutput(tag));
        }
    }

    String sideOutput(String tag) {
        return job.wire(new Port(stage.id(), Port.MAIN)) + ".getSideOutput(" + tag + ")";
    }

    /** Declares the tag of a side output, and gives its variable. */
    String tag(String name, Object type) {
        return declare(
                "OutputTag<" + type + ">",
                job.variable(stage.id() + " " + name + " tag", stage.type()),
                "new OutputTag<>(" + JavaText.string(name) + ") {}");
    }

    /** Adds the statement that declares this variable, and gives it back. */
    String declare(String type, String variable, String java) {
        job.state(stage, type + " " + variable + " = " + java + ";");
        return variable;
    }

    void stream(String port, String java) {
        define(port, "DataStream<" + typeOf(port) + ">", java, null);
    }

    void define(String port, String declared, String java, @Nullable RowType key) {
        Wire wire = new Wire(job.variable(stage.id() + " " + port, stage.type()), typeOf(port), key);
        declare(declared, wire.variable(), java);
        job.connect(new Port(stage.id(), port), wire);
    }

    /** The uid is the node's id, so that a savepoint still fits the job when the pipeline has grown. */
    String named(String uid) {
        String title = uid.equals(stage.id()) ? stage.planned().node().title() : uid;
        return Chains.of("", "name(" + JavaText.string(title) + ")", "uid(" + JavaText.string(uid) + ")");
    }

    /** For an operator that only serves the node's own. */
    String helper(String role) {
        return named(stage.id() + "." + role);
    }

    void remark(Remark.Kind kind, Message text) {
        job.translation().remark(stage, kind, text);
    }
}
