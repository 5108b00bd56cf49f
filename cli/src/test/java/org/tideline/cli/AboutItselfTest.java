package org.tideline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AboutItselfTest {
    @Test
    void itSaysItsVersion() {
        assertThat(Call.of("--version").out())
                .matches("Tideline \\d+\\.\\d+\\.\\d+, with the semantics of Flink 2\\.\\d.*\\R");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void bashCompletesCommandsAndOptions(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(
                folder.resolve("completion"), Call.of("completion").out());
        assertThat(completed(script, "tideline ins")).isEqualTo("inspect");
        assertThat(completed(script, "tideline run --back")).isEqualTo("--backend");
    }

    private static String completed(Path script, String line) throws IOException {
        String program = "source \"$1\"; COMP_LINE=$2; COMP_WORDS=($2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                + " _complete_tideline; echo \"${COMPREPLY[@]}\"";
        Process bash = new ProcessBuilder("bash", "-c", program, "bash", script.toString(), line).start();
        return new String(bash.getInputStream().readAllBytes(), UTF_8).strip();
    }
}
