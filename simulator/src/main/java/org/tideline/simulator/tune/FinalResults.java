package org.tideline.simulator.tune;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.simulator.compare.SureDigits;

/** The last result of each window of a run, kept as two 64-bit hashes: of the window, and of it with its result. */
final class FinalResults {

    private record Name(String node, Object key, Window window) {}

    private final Map<Name, Long> standing = new HashMap<>();
    private final StateOutput buffer = new StateOutput();
    private final LongStream.Builder windows = LongStream.builder();
    private final LongStream.Builder results = LongStream.builder();
    private @Nullable Name firing;

    /** Sorted hashes. */
    static final class Table {
        private final long[] windows;
        private final long[] results;

        private Table(long[] windows, long[] results) {
            this.windows = windows;
            this.results = results;
        }

        long size() {
            return windows.length;
        }

        long differencesFrom(Table batch) {
            return batch.size() + size() - shared(windows, batch.windows) - shared(results, batch.results);
        }

        private static long shared(long[] left, long[] right) {
            long shared = 0;
            for (int inLeft = 0, inRight = 0; inLeft < left.length && inRight < right.length; ) {
                int order = Long.compare(left[inLeft], right[inRight]);
                shared += order == 0 ? 1 : 0;
                inLeft += order <= 0 ? 1 : 0;
                inRight += order >= 0 ? 1 : 0;
            }
            return shared;
        }
    }

    void on(TraceEvent event) {
        if (event instanceof TraceEvent.WindowFired fired) {
            firing = new Name(fired.node(), fired.key(), fired.window());
        } else if (event instanceof TraceEvent.RowEmitted emitted && firing != null && isResultOf(firing, emitted)) {
            standing.merge(firing, hashOf(emitted.row()), (earlier, later) -> later);
        } else if (event instanceof TraceEvent.WindowsMerged merge) {
            merge.parts().forEach(part -> standing.remove(new Name(merge.node(), merge.key(), part)));
        } else if (event instanceof TraceEvent.WindowCleared cleared) {
            Name name = new Name(cleared.node(), cleared.key(), cleared.window());
            Long result = standing.remove(name);
            if (result != null) {
                settle(name, result);
            }
        }
    }

    Table finish() {
        standing.forEach(this::settle);
        return new Table(
                windows.build().sorted().toArray(), results.build().sorted().toArray());
    }

    private static boolean isResultOf(Name firing, TraceEvent.RowEmitted emitted) {
        return emitted.node().equals(firing.node())
                && emitted.port().equals(Port.MAIN)
                && !emitted.row().change().isRetraction();
    }

    private void settle(Name name, long result) {
        buffer.clear();
        buffer.writeString(name.node());
        Keys.write(name.key(), buffer);
        buffer.writeLong(name.window().start());
        buffer.writeLong(name.window().end());
        long window = hashOfBuffer();
        windows.add(window);
        results.add(window ^ result);
    }

    private long hashOf(Row row) {
        buffer.clear();
        SureDigits.of(row).forEach(value -> Values.write(value, buffer));
        return hashOfBuffer();
    }

    private long hashOfBuffer() {
        return MurmurHash3.hash128x64(buffer.toByteArray())[0];
    }
}
