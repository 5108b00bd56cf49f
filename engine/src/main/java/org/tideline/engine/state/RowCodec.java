package org.tideline.engine.state;

import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;

/** Serialises whole rows of one schema. */
public record RowCodec(Schema schema) implements Codec<Row> {
    @Override
    public void write(Row row, StateOutput out) {
        out.writeString(row.change().symbol());
        out.writeLong(row.time());
        for (int field = 0; field < schema.size(); field++) {
            Values.write(row.get(field), out);
        }
    }

    @Override
    public Row read(StateInput in) {
        Row row = new Row(schema);
        row.setChange(Change.ofSymbol(in.readString()));
        row.setTime(in.readLong());
        for (int field = 0; field < schema.size(); field++) {
            row.set(field, Values.read(in));
        }
        return row;
    }
}
