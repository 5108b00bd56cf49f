package org.tideline.engine.join;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.StreamShape;

/** Where the fields of two inputs go in one row. The left ones come first, as they are. */
public final class JoinLayout {
    public static final int LEFT = 0;
    public static final int RIGHT = 1;

    private static final String PREFIX = "right_";
    private static final int LEFT_OUT = -1;

    private final List<Field> fields;
    private final int leftSize;
    private final int[] rightPositions;

    /** A right-hand field is added at the end unless {@code position} gives it another place. */
    private JoinLayout(Planning node, IntFunction<OptionalInt> position) {
        Schema left = node.inputs().get(LEFT).schema();
        Schema right = node.inputs().get(RIGHT).schema();
        fields = new ArrayList<>(left.fields());
        leftSize = left.size();
        rightPositions = new int[right.size()];
        for (int index = 0; index < rightPositions.length; index++) {
            rightPositions[index] = position.apply(index).orElse(fields.size());
            Field field = right.field(index);
            if (rightPositions[index] < fields.size()) {
                continue;
            }
            if (left.indexOf(field.name()) < 0) {
                fields.add(field);
            } else {
                node.usage().add(field);
                fields.add(new Field(PREFIX + field.name(), field.type()));
            }
        }
    }

    /** For a row of each input, side by side. The right one's key fields are left out. */
    public static JoinLayout ofPairs(Planning node) {
        StreamShape right = node.inputs().get(RIGHT);
        Set<Integer> keyFields = right.key().stream()
                .map(name -> FieldPath.require(right.schema(), name))
                .filter(path -> path.nested().isEmpty())
                .map(FieldPath::index)
                .collect(Collectors.toSet());
        return new JoinLayout(
                node, index -> keyFields.contains(index) ? OptionalInt.of(LEFT_OUT) : OptionalInt.empty());
    }

    /** For a row of either input alone. Fields of one name and type share their place. */
    public static JoinLayout ofEither(Planning node) {
        List<Field> left = node.inputs().get(LEFT).schema().fields();
        Schema right = node.inputs().get(RIGHT).schema();
        return new JoinLayout(node, index -> {
            int same = left.indexOf(right.field(index));
            return same < 0 ? OptionalInt.empty() : OptionalInt.of(same);
        });
    }

    public StreamShape shape(boolean timed, List<Field> following) {
        return new StreamShape(
                new Schema(Stream.concat(fields.stream(), following.stream()).toList()), List.of(), timed, false);
    }

    public int size() {
        return fields.size();
    }

    /** The field of this input that goes to this position, if any does. */
    public OptionalInt fieldAt(int position, int input) {
        if (input == LEFT) {
            return position < leftSize ? OptionalInt.of(position) : OptionalInt.empty();
        }
        return IntStream.range(0, rightPositions.length)
                .filter(field -> rightPositions[field] == position)
                .findFirst();
    }

    /** The target takes the left row's time. Without a right row, its fields are NULL. */
    public void write(Row left, @Nullable Row right, Row target) {
        target.copyFrom(left);
        if (right != null) {
            writeRight(right, target);
            return;
        }
        for (int field = left.schema().size(); field < fields.size(); field++) {
            target.setNull(field);
        }
    }

    /** A new row with the fields of this one, and NULL in the others. */
    public Row alone(int input, Row row) {
        Row target = new Row(new Schema(fields));
        if (input == LEFT) {
            target.copyFrom(row);
        } else {
            target.inherit(row);
            writeRight(row, target);
        }
        return target;
    }

    private void writeRight(Row right, Row target) {
        for (int field = 0; field < rightPositions.length; field++) {
            if (rightPositions[field] != LEFT_OUT) {
                target.copyField(rightPositions[field], right, field);
            }
        }
    }
}
