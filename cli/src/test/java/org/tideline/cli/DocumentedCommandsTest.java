package org.tideline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Types each page's commands into a shell, in a copy of docs/examples. */
@DisabledOnOs(OS.WINDOWS)
class DocumentedCommandsTest {
    private static final Pattern SHELL_BLOCK = Pattern.compile("(?ms)^```sh\\n(.*?)^```");

    /** These need a display, a server or Flink, and have tests of their own. Here their spelling is checked. */
    private static final Pattern NOT_HERE =
            Pattern.compile("tideline( open .*| record .*| verify .*| .*--engine flink.*| .*--cluster .*)?");

    private static final String DEFINITION = "tideline() { \"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "
            + Tideline.class.getName() + " \"$@\"; }\n";

    @TempDir
    Path folder;

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"));
                Stream<Path> top = Files.list(Path.of(".."))) {
            return Stream.concat(top, docs).filter(page -> !commandsIn(page).isEmpty()).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachCommandSucceeds(Path page) throws Exception {
        try (Stream<Path> examples = Files.list(Path.of("../docs/examples"))) {
            for (Path example : examples.toList()) {
                Files.copy(example, folder.resolve(example.getFileName()));
            }
        }
        for (String command : commandsIn(page)) {
            if (NOT_HERE.matcher(command).matches() || page.endsWith("live.md")) {
                String[] arguments = shell("tideline() { printf '%s\\0' \"$@\"; }\n" + command.split(" [|>&]", 2)[0])
                        .split("\0", 0);
                CommandLine line = Tideline.with(
                        Tideline.SUBCOMMANDS,
                        new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream()));
                assertThatCode(() -> line.parseArgs(arguments)).as(command).doesNotThrowAnyException();
            } else {
                shell(DEFINITION + command);
            }
        }
    }

    private String shell(String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = builder.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", script, output).isZero();
        return output;
    }

    private static List<String> commandsIn(Path page) {
        try {
            return SHELL_BLOCK
                    .matcher(page.toString().endsWith(".md") ? Files.readString(page) : "")
                    .results()
                    .flatMap(block -> block.group(1).replace("\\\n", "").lines())
                    .map(line -> line.replaceFirst("^\\./", "").replaceFirst(" +#.*", ""))
                    .filter(line -> line.matches("tideline( .*)?"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
