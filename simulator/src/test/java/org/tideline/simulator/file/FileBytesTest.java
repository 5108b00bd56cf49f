package org.tideline.simulator.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.simulator.run.Simulator;

class FileBytesTest extends FileTestBase {
    private static final String TEXT = "k,v\n张伟😀,1\n";

    @Test
    void decodesByMarkOrByEncoding() {
        assertThat(Reading.of(write("a.csv", TEXT.getBytes(StandardCharsets.UTF_16)), "")
                        .table())
                .isEqualTo("[[张伟😀, 1]]");
        Path chinese = write("b.csv", TEXT.getBytes(Charset.forName("GB18030")));
        assertThat(Reading.of(chinese, "'encoding':'GB18030'").table()).isEqualTo("[[张伟😀, 1]]");
        assertThatThrownBy(() -> Reading.of(chinese, "")).hasMessageContainingAll("b.csv, line 2", "encoding");
    }

    @Test
    void namesTheLineOfABadByteFarDown() {
        Path file =
                write("a.csv", ("k,v\n" + "ann,1\n".repeat(50_000) + "Zoë,2\n").getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> Reading.of(file, "")).hasMessageContainingAll("line 50002", "encoding");
    }

    @Test
    void unpacksGzipAndNoticesWhenItIsCutOff() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write("{\"v\": 1}\n".getBytes(UTF_8));
        }
        assertThat(Reading.of(write("a.jsonl.gz", packed.toByteArray()), "").table())
                .isEqualTo("[[1]]");
        Path cut = write("b.jsonl.gz", Arrays.copyOf(packed.toByteArray(), packed.size() - 5));
        assertThatThrownBy(() -> Reading.of(cut, "")).hasMessageContaining("cut off");
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        assertThatThrownBy(() -> csv("k\n" + "x".repeat(2_100_000))).hasMessageContainingAll("line 2", "2,000,000");
        assertThatThrownBy(() -> csv("1,".repeat(2001) + "1\n")).hasMessageContaining("more than 2,000 fields");
    }

    @Test
    void readsStandardInputOnlyWhereThereIsOne() {
        Pipeline pipeline = Reading.pipeline("{'id':'s','type':'file-source','path':'-'}");
        Simulator simulator = new Simulator(StandardInput.of(new ByteArrayInputStream("{\"v\": 1}\n".getBytes(UTF_8))));
        for (int pass = 0; pass < 2; pass++) {
            assertThat(Reading.all(simulator.plan(pipeline, folder).sources().get(0), 1)
                            .table())
                    .isEqualTo("[[1]]");
        }
        assertThat(new Simulator()
                        .plan(pipeline, folder)
                        .problems()
                        .get(0)
                        .message()
                        .text())
                .contains("command line");
    }
}
