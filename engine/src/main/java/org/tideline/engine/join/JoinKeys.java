package org.tideline.engine.join;

import java.util.List;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Texts;
import org.tideline.engine.trace.Drop;

/** The keys of two inputs. */
public final class JoinKeys {
    private static final Texts TEXTS = Texts.of(JoinKeys.class);

    public static final Parameter<Boolean> MATCH_NULL_KEYS = Parameter.of(TEXTS, "matchNullKeys", new ValueKind.Flag())
            .orElse(true)
            .tuckedAway();

    private final List<RowKey> keys;

    public JoinKeys(List<StreamShape> inputs) {
        keys = inputs.stream().map(RowKey::new).toList();
    }

    /** Fails unless both inputs are keyed alike, and neither retracts. */
    public static void check(Planning node) {
        node.require(Need.KEYS, Need.NO_RETRACTIONS);
        Schema left = new Schema(RowKey.fields(node.inputs().get(0)));
        Schema right = new Schema(RowKey.fields(node.inputs().get(1)));
        if (!types(left).equals(types(right))) {
            throw TEXTS.error("keys.differ", left.toString(), right.toString());
        }
    }

    /** The join, which does not get rows with a NULL in their key if the node says that they match nothing. */
    public static Operator guarding(Operator join, Planning node, OperatorContext context) {
        if (node.arguments().get(MATCH_NULL_KEYS)) {
            return join;
        }
        JoinKeys keys = new JoinKeys(node.inputs());
        Tracer tracer = new Tracer(context);
        return new Operator() {
            @Override
            public void onRow(int input, Row row) {
                Object key = keys.of(input, row);
                if (Keys.parts(key).contains(null)) {
                    tracer.dropped(key, context.rowNumber(), Drop.NULL_KEY);
                } else {
                    join.onRow(input, row);
                }
            }

            @Override
            public boolean foresee(int input, Upcoming rows) {
                return join.foresee(input, rows);
            }

            @Override
            public long countOpenWindows() {
                return join.countOpenWindows();
            }
        };
    }

    public Object of(int input, Row row) {
        return keys.get(input).of(row);
    }

    private static List<Type> types(Schema key) {
        return key.fields().stream().map(Field::type).toList();
    }
}
