package org.tideline.simulator.tape;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.source.Arrival;

/** One thing that a connection has received. */
public sealed interface Entry {
    /** Roughly the bytes that it takes to keep. */
    long size();

    /**
     * A Kafka record, or a line.
     *
     * @param offset the record's, or the line's number from 1
     * @param timestamp the record's own, or {@link Row#NO_TIME}
     * @param text null for a tombstone
     * @param flaw why the text is not all that was sent; null if it is
     */
    record Data(
            int partition,
            long offset,
            long timestamp,
            @Nullable String key,
            @Nullable String text,
            @Nullable Flaw flaw)
            implements Entry {
        private static final int OVERHEAD = 100;

        public static Data line(long number, String text, @Nullable Flaw flaw) {
            return new Data(0, number, Row.NO_TIME, null, text, flaw);
        }

        @Override
        public long size() {
            return OVERHEAD + (key == null ? 0L : key.length()) + (text == null ? 0L : text.length());
        }
    }

    /** See {@link Arrival.Mark}. */
    record Mark(Arrival.Sign sign, int partition, long offset) implements Entry {
        public static final Mark ENDED = new Mark(Arrival.Sign.ENDED, 0, 0);
        public static final Mark STOPPED = new Mark(Arrival.Sign.STOPPED, 0, 0);

        public boolean isLast() {
            return sign == Arrival.Sign.ENDED || sign == Arrival.Sign.STOPPED;
        }

        @Override
        public long size() {
            return 0;
        }
    }

    /** What can be wrong with a record before it is parsed. */
    enum Flaw {
        NOT_TEXT,
        TOO_LONG
    }
}
