package org.tideline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.samples.Samples;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Path pipeline;
    private Path output;

    @BeforeEach
    void writeThePipeline() throws IOException {
        pipeline = Files.writeString(folder.resolve("clicks.json"), Samples.first());
        output = folder.resolve("code");
    }

    @Test
    void whatSqlCannotSayIsNamed() {
        Call call = export("--to", "flink-sql");

        assertThat(call.status()).isZero();
        assertThat(call.err())
                .contains(
                        "Node “per-10s”: Left out. The side output “late”",
                        "no allowed lateness",
                        "Node “too-late”: Left out.");
        assertThat(output.resolve("job.sql"))
                .content(UTF_8)
                .contains("-- Node “too-late”: Left out.")
                .doesNotContain("INTO `too-late`");
    }

    @Test
    void filesAreReplacedOnlyWhenThatIsAskedFor() throws IOException {
        Path pom = Files.writeString(Files.createDirectory(output).resolve("pom.xml"), "mine");

        Call refused = export("--to", "flink-java");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("pom.xml exists", "--force");
        assertThat(pom).hasContent("mine");
        assertThat(output.resolve("src")).doesNotExist();

        assertThat(export("--to", "flink-java", "--force", "--package", "com.acme")
                        .status())
                .isZero();
        assertThat(pom).content(UTF_8).contains("<groupId>com.acme</groupId>").doesNotContain("tideline");
    }

    @Test
    void aFunctionThatJavaLacksIsRefusedByName() {
        Call call = export("--to", "flink-java", "--set", "per-10s.aggregates={\"h\":\"MAX(MD5(user))\"}");

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("Node “per-10s”", "does not have MD5", "Nothing was written");
        assertThat(output).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "--to flink-jva, flink-java",
        "--to flink-java --package a.class, a.class",
        "--to flink-sql --package a, --package"
    })
    void aWrongCallIsExplained(String options, String mention) {
        Call call = export((Object[]) options.split(" ", -1));

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(mention);
    }

    private Call export(Object... options) {
        return Call.of(Stream.concat(Stream.of("export", pipeline, "-o", output), Stream.of(options))
                .toArray());
    }
}
