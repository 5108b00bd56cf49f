package org.tideline.simulator.recording.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ColumnTest {
    private static Column of(long[] values, Budget budget) {
        Column column = new Column(budget);
        LongStream.of(values).forEach(column::add);
        return column;
    }

    @Test
    void givesBackValuesOfEveryWidth() {
        Random random = new Random(1);
        for (int width = 0; width <= Long.SIZE; width++) {
            long mask = width == 0 ? 0 : -1L >>> -width;
            long least = width == Long.SIZE ? 0 : Long.MIN_VALUE + random.nextInt(1000);
            long[] values =
                    random.longs(2500).map(bits -> least + (bits & mask)).toArray();
            Column column = of(values, new Budget());
            assertThat(IntStream.range(0, column.size()).mapToLong(column::get).toArray())
                    .as("width %d", width)
                    .isEqualTo(values);
        }
    }

    @Test
    void risingTimesTakeUnderTwoBytesEach() {
        Budget budget = new Budget();
        Column column = of(
                LongStream.range(0, 100_000)
                        .map(index -> 1_700_000_000_000L + 3 * index)
                        .toArray(),
                budget);
        assertThat(budget.spentBytes()).isLessThan(200_000);
        assertThat(column.countUpTo(1_700_000_000_007L)).isEqualTo(3);
    }

    @Test
    void aNarrowSearchMissesNothingDespiteAnOutlier() {
        long[] values = LongStream.range(0, 100_000).toArray();
        values[90_000] = 15;
        List<Integer> found = new ArrayList<>();
        int stride = of(values, new Budget()).visitBetween(14, 16, Range.upTo(values.length), 4000, found::add);
        assertThat(stride).isEqualTo(1);
        assertThat(found).containsExactly(14, 15, 16, 90_000);
    }
}
