package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tideline.codegen.expression.Code;
import org.tideline.codegen.expression.JavaExpressions;
import org.tideline.codegen.expression.Value;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;

/** Event times and watermarks. */
final class Timing {
    private Timing() {}

    static void assign(Site site) {
        Stage stage = site.stage();
        RowType type = site.result();
        Optional<String> millis = stage.options().has("eventTime")
                ? Optional.of(millisOf(site.expressions(0, "row", "timestamp").value(stage.expression("eventTime"))))
                : Optional.empty();
        site.operator(
                site.input().variable(),
                "assignTimestampsAndWatermarks(" + Chains.nested(strategy(site, type, List.of(), millis)) + ")");
    }

    static void retime(Site site) {
        Options options = site.options();
        String stream = site.input().variable();
        RowType result = site.result();
        if (options.has("clockAs")) {
            List<String> fields = new ArrayList<>(site.input().type().fieldsOf("row"));
            fields.add("");
            fields.set(
                    result.schema().indexOf(options.text("clockAs")),
                    "Instant.ofEpochMilli(System.currentTimeMillis())");
            stream = Chains.of(
                            stream,
                            "map(row -> "
                                    + result.create(
                                            "row.op()",
                                            fields.subList(0, result.schema().size())) + ")")
                    + site.helper("clock");
        }
        String millis = options.findText("eventTime")
                .map(name -> Syntax.of(FieldPath.require(site.stage().input().schema(), name)))
                .map(field -> millisOf(scope(site, result).value(field)))
                .orElse("timestamp");
        site.operator(stream, retimed(result, millis, options.number("holdBack")));
    }

    /** The call that gives rows other times, and keeps their watermarks. */
    static String retimed(RowType type, String millis, long holdBack) {
        return "transform(\"retime\", Types.POJO(%s.class), new Retime<%s>((row, timestamp) -> %s, %s))"
                .formatted(type, type, millis, JavaText.duration(holdBack));
    }

    /**
     * The WatermarkStrategy that the node's {@code watermark} describes.
     *
     * @param partitions those that the strategy itself must keep apart
     * @param millis the Java of the new time of {@code row}
     */
    static String strategy(Site site, RowType type, List<String> partitions, Optional<String> millis) {
        Options options = site.options();
        JavaExpressions java = scope(site, type);
        String strategy = switch (options.text("watermark.strategy")) {
            case "none" -> "WatermarkStrategy.<%s>noWatermarks()".formatted(type);
            case "monotonous" -> "WatermarkStrategy.<%s>forMonotonousTimestamps()".formatted(type);
            case "bounded" ->
                "WatermarkStrategy.<%s>forBoundedOutOfOrderness(%s)"
                        .formatted(type, JavaText.duration(options.number("watermark.delay")));
            default ->
                "Watermarks.<%s>delayedBy((row, timestamp) -> %s)"
                        .formatted(
                                type,
                                java.stored(
                                        Syntax.of(
                                                options.text("watermark.delay"),
                                                site.stage()
                                                        .scope(
                                                                site.stage()
                                                                        .output()
                                                                        .schema(),
                                                                true)),
                                        Type.Scalar.BIGINT));
        };
        if (options.has("watermark.idleAfter")) {
            strategy += ".withIdleness(" + JavaText.duration(options.number("watermark.idleAfter")) + ")";
        }
        if (!partitions.isEmpty()) {
            FieldPath field = FieldPath.require(type.schema(), options.text("partitionBy"));
            strategy = "Watermarks.perPartition(%s, row -> %s, List.of(%s))"
                    .formatted(strategy, java.stored(Syntax.of(field), field.type()), JavaText.strings(partitions));
        }
        if (options.number("watermark.every") == 0 && !options.is("watermark.strategy", "none")) {
            strategy = "Watermarks.afterEachEvent(" + strategy + ")";
        }
        return Chains.of(
                strategy,
                millis.map(time -> "withTimestampAssigner((row, timestamp) -> " + time + ")")
                        .orElse(""));
    }

    /** Of a TIMESTAMP, or of an integer that holds them. */
    static String millisOf(Value time) {
        return time.type().isTime()
                ? time.code().at(Code.Level.ATOM) + ".toEpochMilli()"
                : time.storedAs(Type.Scalar.BIGINT).code().text();
    }

    private static JavaExpressions scope(Site site, RowType type) {
        return new JavaExpressions(new RowScope(
                site.classes(),
                type.schema(),
                type.fieldsOf("row"),
                Optional.of(Site.instant("timestamp")),
                site.stage().zone()));
    }
}
