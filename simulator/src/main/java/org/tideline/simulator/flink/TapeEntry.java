package org.tideline.simulator.flink;

import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** One thing that a source did, at a moment of the replay clock. */
public sealed interface TapeEntry {
    long clock();

    /** What one source sent. */
    sealed interface Sent extends TapeEntry {
        String source();
    }

    /** A row, as {@link RowCodec} writes it. */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    record Event(long clock, String source, String port, byte[] row) implements Sent {}

    record Watermark(long clock, String source, long time) implements Sent {}

    record Idleness(long clock, String source, boolean idle) implements Sent {}

    /** A live input was cut off here, so nothing that is due from now on happens. */
    record Stopped(long clock) implements TapeEntry {}

    /** This share of all events lies before it. The last entry of a tape is the one with a share of 1. */
    record Reached(long clock, double share) implements TapeEntry {}

    default boolean isLast() {
        return this instanceof Reached reached && reached.share() == 1;
    }

    static void write(TapeEntry entry, StateOutput out) {
        out.writeLong(entry.clock());
        if (entry instanceof Event event) {
            out.writeByte('e');
            out.writeString(event.source());
            out.writeString(event.port());
            out.writeLong(event.row().length);
            for (byte part : event.row()) {
                out.writeByte(part);
            }
        } else if (entry instanceof Watermark watermark) {
            out.writeByte('w');
            out.writeString(watermark.source());
            out.writeLong(watermark.time());
        } else if (entry instanceof Idleness idleness) {
            out.writeByte('i');
            out.writeString(idleness.source());
            out.writeBoolean(idleness.idle());
        } else if (entry instanceof Stopped) {
            out.writeByte('s');
        } else if (entry instanceof Reached reached) {
            out.writeByte('r');
            out.writeLong(Double.doubleToLongBits(reached.share()));
        }
    }

    static TapeEntry read(StateInput in) {
        long clock = in.readLong();
        return switch (in.readByte()) {
            case 'e' -> new Event(clock, in.readString(), in.readString(), readBytes(in));
            case 'w' -> new Watermark(clock, in.readString(), in.readLong());
            case 'i' -> new Idleness(clock, in.readString(), in.readBoolean());
            case 's' -> new Stopped(clock);
            default -> new Reached(clock, Double.longBitsToDouble(in.readLong()));
        };
    }

    private static byte[] readBytes(StateInput in) {
        byte[] bytes = new byte[in.readInt()];
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) in.readByte();
        }
        return bytes;
    }
}
