package org.tideline.engine.operator;

import java.util.function.UnaryOperator;
import org.tideline.engine.data.Row;

/** The next few rows of a wire, told ahead so that their state can be fetched early. Not all need come. */
public interface Upcoming {
    /** At most {@link Lookups#MOST}. */
    int size();

    /** Valid until the next call. */
    Row row(int index);

    /** Each row is changed only when it is asked for. */
    default Upcoming map(UnaryOperator<Row> change) {
        Upcoming rows = this;
        return new Upcoming() {
            @Override
            public int size() {
                return rows.size();
            }

            @Override
            public Row row(int index) {
                return change.apply(rows.row(index));
            }
        };
    }
}
