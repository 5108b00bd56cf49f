package org.tideline.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tideline.engine.state.heap.HeapBackend;
import org.tideline.engine.state.rocksdb.RocksBackend;
import org.tideline.engine.state.rocksdb.RocksSettings;
import org.tideline.engine.time.Times;

/** Each backend against plain collections, under seeded random calls. */
class BackendTest {
    private static final Codec<List<Long>> NUMBERS = new ListCodec<>(Codec.ofTimes());

    static Stream<StateBackend> backends() {
        return Stream.of(
                new HeapBackend(),
                new RocksBackend(RocksSettings.DEFAULT),
                new RocksBackend(RocksSettings.DEFAULT.withWriteBackBytes(1000)));
    }

    @ParameterizedTest
    @MethodSource("backends")
    void aTableIsAMap(StateBackend backend) {
        StateTable<List<Long>> table = backend.newTable(NUMBERS);
        Map<List<Object>, List<Long>> expected = new HashMap<>();
        Random random = new Random(1);
        for (long call = 0; call < 20_000; call++) {
            Object key = random.nextInt(20) == 0 ? Keys.NULL : "k" + random.nextInt(30);
            long namespace = random.nextInt(5) - 2L;
            List<Object> address = List.of(key, namespace);
            assertThat(table.get(key, namespace)).isEqualTo(expected.get(address));
            if (random.nextInt(4) == 0) {
                table.remove(key, namespace);
                expected.remove(address);
            } else if (expected.containsKey(address) && random.nextInt(5) > 0) {
                table.edit(key, namespace).add(call);
                expected.get(address).add(call);
            } else {
                table.put(key, namespace, new ArrayList<>(List.of(call)));
                expected.put(address, new ArrayList<>(List.of(call)));
            }
        }
        Map<List<Object>, List<Long>> visited = new HashMap<>();
        table.forEach((key, namespace, value) -> visited.put(List.of(key, namespace), value));
        assertThat(visited).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("backends")
    void aTimerQueueIsASortedSet(StateBackend backend) {
        List<Object> texts =
                List.of(Keys.NULL, "user-1", "user-10", "user-1000000000a", "user-1000000000b", "user-张三", "user-李四");
        List<Object> numbers = List.of(Keys.NULL, Long.MIN_VALUE, -1L, 7L, Long.MAX_VALUE);
        List<Object> pairs = List.of(Arrays.asList(null, 1L), List.of("a", 2L), List.of("a", 1L), List.of("b", 0L));
        checkAgainstSortedSet(backend.newTimerQueue(), texts, 1, 4);
        checkAgainstSortedSet(backend.newTimerQueue(), texts, 40, Integer.MAX_VALUE);
        checkAgainstSortedSet(backend.newTimerQueue(), numbers, 300, 4);
        checkAgainstSortedSet(backend.newTimerQueue(), pairs, 1, Integer.MAX_VALUE);
        List<Object> many = IntStream.range(0, 3000)
                .<Object>mapToObj(number -> (number % 3 == 0 ? "a-long-common-start-" : "u") + number)
                .toList();
        checkAgainstSortedSet(backend.newTimerQueue(), many, 0, 9);
        checkAgainstSortedSet(backend.newTimerQueue(), many, 20, 9);
    }

    private static void checkAgainstSortedSet(TimerQueue queue, List<Object> keys, long stride, int removesOneIn) {
        NavigableSet<Timer> expected = new TreeSet<>();
        Random random = new Random(2);
        for (int call = 0; call < 20_000; call++) {
            Timer timer = new Timer(
                    stride * (call / 200 + random.nextInt(12)) - 700,
                    keys.get(random.nextInt(keys.size())),
                    random.nextInt(2));
            boolean draining = call / 500 % 2 == 1;
            if (random.nextInt(removesOneIn) == 0) {
                queue.remove(timer);
                expected.remove(timer);
            } else if (!expected.isEmpty() && random.nextInt(10) < (draining ? 7 : 2)) {
                assertThat(queue.poll()).isEqualTo(expected.pollFirst());
            } else {
                queue.add(timer);
                expected.add(timer);
            }
            if (random.nextInt(300) == 0) {
                List<Timer> visited = new ArrayList<>();
                queue.forEach(visited::add);
                assertThat(visited).containsExactlyInAnyOrderElementsOf(expected);
            }
            assertThat(queue.firstTime())
                    .isEqualTo(
                            expected.isEmpty() ? Times.NEVER : expected.first().time());
        }
    }
}
