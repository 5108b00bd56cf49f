package org.tideline.cli;

import java.io.IOException;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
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
    @ValueSource(strings = {"fs", "rocksdb"})
    void agreesWithFlink(String backend) throws IOException {
        given.check(Call.of("run", given.layOut(folder), "--json", "--backend", backend));
    }
}
