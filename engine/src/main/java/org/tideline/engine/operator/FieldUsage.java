package org.tideline.engine.operator;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;

/**
 * The fields that any node reads, so that sources decode no others. It goes by name, which a field keeps as it passes
 * through a node; a node that renames one must count it as read.
 */
public final class FieldUsage {
    private final Set<String> names = new HashSet<>();

    public void add(Field field) {
        names.add(Field.loose(field.name()));
    }

    /** Complete only once the whole pipeline has been planned. */
    public BitSet usedIn(Schema schema) {
        BitSet used = new BitSet();
        for (int index = 0; index < schema.size(); index++) {
            used.set(index, names.contains(Field.loose(schema.field(index).name())));
        }
        return used;
    }
}
