package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Pipelines whose live source is called {@code in}. In their text ' stands for ". */
@Timeout(180)
abstract class LiveTestBase {
    static final String ROWS_OUT = "{'id': 'out', 'type': 'sink', 'inputs': ['in']}";
    static final String INVALID_OUT = "{'id': 'bad', 'type': 'sink', 'inputs': ['in.invalid']}";
    static final String TIMED = "'columns': {'k': 'STRING', 't': 'TIMESTAMP'}, 'eventTime': 't'";
    static final String COUNTS = """
            {'id': 'keyed', 'type': 'key-by', 'inputs': ['in'], 'key': 'k'},
            {'id': 'win', 'type': 'window', 'inputs': ['keyed'], 'window': {'kind': 'tumbling', 'size': '10s'},
             'aggregates': {'n': 'COUNT(*)'}},
            {'id': 'out', 'type': 'sink', 'inputs': ['win']}""";

    @TempDir
    Path folder;

    Path pipeline(String... nodes) throws IOException {
        String text = "{'nodes': [" + String.join(",\n", nodes) + "]}";
        return Files.writeString(Files.createTempFile(folder, "pipeline", ".json"), text.replace('\'', '"'));
    }

    static String event(String key, long second) {
        return "{'k': '" + key + "', 't': " + second * 1000 + "}";
    }

    /** These fields of each row that reached the sink, with spaces between them. */
    static List<String> rows(Call call, String sink, String... fields) {
        return call.jsonLines().stream()
                .filter(line -> sink.equals(line.get("sink")))
                .map(line -> Stream.of(fields)
                        .map(field -> String.valueOf(line.get("row." + field)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    /** Replaying gives the same rows at the same moments, also with checkpoints and a crash. */
    static void assertReplays(Call live, Path pipeline, Object... inputs) {
        assertThat(live.out()).isNotEmpty();
        List<Object> replay = new ArrayList<>(List.of("run", pipeline, "--json", "--kafka-to-screen"));
        Stream.of(inputs).forEach(input -> replay.add("--input=" + input));
        Call plain = Call.of(replay.toArray());
        assertThat(plain.out()).as(plain.err()).isEqualTo(live.out());
        replay.addAll(List.of("--checkpoint-every=1ms", "--crash-after=2"));
        Call crashed = Call.of(replay.toArray());
        assertThat(crashed.out()).as(crashed.err()).isEqualTo(live.out());
    }
}
