package org.tideline.simulator.flink;

import java.util.function.Function;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** One thing that the bridge tells whoever started it. The last is {@link Finished} or {@link Failed}. */
public sealed interface Reply {
    /** A line for the user. */
    record Notice(String text) implements Reply {}

    record Doubt(String sink, Caveat caveat) implements Reply {}

    /** The share of the events that Flink has read. */
    record Progress(double share) implements Reply {}

    /** A row at a sink; {@code at} is {@link Row#NO_TIME} if the job does not run on the replay clock. */
    record Result(String sink, long at, Row row) implements Reply {}

    record Finished() implements Reply {}

    record Failed(String text) implements Reply {}

    default byte[] toBytes() {
        StateOutput out = new StateOutput();
        if (this instanceof Result result) {
            out.writeByte('r');
            out.writeString(result.sink());
            out.writeLong(result.at());
            new RowCodec(result.row().schema()).write(result.row(), out);
        } else if (this instanceof Progress progress) {
            out.writeByte('p');
            out.writeLong(Double.doubleToLongBits(progress.share()));
        } else if (this instanceof Doubt doubt) {
            out.writeByte('d');
            out.writeString(doubt.sink());
            out.writeString(doubt.caveat().reason());
            out.writeString(doubt.caveat().reach().name());
        } else if (this instanceof Notice notice) {
            out.writeByte('n');
            out.writeString(notice.text());
        } else if (this instanceof Failed failed) {
            out.writeByte('x');
            out.writeString(failed.text());
        } else {
            out.writeByte('.');
        }
        return out.toByteArray();
    }

    static Reply of(byte[] bytes, Function<String, Schema> schemaOfSink) {
        StateInput in = new StateInput(bytes);
        return switch (in.readByte()) {
            case 'r' -> {
                String sink = in.readString();
                yield new Result(sink, in.readLong(), new RowCodec(schemaOfSink.apply(sink)).read(in));
            }
            case 'p' -> new Progress(Double.longBitsToDouble(in.readLong()));
            case 'd' -> new Doubt(in.readString(), new Caveat(in.readString(), Caveat.Reach.valueOf(in.readString())));
            case 'n' -> new Notice(in.readString());
            case 'x' -> new Failed(in.readString());
            default -> new Finished();
        };
    }
}
