package org.tideline.engine.operator;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;

/** The layout of rows that get some fields added, or replaced where they stand. */
public final class AddedFields {
    private final StreamShape output;
    private final int[] positions;
    private final int[] untouched;

    public AddedFields(StreamShape input, List<Field> added) {
        List<Field> fields = new ArrayList<>(input.schema().fields());
        Set<String> names = added.stream().map(Field::name).collect(Collectors.toSet());
        BitSet taken = new BitSet();
        positions = new int[added.size()];
        for (int index = 0; index < positions.length; index++) {
            Field field = added.get(index);
            int position = FieldPath.find(input.schema(), field.name())
                    .filter(path -> path.nested().isEmpty())
                    .map(FieldPath::index)
                    .filter(found -> isFree(fields.get(found).name(), field.name(), names))
                    .orElse(fields.size());
            if (position == fields.size()) {
                fields.add(field);
            }
            fields.set(position, field);
            positions[index] = position;
            taken.set(position);
        }
        untouched = IntStream.range(0, input.schema().size())
                .filter(index -> !taken.get(index))
                .toArray();
        output = input.withSchema(new Schema(fields), names);
    }

    public StreamShape output() {
        return output;
    }

    /** Where the added field with this index goes. */
    public int position(int added) {
        return positions[added];
    }

    /** Fills in everything but the added fields. */
    public void carryOver(Row from, Row to) {
        to.inherit(from);
        for (int field : untouched) {
            to.copyField(field, from, field);
        }
    }

    /** The coming rows as far as they are known without work: with NULL in the added fields. */
    public Upcoming sketch(Upcoming rows, Row into) {
        return rows.map(row -> {
            carryOver(row, into);
            return into;
        });
    }

    /** A name in another case replaces a field only if no other added name is that field's own. */
    private static boolean isFree(String present, String wanted, Set<String> allAdded) {
        return present.equals(wanted) || !allAdded.contains(present);
    }
}
