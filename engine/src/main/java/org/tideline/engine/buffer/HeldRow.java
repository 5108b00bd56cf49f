package org.tideline.engine.buffer;

import java.util.Comparator;
import java.util.List;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.RowCodec;

/**
 * A row that a node keeps.
 *
 * @param number the count of rows that the node received before it
 */
public record HeldRow(int input, long number, Row row) {
    public static final Comparator<HeldRow> BY_ARRIVAL = Comparator.comparingLong(HeldRow::number);
    public static final Comparator<HeldRow> BY_TIME =
            Comparator.comparingLong(HeldRow::time).thenComparing(BY_ARRIVAL);

    /** For the rows of a node with these inputs. */
    public static Codec<HeldRow> codec(List<StreamShape> inputs) {
        List<RowCodec> rows =
                inputs.stream().map(input -> new RowCodec(input.schema())).toList();
        int count = rows.size();
        return Codec.of(
                (held, out) -> {
                    out.writeLong(held.number * count + held.input);
                    rows.get(held.input).write(held.row, out);
                },
                in -> {
                    long place = in.readLong();
                    int input = (int) (place % count);
                    return new HeldRow(input, place / count, rows.get(input).read(in));
                },
                held -> held.row.byName());
    }

    public long time() {
        return row.time();
    }
}
