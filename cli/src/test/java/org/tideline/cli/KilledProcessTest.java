package org.tideline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes, killed with no warning and resumed. */
class KilledProcessTest {
    private static final int EVENTS = 150_000;
    private static final int KILLS = Integer.getInteger("tideline.kills", 4);
    private static final String PIPELINE = """
            {"nodes": [
              {"id": "in", "type": "file-source", "path": "events.csv", "eventTime": "ts"},
              {"id": "keyed", "type": "key-by", "inputs": ["in"], "key": "k"},
              {"id": "win", "type": "window", "inputs": ["keyed"], "window": {"kind": "session", "gap": "300ms"},
               "aggregates": {"total": "SUM(v)"}},
              {"id": "out", "type": "sink", "inputs": ["win"], "path": "out.csv"}]}
            """;

    private final Random random = new Random(6);

    @TempDir
    Path folder;

    private Path pipeline;
    private Path checkpoints;

    @BeforeEach
    void layOut() throws IOException {
        pipeline = Files.writeString(folder.resolve("pipeline.json"), PIPELINE);
        checkpoints = folder.resolve("checkpoints");
        // The decimal in the last line changes the column's type, which each new process must find out again.
        Files.writeString(
                folder.resolve("events.csv"),
                IntStream.range(1, EVENTS)
                        .mapToObj(time -> "k" + random.nextInt(200) + "," + time + "," + random.nextInt(9))
                        .collect(Collectors.joining("\n", "k,ts,v\n", "\nk0," + EVENTS + ",0.5\n")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fs", "rocksdb"})
    void noRowIsLostOrRepeatedAndNothingIsLeftBehind(String backend) throws Exception {
        Call.of("run", pipeline);
        Path expected = Files.move(folder.resolve("out.csv"), folder.resolve("expected.csv"));
        Path temporary = Files.createDirectory(folder.resolve("temporary"));

        for (int kill = 0; kill < KILLS; kill++) {
            Set<String> before = checkpointNames();
            Process process = start(backend, temporary);
            while (process.isAlive() && before.containsAll(checkpointNames())) {
                Thread.sleep(2);
            }
            Thread.sleep(random.nextInt(60));
            process.destroyForcibly().waitFor();
        }

        assertThat(start(backend, temporary).waitFor()).isZero();
        assertThat(folder.resolve("log.txt")).content().contains("Restored checkpoint");
        assertThat(folder.resolve("out.csv")).hasSameBinaryContentAs(expected);
        assertThat(temporary).isEmptyDirectory();
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    @Test
    void aChangedInputIsRefused() throws IOException {
        Call.of("run", pipeline, "--checkpoint-dir", checkpoints, "--checkpoint-every", "1min");
        Files.writeString(folder.resolve("events.csv"), "k0,150001,1\n", StandardOpenOption.APPEND);

        Call call = Call.of("run", pipeline, "--checkpoint-dir", checkpoints, "--resume");

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("the input file of “in” has changed");
    }

    @Test
    void aSavepointRestoresOnAnotherBackendAndAtAnotherParallelism() throws IOException {
        Call.of("run", pipeline);
        Path expected = Files.move(folder.resolve("out.csv"), folder.resolve("expected.csv"));
        Path savepoint = folder.resolve("savepoint");

        Call.of(
                "run",
                pipeline,
                "--backend",
                "rocksdb",
                "--parallelism",
                2,
                "--stop-after",
                70_000,
                "--savepoint",
                savepoint);
        assertThat(folder.resolve("out.csv")).doesNotExist();
        Call resumed =
                Call.of("run", pipeline, "--backend", "memory", "--parallelism", 3, "--from-savepoint", savepoint);

        assertThat(resumed.err()).contains("go on after event 70,000", "from 2 to 3: 63 of 128 key groups moved");
        assertThat(folder.resolve("out.csv")).hasSameBinaryContentAs(expected);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNamed() throws IOException {
        Files.createSymbolicLink(Files.createDirectory(checkpoints).resolve("rows.tideline"), Path.of("/dev/full"));

        Call call = Call.of("run", pipeline, "--checkpoint-dir", checkpoints, "--checkpoint-every", "1min");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("rows.tideline", "No space left on device");
    }

    private Set<String> checkpointNames() {
        String[] names = checkpoints.toFile().list((parent, name) -> name.startsWith("checkpoint-"));
        return names == null ? Set.of() : Set.of(names);
    }

    private Process start(String backend, Path temporary) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Duser.language=en",
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Tideline.class.getName(),
                        "run",
                        pipeline.toString(),
                        "--backend=" + backend,
                        "--checkpoint-every=1s",
                        "--checkpoint-dir=" + checkpoints,
                        "--resume")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log.txt").toFile())
                .start();
    }
}
