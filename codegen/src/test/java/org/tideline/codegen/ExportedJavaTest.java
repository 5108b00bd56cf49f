package org.tideline.codegen;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exported projects are compiled, and their own tests are run on Flink. */
class ExportedJavaTest {
    @TempDir
    Path home;

    static List<Case> cases() throws IOException {
        return Case.spread(14);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void givesTidelinesResults(Case given) throws Throwable {
        String javaPackage = Compiled.newPackage();
        Export export = given.export(Target.FLINK_JAVA, home, javaPackage);
        Verdicts.requireExported(given, Target.FLINK_JAVA, export);
        export.write();
        long compared = Compiled.of(export.folder(), javaPackage).test();
        Verdicts.requireCompared(given, compared, export);
    }
}
