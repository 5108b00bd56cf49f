package org.tideline.codegen.datastream;

import org.tideline.codegen.graph.Clocks;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Ranking;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Names what any type of node does otherwise in a DataStream job. */
final class Cautions {
    private static final Texts TEXTS = Texts.of(Cautions.class);

    private Cautions() {}

    static void check(Site site) {
        Stage stage = site.stage();
        Options options = site.options();
        if (stage.readsTime()
                && !stage.type().equals("top-n")
                && stage.planned().inputs().stream().anyMatch(StreamShape::retracting)) {
            stage.upstream().stream()
                    .flatMap(input -> input.ancestry().stream())
                    .filter(Cautions::retractsLater)
                    .findFirst()
                    .ifPresent(origin -> {
                        throw new Inexpressible(TEXTS.message(
                                "retraction.time",
                                Hints.excerpt(origin.planned().owner())));
                    });
        }
        if (options.number("miniBatch") > 0 || options.is("localGlobal", true)) {
            site.remark(Remark.Kind.NOTE, TEXTS.message("miniBatch"));
        }
        if (options.is("evaluation", "buffered")) {
            site.remark(Remark.Kind.NOTE, TEXTS.message("buffered"));
        }
        if (options.is("lateRows", "join")) {
            site.remark(Remark.Kind.DIFFERS, TEXTS.message("lateRows"));
        }
        Clocks.remark(stage, site.job().translation());
    }

    /** A function cannot give a row another time than that of the row or the timer in hand. */
    private static boolean retractsLater(Stage stage) {
        return switch (stage.type()) {
            case "aggregate", "deduplicate" -> stage.output().retracting();
            case "top-n" ->
                Ranking.of(stage).window().isEmpty() || stage.output().retracting();
            case "window" ->
                stage.options().is("window.kind", "session") && stage.output().retracting();
            default -> false;
        };
    }
}
