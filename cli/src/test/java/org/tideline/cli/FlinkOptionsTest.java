package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said before Flink starts. The bridge's own tests run it. */
class FlinkOptionsTest {
    private static final String PIPELINE = "src/launcher/warm-up/pipeline.json";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run    | --engine flnk                           | flink",
                "run    | --engine tideline --cluster local:8081  | Only Flink",
                "run    | --engine flink --crash-after 3          | own engine",
                "run    | --cluster http://local:8081             | REST port",
                "verify | --cluster local:70000                   | REST port"
            })
    void aWrongCallIsRefused(String command, String options, String words) {
        Call call = Call.of(Stream.concat(Stream.of(command, PIPELINE), Stream.of(options.split(" ", -1)))
                .toArray());

        assertThat(call.status()).isEqualTo(ExitStatus.REFUSED);
        assertThat(call.err()).contains(words);
    }

    @Test
    void anApplicationWithoutFlinkSaysWhereItLooked(@TempDir Path folder) throws IOException {
        Path pipeline = Files.writeString(folder.resolve("p.json"), """
                {"format": 1, "nodes": [
                  {"id": "in", "type": "generator-source"}, {"id": "out", "type": "sink", "inputs": ["in"]}]}""");

        Call call = Call.of("verify", pipeline);

        assertThat(call.status()).isEqualTo(ExitStatus.FAILED);
        assertThat(call.err()).startsWith("Flink’s jars are not in");
    }
}
