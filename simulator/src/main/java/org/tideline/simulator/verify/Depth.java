package org.tideline.simulator.verify;

import com.dynatrace.hash4j.hashing.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;
import org.tideline.simulator.compare.SureDigits;

/** How much of two engines' rows is compared. The order of rows is not. */
enum Depth {
    /** What the changes add up to. */
    TABLE,
    /** Each change, with its event time. */
    CHANGES,
    /** The same, and the moment of the replay clock at which it came. */
    MOMENTS;

    private static final double TOLERANCE = 1e-9;

    /** What must be exactly the same. Real numbers are left out, since their last digits need not be. */
    List<@Nullable Object> exactPart(Line line) {
        List<@Nullable Object> parts = new ArrayList<>(line.row().values());
        parts.replaceAll(value -> value instanceof Double ? true : value);
        if (this != TABLE) {
            parts.add(line.row().change().symbol());
            parts.add(line.row().time());
        }
        if (this == MOMENTS) {
            parts.add(line.at());
        }
        return parts;
    }

    long fingerprint(Line line) {
        StateOutput bytes = new StateOutput();
        Values.write(List.of(exactPart(line), SureDigits.of(line.row())), bytes);
        return Hashing.komihash5_0().hashBytesToLong(bytes.toByteArray());
    }

    /** In a table, a retraction cancels the row that it withdraws. */
    int weight(Line line) {
        return this == TABLE && line.row().change().isRetraction() ? -1 : 1;
    }

    /** For rows with the same exact part. */
    static boolean areClose(Row one, Row other) {
        return IntStream.range(0, one.schema().size())
                .allMatch(
                        field -> !(one.get(field) instanceof Double first && other.get(field) instanceof Double second)
                                || first.equals(second)
                                || Math.abs(first - second) <= TOLERANCE * Math.min(Math.abs(first), Math.abs(second)));
    }
}
