package org.tideline.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass(name = "{0}")
@MethodSource("org.tideline.cli.ConformanceCase#all")
class ConformanceTest {
    private final ConformanceCase given;

    @TempDir
    Path folder;

    ConformanceTest(ConformanceCase given) {
        this.given = given;
    }

    @ParameterizedTest
    @ValueSource(strings = {"memory", "fs", "rocksdb"})
    void agreesWithFlink(String backend) throws IOException {
        given.check(Call.of("run", given.layOut(folder), "--json", "--backend", backend));
    }

    /** RocksDB takes long to open, so it gets one crash unless the profile {@code soak} asks for all. */
    @ParameterizedTest
    @ValueSource(strings = {"memory", "fs", "rocksdb"})
    void survivesACrashAfterAnyEvent(String backend) throws IOException {
        Path file = given.layOut(folder);
        boolean once = backend.equals("rocksdb") && !Boolean.getBoolean("tideline.soak");
        Call call;
        int events = once ? 5 : 1;
        do {
            call = Call.of(
                    "run",
                    file,
                    "--json",
                    "--backend",
                    backend,
                    "--parallelism",
                    3,
                    "--checkpoint-every",
                    "3s",
                    "--crash-after",
                    events++);
            given.check(call);
        } while (!once && call.err().contains("Crashed"));
    }
}
