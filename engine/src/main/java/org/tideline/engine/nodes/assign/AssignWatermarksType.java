package org.tideline.engine.nodes.assign;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.watermark.WatermarkStrategy;

/** Gives a stream new watermarks, and perhaps new event times, in the middle of a pipeline. */
public final class AssignWatermarksType implements OperatorType {
    private static final Texts TEXTS = Texts.of(AssignWatermarksType.class);
    private static final Parameter<String> EVENT_TIME = Parameter.of(TEXTS, "eventTime", new ValueKind.Sql());
    private static final Description DESCRIPTION = new Description(
            "assign-watermarks",
            TEXTS,
            Category.TRANSFORMS,
            Description.Inputs.ONE,
            List.of(Port.MAIN),
            Stream.concat(Stream.of(EVENT_TIME), WatermarkStrategy.PARAMETERS.stream())
                    .toList(),
            List.of(new Preset(
                    "assign-watermarks",
                    TEXTS,
                    PropertyTree.EMPTY.with("watermark.strategy", "bounded").with("watermark.delay", "2s"))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", WatermarkStrategy.summary(arguments));
    }

    @Override
    public Blueprint plan(Planning node) {
        Expression time =
                PropertyException.blame(EVENT_TIME.path(), () -> time(node)).orElse(null);
        List<String> times = node.arguments()
                .find(EVENT_TIME)
                .map(sql -> List.of(StringUtils.unwrap(sql.strip(), '`')))
                .orElse(node.input().timeFields());
        StreamShape timed = new StreamShape(
                node.input().schema(), List.of(), true, node.input().retracting(), times);
        WatermarkStrategy strategy = WatermarkStrategy.read(node.arguments(), node.scope(timed));
        return new Blueprint(List.of(timed), context -> new WatermarkAssigner(time, timed.schema(), strategy, context));
    }

    private static Optional<Expression> time(Planning node) {
        Optional<Expression> time =
                node.arguments().find(EVENT_TIME).map(sql -> Expressions.compile(sql, node.scope()));
        if (time.isEmpty() && !node.input().timed()) {
            throw TEXTS.error("eventTime.needed");
        }
        Type type = time.map(Expression::type).orElse(Type.Scalar.TIMESTAMP);
        if (type != Type.Scalar.TIMESTAMP && type != Type.Scalar.BIGINT) {
            throw TEXTS.error("eventTime.notTime", type.toString());
        }
        return time;
    }
}
