package org.tideline.simulator.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.simulator.run.Simulator;

class GeneratorTest {
    private record Event(long id, String user, long partition, long time, long arrival, Object amount) {}

    @Test
    void aSeedDecidesEverythingAndEventsComeByArrival() {
        List<Event> events = generate("'events': 5000, 'lag': {'kind': 'lognormal'}");

        assertThat(events).hasSize(5000).isEqualTo(generate("'events': 5000, 'lag': {'kind': 'lognormal'}"));
        assertThat(events).isNotEqualTo(generate("'events': 5000, 'lag': {'kind': 'lognormal'}, 'seed': 2"));
        assertThat(events.stream().map(Event::arrival).toList()).isSorted();
    }

    @ParameterizedTest
    @ValueSource(strings = {"uniform", "exponential", "lognormal"})
    void aLagHasItsMeanAndLeavesKeysAndValuesAlone(String kind) {
        List<Event> lagging = generate("'events': 20000, 'lag': {'kind': '" + kind + "', 'mean': '2s'}");

        assertThat(lagging.stream()
                        .mapToLong(event -> event.arrival - event.time)
                        .average()
                        .orElseThrow())
                .isBetween(1900.0, 2100.0);
        assertThat(lagging.stream()
                        .sorted(Comparator.comparing(Event::id))
                        .map(event -> event.user + event.amount)
                        .toList())
                .isEqualTo(generate("'events': 20000").stream()
                        .map(event -> event.user + event.amount)
                        .toList());
    }

    @Test
    void anOutageFlushesAtItsEnd() {
        assertThat(generate("'events': 7, 'rate': 1, 'outage': {'at': '2s', 'for': '2.5s'}"))
                .map(Event::arrival)
                .containsExactly(0L, 1000L, 4500L, 4500L, 4500L, 5000L, 6000L);
    }

    @Test
    void aBurstRaisesTheRateAndMayRepeat() {
        assertThat(generate("'events': 9, 'rate': 1, 'burst': {'at': '1s', 'for': '1s', 'every': '3s', 'factor': 2}"))
                .map(Event::time)
                .containsExactly(0L, 1000L, 1500L, 2000L, 3000L, 4000L, 4500L, 5000L, 6000L);
    }

    @Test
    void theLastPartitionFallsSilent() {
        List<Event> events = generate("'keys': 4, 'partitionCount': 2, 'silence': {'at': '20s'}");

        assertThat(events)
                .filteredOn(event -> event.partition == 1)
                .isNotEmpty()
                .allMatch(event -> event.time < 20_000);
        assertThat(events).anyMatch(event -> event.time > 40_000);
    }

    @Test
    void theFirstKeyHasTheSkewedClockAndMostOfTheEvents() {
        List<Event> events = generate("'events': 2000, 'keys': 8, 'skew': 'extreme', 'clockSkew': '1h'");

        assertThat(events).allMatch(event -> event.time - event.arrival == (event.user.equals("ann") ? 3_600_000 : 0));
        // Of a Zipf distribution with exponent 2 over 8 keys, the first has 65%.
        assertThat(events).filteredOn(event -> event.user.equals("ann")).hasSizeBetween(1240, 1380);
    }

    @Test
    void aDuplicateIsTheSameEventLater() {
        List<Event> events =
                generate("'events': 1000, 'duplicates': 20, 'values': [{'name': 'v', 'oneOf': ['x', 'y']}]");

        assertThat(events).hasSizeBetween(1160, 1240);
        assertThat(events.stream()
                        .map(event -> List.of(event.id, event.user, event.time, event.amount))
                        .distinct())
                .hasSize(1000);
    }

    private static List<Event> generate(String properties) {
        String text =
                "{'nodes': [{'id': 'g', 'type': 'generator-source', %s}, {'id': 'out', 'type': 'sink', 'inputs': ['g']}]}";
        Plan plan = new Simulator()
                .plan(PipelineReader.parse(text.formatted(properties).replace('\'', '"')), Path.of(""));
        List<Event> events = new ArrayList<>();
        Sinks collect = target -> (at, row) -> events.add(
                new Event(row.word(0), (String) row.get(1), row.word(2), row.word(3), row.word(4), row.get(5)));
        try (Job job = new JobSetup(plan.requireValid()).writingTo(collect).start()) {
            job.steps(Long.MAX_VALUE);
        }
        return events;
    }
}
