package org.tideline.engine.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.engine.watermark.WatermarkStrategy;

/** The properties that all sources share, and the planning that follows from them. */
public final class SourceParameters {
    public static final String INVALID = "invalid";
    public static final List<String> PORTS = List.of(Port.MAIN, INVALID);

    private static final Texts TEXTS = Texts.of(SourceParameters.class);

    public static final Parameter<List<String>> EVENT_TIME =
            Parameter.of(TEXTS, "eventTime", new ValueKind.FieldNames());
    public static final Parameter<List<String>> ARRIVAL_TIME =
            Parameter.of(TEXTS, "arrivalTime", new ValueKind.FieldNames());
    public static final Parameter<String> TIME_FORMAT =
            Parameter.of(TEXTS, "timeFormat", new ValueKind.Text()).tuckedAway();
    public static final Parameter<String> ARRIVAL_TIME_FORMAT =
            Parameter.of(TEXTS, "arrivalTimeFormat", new ValueKind.Text()).tuckedAway();
    public static final Parameter<String> PARTITION_BY =
            Parameter.of(TEXTS, "partitionBy", new ValueKind.FieldName()).tuckedAway();
    static final Parameter<List<String>> PARTITIONS =
            Parameter.of(TEXTS, "partitions", new ValueKind.Values()).tuckedAway();
    public static final Parameter<Boolean> BOUNDED =
            Parameter.of(TEXTS, "bounded", new ValueKind.Flag()).orElse(true).tuckedAway();

    static final Schema INVALID_ROWS = Schema.of(
            new Field("line", Type.Scalar.BIGINT),
            new Field("reason", Type.Scalar.STRING),
            new Field("text", Type.Scalar.STRING));

    private SourceParameters() {}

    /** A source type's own parameters, followed by the shared ones. */
    public static List<Parameter<?>> after(List<Parameter<?>> own) {
        List<Parameter<?>> all = new ArrayList<>(own);
        all.add(EVENT_TIME);
        all.addAll(WatermarkStrategy.PARAMETERS);
        all.addAll(List.of(ARRIVAL_TIME, TIME_FORMAT, ARRIVAL_TIME_FORMAT, PARTITION_BY, PARTITIONS, BOUNDED));
        return List.copyOf(all);
    }

    public static TimeFields timeFields(Planning node) {
        Arguments arguments = node.arguments();
        return new TimeFields(
                arguments.find(EVENT_TIME).orElse(List.of()),
                arguments.find(TIME_FORMAT).orElse(null),
                arguments.find(ARRIVAL_TIME).orElse(List.of()),
                arguments.find(ARRIVAL_TIME_FORMAT).orElse(null),
                node.zone());
    }

    /** Plans a source that replays this data. */
    public static Blueprint plan(Planning node, SourceData data) {
        List<String> times = node.arguments()
                .find(EVENT_TIME)
                .or(() -> node.arguments().find(ARRIVAL_TIME))
                .orElse(List.of());
        StreamShape events = new StreamShape(data.schema(), List.of(), true, false, times);
        StreamShape invalid = new StreamShape(INVALID_ROWS, List.of(), false, false);
        WatermarkStrategy strategy = WatermarkStrategy.read(node.arguments(), node.scope(events));
        Partitioning partitioning = Partitioning.plan(node, data);
        boolean bounded = node.arguments().get(BOUNDED);
        return new Blueprint(
                List.of(events, invalid),
                context -> {
                    BitSet wanted = node.usage().usedIn(data.schema());
                    return data instanceof LiveData live
                            ? new LiveSource(live, wanted, partitioning, strategy, bounded, context)
                            : new ReplayingSource(data, wanted, partitioning, strategy, bounded, context);
                },
                data);
    }
}
