package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.pipeline.PropertyTree;

/** From a generated file to a tuned pipeline and one lost row, as a user would go. */
class EventFileCommandsTest {
    @TempDir
    Path folder;

    private Path events;

    @BeforeEach
    void generate() {
        events = folder.resolve("events.csv");
        assertThat(Call.of("generate", events, "events=2000", "rate=10", "start=2026-03-14T09:00Z")
                        .err())
                .contains("Wrote 2,000 rows");
    }

    @Test
    void inspectAgreesWithACountByHand() throws IOException {
        long newest = Long.MIN_VALUE;
        long outOfOrder = 0;
        long maxLag = 0;
        for (String line : Files.readAllLines(events).subList(1, 2001)) {
            long time = Instant.parse(line.split(",", -1)[3]).toEpochMilli();
            newest = Math.max(newest, time);
            outOfOrder += time < newest ? 1 : 0;
            maxLag = Math.max(maxLag, newest - time);
        }

        assertThat(Call.of("inspect", events, "--time", "time", "--json")
                        .jsonLines()
                        .get(0)
                        .members())
                .containsEntry("rows", 2000L)
                .containsEntry("outOfOrder", outOfOrder)
                .containsEntry("maxLagMs", maxLag)
                .containsEntry("keys", 3L);
        assertThat(Call.of("inspect", events).out())
                .contains("2,000 events from 2026-03-14 09:00:00", "out of order", "3 keys");
    }

    @Test
    void replaySavesAPipelineThatTuneAndExplainTakeOn() throws IOException {
        Path pipeline = Files.createDirectory(folder.resolve("elsewhere")).resolve("p.json");

        Call replay = Call.of("replay", events, "--delay", "1s", "--json", "--save", pipeline);
        List<PropertyTree> late = replay.jsonLines().stream()
                .filter(line -> line.get("sink").equals("late"))
                .toList();
        assertThat(replay.err())
                .contains("Event time: time. Arrival: arrival. Partition: none. Key: user.", "Windows of 5s");
        assertThat(Call.of("run", pipeline, "--json").out()).isEqualTo(replay.out());

        assertThat(Call.of("explain", pipeline, "--find", "id=" + late.get(0).get("row.id"))
                        .out())
                .contains("too late?", "Keep it");

        Object lossless = Call.of("tune", pipeline, "--target", "100%", "--json")
                .jsonLines()
                .get(0)
                .get("smallestMs");
        assertThat(Call.of("run", pipeline, "--json", "--set", "events.watermark.delay=" + lossless + "ms")
                        .out())
                .doesNotContain("\"late\"");
        assertThat(Call.of("tune", pipeline).out()).containsPattern("1s +" + late.size() + " .*← now");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            generate EVENTS                     | --replace
            generate EVENTS --replace evnets=5  | events
            inspect EVENTS --time tme           | “time”
            replay EVENTS --window soon         | soon
            replay EVENTS --save EVENTS         | another name
            """)
    void aWrongCallLeavesTheFileAlone(String line, String mention) throws IOException {
        String before = Files.readString(events);

        Call call = Call.of(Arrays.stream(line.split(" ", -1))
                .map(word -> word.equals("EVENTS") ? events : word)
                .toArray());

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(mention);
        assertThat(events).hasContent(before);
    }
}
