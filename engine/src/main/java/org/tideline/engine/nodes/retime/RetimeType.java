package org.tideline.engine.nodes.retime;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.HoldsTimeBack;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Times;

/** Changes the times of rows and, unlike {@code assign-watermarks}, keeps the watermarks that come with them. */
public final class RetimeType implements OperatorType {
    private static final Texts TEXTS = Texts.of(RetimeType.class);
    private static final Parameter<String> EVENT_TIME = Parameter.of(TEXTS, "eventTime", new ValueKind.FieldName());
    private static final Parameter<Long> HOLD_BACK =
            Parameter.of(TEXTS, "holdBack", ValueKind.Span.NOT_NEGATIVE).orElse("0s");
    private static final Parameter<String> CLOCK_AS = Parameter.of(TEXTS, "clockAs", new ValueKind.Text());
    private static final Description DESCRIPTION = new Description(
            "retime",
            TEXTS,
            Category.TRANSFORMS,
            Description.Inputs.ONE,
            List.of(Port.MAIN),
            List.of(EVENT_TIME, HOLD_BACK, CLOCK_AS),
            Preset.blank("retime", TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return arguments
                .find(EVENT_TIME)
                .map(field -> TEXTS.message("summary.eventTime", field))
                .or(() -> arguments.find(CLOCK_AS).map(field -> TEXTS.message("summary.clock", field)))
                .orElseGet(() -> TEXTS.message("summary.holdBack", Durations.format(arguments.get(HOLD_BACK))));
    }

    @Override
    public Blueprint plan(Planning node) {
        Optional<String> field = node.arguments().find(EVENT_TIME);
        Expression time = PropertyException.blame(EVENT_TIME.path(), () -> field.map(name -> time(name, node)))
                .orElse(null);
        List<Field> clock = node.arguments().find(CLOCK_AS).stream()
                .map(name -> new Field(name, Type.Scalar.TIMESTAMP))
                .toList();
        AddedFields added = new AddedFields(
                field.map(name -> node.input().withTimeFields(List.of(name))).orElse(node.input()), clock);
        long holdBack = node.arguments().get(HOLD_BACK);
        return new Blueprint(
                List.of(added.output()), context -> new Retiming(time, added, !clock.isEmpty(), holdBack, context));
    }

    private static Expression time(String name, Planning node) {
        node.require(Need.EVENT_TIME);
        Expression time = node.scope().field(name);
        if (time.type() != Type.Scalar.TIMESTAMP) {
            throw TEXTS.error("eventTime.notTime", name, time.type().toString());
        }
        return time;
    }

    private static final class Retiming implements Operator, HoldsTimeBack {
        private final @Nullable Expression time;
        private final AddedFields added;
        private final boolean writesClock;
        private final long holdBackMillis;
        private final OperatorContext context;
        private final Output output;
        private final Row result;
        private final Cell scratch = new Cell();

        Retiming(
                @Nullable Expression time,
                AddedFields added,
                boolean writesClock,
                long holdBackMillis,
                OperatorContext context) {
            this.time = time;
            this.added = added;
            this.writesClock = writesClock;
            this.holdBackMillis = holdBackMillis;
            this.context = context;
            output = context.output(Port.MAIN);
            result = new Row(added.output().schema());
        }

        @Override
        public void onRow(int input, Row row) {
            added.carryOver(row, result);
            if (writesClock) {
                result.setWord(added.position(0), context.now());
            }
            if (time != null) {
                if (!time.evaluate(row, scratch)) {
                    throw TEXTS.error("eventTime.null");
                }
                result.setTime(scratch.word);
            }
            output.emit(result);
        }

        @Override
        public void onInputWatermark(long watermark) {
            context.advanceWatermark(watermark == Times.FINAL_WATERMARK ? watermark : watermark - holdBackMillis);
        }

        @Override
        public void beforeIdleness() {
            // It holds no rows, so it has none to let go.
        }
    }
}
