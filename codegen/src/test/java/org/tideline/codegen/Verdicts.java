package org.tideline.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Assumptions;
import org.tideline.codegen.graph.Remark;

/** A case that a target refuses, or whose results cannot be compared, is skipped with the reason. */
final class Verdicts {
    private Verdicts() {}

    /** This module's own cases are made for their targets, so none of them is skipped for a reason that it does not name. */
    static void requireExported(Case given, Target target, Export export) {
        if (isOwn(given)) {
            boolean meant = target == Target.FLINK_JAVA
                    ? !given.name().startsWith("sql-")
                    : !given.name().startsWith("java-");
            assertThat(export.refusals().isEmpty()).as("%s", export.refusals()).isEqualTo(meant);
        }
        Assumptions.assumeTrue(
                export.refusals().isEmpty(),
                () -> "refused: " + export.refusals().get(0).text());
    }

    static void requireCompared(Case given, long sinks, Export export) {
        if (isOwn(given)) {
            assertThat(sinks).as("sinks compared, with %s", export.remarks()).isPositive();
        }
        Assumptions.assumeTrue(
                sinks > 0,
                () -> "ran, but not compared: "
                        + export.remarks().stream().map(Remark::text).distinct().toList());
    }

    private static boolean isOwn(Case given) {
        return !given.name().contains("/") && !given.name().equals("late-clicks.json");
    }
}
