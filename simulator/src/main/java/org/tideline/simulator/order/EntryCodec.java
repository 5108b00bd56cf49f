package org.tideline.simulator.order;

import java.util.BitSet;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.InvalidRow;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.Texts;

/** Packs the events and invalid rows of a batch, and unpacks them into another. */
final class EntryCodec {
    private static final Texts TEXTS = Texts.of(EntryCodec.class);

    private final int[] fields;
    private final boolean[] words;
    private final StateOutput out = new StateOutput();

    EntryCodec(Schema schema, BitSet wanted) {
        fields = wanted.stream().toArray();
        words = new boolean[schema.size()];
        for (int field : fields) {
            words[field] = schema.field(field).type().isWord();
        }
    }

    Entry pack(EventBatch batch, int index) {
        long arrival = batch.arrivalTime(index);
        out.clear();
        out.writeBoolean(true);
        out.writeLong(batch.line(index));
        out.writeLong(batch.eventTime(index) - arrival);
        Row row = batch.row(index);
        for (int field : fields) {
            if (!words[field]) {
                Values.write(row.object(field), out);
            } else if (row.isNull(field)) {
                out.writeBoolean(false);
            } else {
                out.writeBoolean(true);
                out.writeLong(row.word(field));
            }
        }
        return new Entry(arrival, out.toByteArray());
    }

    Entry pack(InvalidRow row, long arrival) {
        out.clear();
        out.writeBoolean(false);
        out.writeLong(row.line());
        out.writeString(row.reason().text());
        out.writeString(row.text());
        return new Entry(arrival, out.toByteArray());
    }

    void unpack(Entry entry, EventBatch batch) {
        StateInput in = new StateInput(entry.bytes());
        if (!in.readBoolean()) {
            batch.addInvalid(in.readLong(), TEXTS.message("verbatim", in.readString()), in.readString());
            return;
        }
        long line = in.readLong();
        long eventTime = in.readLong() + entry.arrival();
        Row row = batch.nextRow();
        for (int field : fields) {
            if (!words[field]) {
                row.set(field, Values.read(in));
            } else if (in.readBoolean()) {
                row.setWord(field, in.readLong());
            } else {
                row.setNull(field);
            }
        }
        batch.add(line, eventTime, entry.arrival());
    }
}
