package org.tideline.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tideline.engine.checkpoint.RecoverableRun;

/** The borders that docs/architecture.md draws. */
class ModuleBordersTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.tideline");

    @Test
    void modulesUseOnlyThoseBelowThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("engine")
                .definedBy("org.tideline.engine..")
                .layer("simulator")
                .definedBy("org.tideline.simulator..")
                .layer("drawing")
                .definedBy("org.tideline.drawing..")
                .layer("codegen")
                .definedBy("org.tideline.codegen..")
                .layer("icons")
                .definedBy("org.tideline.icons..")
                .layer("samples")
                .definedBy("org.tideline.samples..")
                .layer("ui")
                .definedBy("org.tideline.ui..")
                .layer("cli")
                .definedBy("org.tideline.cli..")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("icons")
                .mayNotAccessAnyLayer()
                .whereLayer("samples")
                .mayNotAccessAnyLayer()
                .whereLayer("simulator")
                .mayOnlyAccessLayers("engine")
                .whereLayer("codegen")
                .mayOnlyAccessLayers("engine", "simulator")
                .whereLayer("drawing")
                .mayOnlyAccessLayers("engine", "simulator", "icons")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .because("what two modules share belongs in the lower one: move it there")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "javafx..,             org.tideline.ui..",
        "org.rocksdb..,        org.tideline.engine.state.rocksdb..",
        "org.apache.calcite.., org.tideline.engine.[expression|sql]..",
        "org.apache.flink..,   org.tideline.engine.[expression|sql]..",
        "org.apache.kafka..,   org.tideline.simulator.kafka..",
        "picocli..,            org.tideline.cli.."
    })
    void aLibraryStaysInItsPlace(String library, String place) {
        noClasses()
                .that()
                .resideOutsideOfPackage(place)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .because("only " + place + " may use it: give that package a method for what you need")
                .check(PRODUCT);
    }

    @Test
    void theEngineDoesNotReadTheWallClock() {
        noClasses()
                .that()
                .resideInAPackage("org.tideline.engine..")
                .and()
                // It reports how long a checkpoint took, and nothing depends on that.
                .doNotBelongToAnyOf(RecoverableRun.class)
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Instant.class, "now")
                .because("a run is a pure function of its pipeline and input: use the context's replay clock")
                .check(PRODUCT);
    }

    @Test
    void operatorsDoNotKnowEachOther() {
        slices().matching("org.tideline.engine.nodes.(*)..")
                .should()
                .notDependOnEachOther()
                .because("an operator is one package: move what two of them share out of nodes")
                .check(PRODUCT);
    }
}
