package org.tideline.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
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
        TimerQueue queue = backend.newTimerQueue();
        NavigableSet<Timer> expected = new TreeSet<>();
        Random random = new Random(2);
        for (int call = 0; call < 20_000; call++) {
            Timer timer = new Timer(call / 200 + random.nextInt(12), "k" + random.nextInt(4), random.nextInt(2));
            boolean draining = call / 500 % 2 == 1;
            if (random.nextInt(4) == 0) {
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
