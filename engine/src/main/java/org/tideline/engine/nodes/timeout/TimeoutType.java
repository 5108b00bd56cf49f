package org.tideline.engine.nodes.timeout;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.state.StateTable.ONLY;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.trace.TimerKind;

/** Gives a row for a key when the watermark reaches its largest event time and a while. */
public final class TimeoutType implements OperatorType {
    private static final Texts TEXTS = Texts.of(TimeoutType.class);
    private static final Parameter<Long> AFTER =
            Parameter.of(TEXTS, "after", ValueKind.Span.POSITIVE).mandatory();
    private static final Description DESCRIPTION = new Description(
            "timeout",
            TEXTS,
            Category.STATE,
            Description.Inputs.ONE,
            List.of(Port.MAIN),
            List.of(AFTER),
            List.of(new Preset("timeout", TEXTS, PropertyTree.EMPTY.with(AFTER.path(), "10s"))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", Durations.format(arguments.get(AFTER)));
    }

    @Override
    public Blueprint plan(Planning node) {
        node.require(Need.KEYS, Need.EVENT_TIME, Need.NO_RETRACTIONS);
        List<Field> fields = new ArrayList<>(RowKey.fields(node.input()));
        fields.add(new Field("last_seen", Type.Scalar.TIMESTAMP));
        StreamShape results = new StreamShape(new Schema(fields), List.of(), true, false);
        return new Blueprint(List.of(results), context -> new Timeout(node, results, context));
    }

    /** A key's one timer is not moved for each row: when it rings too early, it is set again. */
    private static final class Timeout implements Operator {
        private final long afterMillis;
        private final int keyFields;
        private final RowKey keys;
        private final Tracer tracer;
        private final Output output;
        private final StateTable<Long> lastSeen;
        private final Timers deadlines;
        private final Row result;

        Timeout(Planning node, StreamShape results, OperatorContext context) {
            afterMillis = node.arguments().get(AFTER);
            keyFields = node.input().key().size();
            keys = new RowKey(node.input());
            tracer = new Tracer(context);
            output = context.output(Port.MAIN);
            lastSeen = context.state().table("last-seen", Codec.ofTimes());
            deadlines = context.timers("deadlines", TimeDomain.EVENT, this::onTimer);
            result = new Row(results.schema());
        }

        @Override
        public void onRow(int input, Row row) {
            Object key = keys.of(row);
            Long seen = lastSeen.get(key, ONLY);
            long deadline = row.time() + afterMillis;
            if (seen == null) {
                lastSeen.put(key, ONLY, row.time());
                deadlines.set(deadline, key, ONLY);
                tracer.timerSet(key, TimerKind.EVENT_TIME, deadline);
            } else if (row.time() > seen) {
                lastSeen.put(key, ONLY, row.time());
                tracer.timerMoved(key, TimerKind.EVENT_TIME, seen + afterMillis, deadline);
            }
        }

        private void onTimer(Timer timer) {
            Object key = timer.key();
            long seen = requireNonNull(lastSeen.get(key, ONLY));
            if (timer.time() < seen + afterMillis) {
                deadlines.set(seen + afterMillis, key, ONLY);
                return;
            }
            lastSeen.remove(key, ONLY);
            tracer.timerFired(key, TimerKind.EVENT_TIME, timer.time());
            RowKey.write(key, keyFields, result);
            result.setWord(keyFields, seen);
            result.setTime(timer.time());
            output.emit(result);
        }
    }
}
