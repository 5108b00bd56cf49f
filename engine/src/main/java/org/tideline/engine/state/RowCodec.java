package org.tideline.engine.state;

import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;

/** Serialises whole rows of one schema. */
@SuppressWarnings("EnumOrdinal") // The four kinds of change are Flink's, in Flink's order.
public record RowCodec(Schema schema) implements Codec<Row> {
    private static final Change[] CHANGES = Change.values();

    @Override
    public void write(Row row, StateOutput out) {
        out.writeByte(row.change().ordinal());
        out.writeLong(row.time());
        for (int field = 0; field < schema.size(); field++) {
            out.writeBoolean(!row.isNull(field));
            Object object = row.object(field);
            if (object != null) {
                Values.write(object, out);
            } else if (!row.isNull(field)) {
                out.writeLong(row.word(field));
            }
        }
    }

    @Override
    public Row read(StateInput in) {
        Row row = new Row(schema);
        row.setChange(CHANGES[in.readByte()]);
        row.setTime(in.readLong());
        for (int field = 0; field < schema.size(); field++) {
            if (!in.readBoolean()) {
                continue;
            }
            if (schema.field(field).type().isWord()) {
                row.setWord(field, in.readLong());
            } else {
                row.set(field, Values.read(in));
            }
        }
        return row;
    }

    @Override
    public Object show(Row row) {
        return row.byName();
    }
}
