package org.tideline.engine.source;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;

/** Which partitions a source has, and which of them a row is in. */
final class Partitioning {
    private static final Texts TEXTS = Texts.of(Partitioning.class);
    private static final int MOST_PARTITIONS = 10_000;

    private final SourceData data;
    private final @Nullable FieldPath field;
    private final @Nullable List<String> listed;

    private Partitioning(SourceData data, @Nullable FieldPath field, @Nullable List<String> listed) {
        this.data = data;
        this.field = field;
        this.listed = listed;
    }

    static Partitioning plan(Planning node, SourceData data) {
        Optional<String> name = node.arguments().find(SourceParameters.PARTITION_BY);
        List<String> listed = node.arguments().find(SourceParameters.PARTITIONS).orElse(null);
        if (listed != null && (name.isEmpty() || listed.isEmpty() || listed.size() > MOST_PARTITIONS)) {
            throw new PropertyException(
                    SourceParameters.PARTITIONS.path(), TEXTS.message("partitions.unusable", MOST_PARTITIONS));
        }
        if (name.isEmpty()) {
            return new Partitioning(data, null, List.of());
        }
        if (listed == null && data instanceof LiveData) {
            throw new PropertyException(SourceParameters.PARTITIONS.path(), TEXTS.message("partitions.needed"));
        }
        FieldPath field = PropertyException.blame(
                SourceParameters.PARTITION_BY.path(), () -> FieldPath.require(data.schema(), name.get()));
        node.usage().add(data.schema().field(field.index()));
        return new Partitioning(data, field, listed);
    }

    /**
     * The partitions' names; none if the source is not partitioned. If they are not listed this reads all the data,
     * since one whose first event comes last holds the watermark back from the start.
     */
    List<String> names(BitSet wanted) {
        if (listed != null) {
            return listed.stream().distinct().toList();
        }
        Set<@Nullable Object> values = new HashSet<>();
        try (EventReader reader = data.open(wanted)) {
            for (EventBatch batch = reader.next(); batch != null; batch = reader.next()) {
                for (int index = 0; index < batch.size(); index++) {
                    values.add(requireNonNull(field).valueIn(batch.row(index)));
                }
                if (values.size() > MOST_PARTITIONS) {
                    throw new DataException(TEXTS.message("partitions.tooMany", data.origin(), MOST_PARTITIONS));
                }
            }
        }
        return values.stream()
                .sorted(Values.ORDER)
                .map(String::valueOf)
                .distinct()
                .toList();
    }

    /** Null if the source is not partitioned. */
    @Nullable
    String nameOf(Row row) {
        return field == null ? null : String.valueOf(field.valueIn(row));
    }
}
