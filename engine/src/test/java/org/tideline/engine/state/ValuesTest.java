package org.tideline.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** RocksDB fires timers in the order of their bytes and the heap in that of their values, so the two must agree. */
class ValuesTest {
    static Stream<List<?>> ascendingValues() {
        return Stream.of(
                Arrays.asList(null, Long.MIN_VALUE, -1L, 0L, 255L, 256L, Long.MAX_VALUE),
                List.of(Double.NEGATIVE_INFINITY, -2.5, -0.0, 0.0, 1e-300, 7.0, Double.NaN),
                Arrays.asList(null, "", "\0", "a", "a\0", "ab", "\177", "é", "张", "😀", "\uFFFF"),
                List.of(false, true),
                List.of(Instant.ofEpochMilli(-1), Instant.EPOCH),
                List.of(List.of(), Arrays.asList(null, 9L), List.of("a"), List.of("a", 1L), List.of("ab", 0L)),
                List.of(Map.of("k", 1L), Map.of("k", 2L)));
    }

    @ParameterizedTest
    @MethodSource("ascendingValues")
    void bytesSortAsValuesDoAndReadBack(List<?> values) {
        List<byte[]> written = new ArrayList<>();
        for (Object value : values) {
            StateOutput out = new StateOutput();
            Values.write(value, out);
            written.add(out.toByteArray());
            assertThat(Values.read(new StateInput(out.toByteArray()))).isEqualTo(value);
        }
        for (int index = 1; index < values.size(); index++) {
            assertThat(Values.compare(values.get(index - 1), values.get(index))).isNegative();
            assertThat(Arrays.compareUnsigned(written.get(index - 1), written.get(index)))
                    .isNegative();
        }
    }
}
