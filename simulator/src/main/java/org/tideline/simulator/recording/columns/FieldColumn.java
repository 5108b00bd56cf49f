package org.tideline.simulator.recording.columns;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;

/** The values of one field. A field that no node reads is NULL throughout, and costs nothing. */
public final class FieldColumn {
    private static final int RECENT_SLOTS = 1 << 12;
    private static final int BYTES_PER_OBJECT = 56;

    private final Budget budget;
    private final Column words;
    private final Column nulls;
    private final List<Object> objects = new ArrayList<>();

    /** By hash, where a text was last put, so that one which keeps coming is held once. */
    private int[] recent = {};

    /** Beside each, to spare a look at a text that is far away in memory. */
    private int[] recentHashes = {};

    private int leadingNulls;

    public FieldColumn(Budget budget) {
        this.budget = budget;
        words = new Column(budget);
        nulls = new Column(budget);
    }

    public void add(Row row, int field) {
        if (!row.isNull(field)) {
            Object object = row.object(field);
            words.add(object == null ? row.word(field) : placeOf(object));
        } else if (hasValues()) {
            nulls.add(words.size());
            words.add(words.get(words.size() - 1));
        } else {
            leadingNulls++;
        }
    }

    public boolean hasValues() {
        return words.size() > 0;
    }

    /** Sets the field in a row where it is still NULL. */
    public void copyInto(int index, Row row, int field) {
        int place = index - leadingNulls;
        if (place < 0 || nulls.holds(place)) {
            return;
        }
        if (objects.isEmpty()) {
            row.setWord(field, words.get(place));
        } else {
            row.setObject(field, objects.get(words.getInt(place)));
        }
    }

    private int placeOf(Object object) {
        if (objects.isEmpty()) {
            recent = new int[RECENT_SLOTS];
            recentHashes = new int[RECENT_SLOTS];
        }
        int hash = object.hashCode();
        int slot = hash & (RECENT_SLOTS - 1);
        if (objects.isEmpty()
                || recentHashes[slot] != hash
                || !objects.get(recent[slot]).equals(object)) {
            recentHashes[slot] = hash;
            recent[slot] = objects.size();
            objects.add(object);
            budget.spend(bytesOf(object));
        }
        return recent[slot];
    }

    private static long bytesOf(@Nullable Object value) {
        if (value instanceof Map<?, ?> fields) {
            return BYTES_PER_OBJECT * (long) fields.size() + bytesOf(fields.values());
        }
        if (value instanceof Collection<?> elements) {
            return BYTES_PER_OBJECT
                    + elements.stream().mapToLong(FieldColumn::bytesOf).sum();
        }
        return BYTES_PER_OBJECT + (value instanceof String text ? 2L * text.length() : 0);
    }
}
