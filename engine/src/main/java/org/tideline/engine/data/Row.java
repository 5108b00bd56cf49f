package org.tideline.engine.data;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row's fields by position, with its event time and change kind. It is a movable view over flat arrays that may
 * hold many rows, and its sender reuses it: whoever receives one must not change it, and must {@link #copy} it to keep
 * it.
 */
public final class Row {
    /** The time of a row that has none. */
    public static final long NO_TIME = Long.MIN_VALUE;

    private final Schema schema;
    private final int width;
    private final long[] words;
    private final @Nullable Object[] objects;
    private final boolean[] present;
    /** Rows lie column by column, so that a field which nobody reads costs nothing. */
    private final int capacity;

    private int index;
    private long time = NO_TIME;
    private Change change = Change.INSERT;

    /** One row, all NULL. */
    public Row(Schema schema) {
        this(schema, 1);
    }

    /** A view of the first of {@code capacity} rows, all NULL. */
    public Row(Schema schema, int capacity) {
        this.schema = schema;
        this.width = schema.size();
        this.capacity = capacity;
        this.words = new long[width * capacity];
        this.objects = new Object[width * capacity];
        this.present = new boolean[width * capacity];
    }

    private Row(Row other) {
        schema = other.schema;
        width = other.width;
        capacity = other.capacity;
        words = other.words;
        objects = other.objects;
        present = other.present;
    }

    /** Another view of the same rows. */
    public Row view() {
        return new Row(this);
    }

    public static Row of(Schema schema, @Nullable Object... values) {
        Row row = new Row(schema);
        for (int field = 0; field < values.length; field++) {
            row.set(field, values[field]);
        }
        return row;
    }

    /** A view of copies of all its rows, with room for more. */
    public Row withCapacity(int rows) {
        Row larger = new Row(schema, rows);
        for (int field = 0; field < width; field++) {
            System.arraycopy(words, field * capacity, larger.words, field * rows, capacity);
            System.arraycopy(objects, field * capacity, larger.objects, field * rows, capacity);
            System.arraycopy(present, field * capacity, larger.present, field * rows, capacity);
        }
        return larger;
    }

    /** Views another of the rows that this was made with. */
    public void moveTo(int row) {
        index = row;
    }

    public Schema schema() {
        return schema;
    }

    public long time() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public Change change() {
        return change;
    }

    public void setChange(Change change) {
        this.change = change;
    }

    public boolean isNull(int field) {
        return !present[at(field)];
    }

    /** A field that {@linkplain Type#isWord() is a word} and is not NULL. */
    public long word(int field) {
        return words[at(field)];
    }

    /** A field that is not a word; null if it is NULL. */
    public @Nullable Object object(int field) {
        return objects[at(field)];
    }

    /** Any field, boxed. */
    public @Nullable Object get(int field) {
        if (isNull(field)) {
            return null;
        }
        Object object = object(field);
        return object != null ? object : Words.box(schema.field(field).type(), word(field));
    }

    /** All fields, boxed, in a list of their own. */
    public List<@Nullable Object> values() {
        @Nullable Object[] values = new Object[width];
        Arrays.setAll(values, this::get);
        return Arrays.asList(values);
    }

    /** All fields, boxed, as the value of a ROW is. */
    public Map<String, @Nullable Object> byName() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int field = 0; field < width; field++) {
            fields.put(schema.field(field).name(), get(field));
        }
        return fields;
    }

    public void setNull(int field) {
        present[at(field)] = false;
        objects[at(field)] = null;
    }

    public void setWord(int field, long word) {
        present[at(field)] = true;
        words[at(field)] = word;
    }

    public void setObject(int field, Object value) {
        present[at(field)] = true;
        objects[at(field)] = value;
    }

    /** Sets any field from a boxed value. */
    public void set(int field, @Nullable Object value) {
        Type type = schema.field(field).type();
        if (value == null) {
            setNull(field);
        } else if (type.isWord()) {
            setWord(field, Words.unbox(type, value));
        } else {
            setObject(field, value);
        }
    }

    /** Sets a field from one of the same type in another row. */
    public void copyField(int field, Row from, int fromField) {
        present[at(field)] = from.present[from.at(fromField)];
        words[at(field)] = from.words[from.at(fromField)];
        objects[at(field)] = from.objects[from.at(fromField)];
    }

    /** Takes the time and change kind of the row that this one was made from. */
    public void inherit(Row from) {
        time = from.time;
        change = from.change;
    }

    /** Takes the time, change kind and fields of a row whose fields are this one's first. */
    public void copyFrom(Row from) {
        inherit(from);
        for (int field = 0; field < from.width; field++) {
            copyField(field, from, field);
        }
    }

    public Row copy() {
        Row copy = new Row(schema);
        copy.inherit(this);
        // It reads no more columns than it must, as each lies in another line of cache.
        for (int field = 0; field < width; field++) {
            if (!isNull(field)) {
                Object object = object(field);
                if (object == null) {
                    copy.setWord(field, word(field));
                } else {
                    copy.setObject(field, object);
                }
            }
        }
        return copy;
    }

    @Override
    public String toString() {
        return change.symbol() + values();
    }

    private int at(int field) {
        return field * capacity + index;
    }
}
