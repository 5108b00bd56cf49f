package org.tideline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.drawing.shape.Role;

class RenderCommandTest {
    private static final String SAMPLE = "../sample-pipelines/src/main/resources/org/tideline/samples/late-clicks.json";

    @TempDir
    Path folder;

    @Test
    void drawsTheChosenViewOfTheChosenMoment() {
        Path file = folder.resolve("a.svg");
        Call call = Call.of(
                "render", SAMPLE, "-o", file, "--view", "lanes", "--node", "clicks", "--at", "13s", "--size", "800x400",
                "--dark");
        assertThat(call).isEqualTo(new Call(0, "", "Wrote " + file + "." + System.lineSeparator()));
        assertThat(file)
                .content(UTF_8)
                .contains("Timeline of “clicks”", "Clock 13 s", "width=\"800\" height=\"400\"", Role.PAPER.hex(true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.pdf | --view       | lanes     | .png, .svg, .gif or .html
            a.png | --view       | lane      | lanes
            a.png | --view       | chart     | ID.chart=line
            a.png | --node       | click     | clicks
            a.png | --at         | soon      | soon
            a.png | --at         | 500s      | outside the run
            a.png | --size       | big       | 1920x1080
            a.png | --size       | 9000x9000 | 4096x4096
            a.gif | --frames     | 5000      | 1,000
            a.gif | --frame-time | 1ms       | 20ms
            """)
    void aWrongCallWritesNothingAndNamesTheFix(String name, String option, String value, String fix) {
        Call call = Call.of("render", SAMPLE, "-o", folder.resolve(name), option, value);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains(fix);
        assertThat(folder).isEmptyDirectory();
    }
}
