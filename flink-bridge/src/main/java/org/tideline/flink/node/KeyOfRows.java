package org.tideline.flink.node;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.typeutils.ResultTypeQueryable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.state.Keys;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.data.Lazy;

/** Reads the key of one input's rows. It names its type, since Flink's interval join would otherwise guess it. */
final class KeyOfRows implements KeySelector<Row, List<?>>, ResultTypeQueryable<List<?>> {
    private final Lazy<RowKey> key;

    KeyOfRows(Spec spec, int input) {
        key = new Lazy<>(() -> new RowKey(spec.input(input)));
    }

    @Override
    public List<?> getKey(Row row) {
        return new ArrayList<>(Keys.parts(key.get().of(row)));
    }

    @Override
    public TypeInformation<List<?>> getProducedType() {
        return CodedType.KEYS;
    }
}
