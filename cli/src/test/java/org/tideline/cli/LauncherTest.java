package org.tideline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher script in a copy of the project's outline, with stand-ins for Maven and Java that say how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path folder;

    private Path project;
    private Path link;

    @BeforeEach
    void layOut() throws IOException {
        project = folder.resolve("a project");
        Files.createDirectories(project.resolve("cli/src/main"));
        try (Stream<Path> parts = Files.walk(Path.of("src/launcher"))) {
            for (Path part : parts.toList()) {
                Files.copy(part, project.resolve("cli").resolve(part));
            }
        }
        Files.copy(Path.of("../tideline"), project.resolve("tideline"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createFile(project.resolve("pom.xml"));
        Files.createFile(project.resolve("cli/pom.xml"));
        Files.createDirectory(folder.resolve("bin"));
        link = Files.createSymbolicLink(folder.resolve("bin/tl"), Path.of("../a project/tideline"));
        script("mvn", "echo noise; echo built >> ../builds; sleep 0.3; mkdir -p cli/target/launcher/app");
        script("java", "echo \"${@: -2:1}|${@: -1}\"");
    }

    @Test
    void twoAtOnceThroughALinkBuildOnceAndPrintOnlyTheirOwnOutput() throws Exception {
        List<Process> both = List.of(launch(), launch());

        for (Process process : both) {
            assertThat(process.getInputStream()).hasContent("run|my *.json");
            assertThat(process.waitFor()).isZero();
        }
        assertThat(folder.resolve("builds")).hasContent("built");
    }

    @Test
    void itBuildsAgainOnlyWhenASourceIsNewer() throws Exception {
        launch().waitFor();
        launch().waitFor();
        assertThat(folder.resolve("builds")).hasContent("built");

        Files.createFile(project.resolve("cli/src/main/New.java"));
        launch().waitFor();
        assertThat(folder.resolve("builds")).hasContent("built\nbuilt");
    }

    @Test
    void aFailedBuildSaysSoAndRunsNothing() throws Exception {
        script("mvn", "exit 1");

        Process process = launch();

        assertThat(process.getInputStream()).isEmpty();
        assertThat(process.getErrorStream()).asString(UTF_8).contains("The build failed");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    private Process launch() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(link.toString(), "run", "my *.json").directory(folder.toFile());
        builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_HOME");
        return builder.start();
    }

    private void script(String name, String body) throws IOException {
        Path file = Files.writeString(folder.resolve("bin").resolve(name), "#!/usr/bin/env bash\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
