package org.tideline.engine.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tideline.engine.text.TidelineException;

class PipelineFileTest {
    private static final String FILE = """
            {
              "format": 1,
              "name": "点击 \\"1\\"",
              "settings": { "backend": "rocksdb" },
              "nodes": [
                {
                  "id": "in",
                  "type": "inline-source",
                  "position": [40, 90.5],
                  "rows": [
                    { "k": "a", "v": 2.0, "tags": [], "big": 12345678901234567890 },
                    { "k": null, "v": 1 }
                  ]
                },
                {
                  "id": "unfinished",
                  "type": "not-known",
                  "inputs": ["in.invalid", "gone"],
                  "anything": { "goes": true }
                }
              ]
            }
            """;

    @TempDir
    Path folder;

    @Test
    void openingAndSavingChangesNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("p.json"), FILE);

        PipelineWriter.write(PipelineReader.read(file), file);

        assertThat(Files.readString(file)).isEqualTo(FILE);
        assertThat(folder.toFile().list()).containsExactly("p.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsUnderstood(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("p.json"), "\uFEFF" + FILE, Charset.forName(encoding));

        assertThat(PipelineReader.read(file)).isEqualTo(PipelineReader.parse(FILE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format": 2, "nodes": []}                         | newer
            {"nodes": [], "setings": {}}                       | settings
            {"nodes": [{"id": "a"}]}                           | type
            {"nodes": [], "nodes": []}                         | nodes
            {"nodes": [,]}                                     | line 1
            {"nodes": []} {}                                   | line 1
            {"nodes": [{"id": "a", "type": "b", "inputs": 1}]} | inputs
            [1]                                                | nodes
            """)
    void aBrokenFileSaysWhatIsWrong(String text, String mention) {
        assertThatThrownBy(() -> PipelineReader.parse(text))
                .isInstanceOf(TidelineException.class)
                .hasMessageContaining(mention);
    }

    @Test
    void endlessNestingIsRefused() {
        assertThatThrownBy(() -> PipelineReader.parse("[".repeat(100_000)))
                .isInstanceOf(TidelineException.class)
                .hasMessageContaining("64");
    }
}
