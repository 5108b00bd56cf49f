package org.tideline.drawing.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PropertyTree;

/** Opens exported pages from local files in headless Chromium, where {@code student.html} steps through them. */
class PageInChromiumTest {
    private static final Pattern REPORT = Pattern.compile("<pre id=\"report\">([^<]+)</pre>");

    @TempDir
    Path folder;

    @Test
    void aStudentStepsThroughTheRunAndHostileTextStaysText() throws Exception {
        Optional<Path> chromium = chromium();
        assumeTrue(chromium.isPresent(), "Chromium is not on the PATH; on Debian: apt install chromium");
        Exported.write(Exported.clicks(), View.TWO_CLOCKS, folder.resolve("clicks.html"));
        Exported.write(Exported.hostile(), View.LANES, folder.resolve("hostile.html"));
        PropertyTree seen = browse(chromium.get());

        assertThat(text(seen, "start")).contains("0 / ", "0 rows").doesNotContain("fired");
        assertThat(text(seen, "threeKeys")).contains("3 / ", "Clock 12 s", "fired: ann 7", "1 row", "[0 s, 10 s)");
        assertThat(text(seen, "nextButton")).contains("4 / ", "too late");
        assertThat(text(seen, "why")).contains("bob", "late");
        assertThat(text(seen, "leftKey")).isEqualTo(text(seen, "threeKeys"));
        assertThat(text(seen, "lanes")).contains("= 7").doesNotContain("fired: ann 7");
        assertThat(text(seen, "chart")).contains("total by user");
        assertThat(text(seen, "slid")).contains("2 / ");
        assertThat(text(seen, "end")).contains("2 rows");
        assertThat(text(seen, "played")).isEqualTo(text(seen, "end"));

        for (String place : List.of("title", "heading", "description", "key", "column", "narration")) {
            assertThat(text(seen, "hostile." + place)).as(place).contains(Exported.HOSTILE);
        }
        assertThat(seen.get("hostile.intruders")).isEqualTo(0L);
        assertThat(seen.get("hostile.hit")).isEqualTo(false);
    }

    private PropertyTree browse(Path chromium) throws IOException, InterruptedException {
        Path student = folder.resolve("student.html");
        try (InputStream in = getClass().getResourceAsStream("student.html")) {
            Files.copy(in, student);
        }
        List<String> call = new ArrayList<>(List.of(
                chromium.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--allow-file-access-from-files",
                "--virtual-time-budget=60000",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                student.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            call.add(1, "--no-sandbox");
        }
        Path dom = folder.resolve("dom.txt");
        Path log = folder.resolve("log.txt");
        Process browser = new ProcessBuilder(call)
                .redirectOutput(dom.toFile())
                .redirectError(log.toFile())
                .start();
        if (!browser.waitFor(2, TimeUnit.MINUTES)) {
            browser.descendants().forEach(ProcessHandle::destroyForcibly);
            browser.destroyForcibly();
        }
        Matcher report = REPORT.matcher(Files.readString(dom));
        assertThat(report.find())
                .as("a report from Chromium, which said: %s", Files.readString(log))
                .isTrue();
        return PropertyTree.of(PipelineReader.parseValue(URLDecoder.decode(report.group(1), UTF_8)));
    }

    private static String text(PropertyTree seen, String name) {
        return (String) seen.get(name);
    }

    private static Optional<Path> chromium() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(place -> Path.of(place, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
