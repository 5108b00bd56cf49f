package org.tideline.codegen.sql;

import java.time.ZoneOffset;
import java.util.Set;
import org.tideline.codegen.graph.Clocks;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.graph.Remark;
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.graph.Translation;
import org.tideline.engine.text.Texts;

/** Names what Flink SQL cannot say of a node. */
final class Gaps {
    private static final Texts TEXTS = Texts.of(Gaps.class);
    private static final Set<String> BEYOND_SQL =
            Set.of("assign-watermarks", "connect", "process", "retime", "timeout", "socket-source");

    private Gaps() {}

    static void check(Place place) {
        Stage stage = place.stage();
        Options options = place.options();
        if (BEYOND_SQL.contains(stage.type())) {
            throw new Inexpressible(TEXTS.message("beyond." + stage.type()));
        }
        if (options.is("window.kind", "count")) {
            throw new Inexpressible(TEXTS.message("beyond.count"));
        }
        Translation translation = place.script().translation();
        if (!stage.isSource() && !stage.type().equals("filter")) {
            stage.planned().description().ports().stream()
                    .skip(1)
                    .forEach(port -> translation.leaveOut(stage, port, TEXTS.message("port")));
        }
        differsIf(options.number("allowedLateness") > 0, "allowedLateness", place);
        differsIf(options.has("emitEvery"), "emitEvery", place);
        differsIf(options.has("ttl"), "ttl", place);
        differsIf(options.is("lateRows", "divert"), "lateRows", place);
        differsIf(options.is("ties", "last"), "ties", place);
        if (options.number("miniBatch") > 0 || options.is("localGlobal", true)) {
            place.remark(Remark.Kind.NOTE, TEXTS.message("miniBatch"));
        }
        if (stage.isSource() && !stage.zone().normalized().equals(ZoneOffset.UTC)) {
            place.remark(
                    Remark.Kind.NOTE, TEXTS.message("zone.utc", stage.zone().getId()));
        }
        Clocks.remark(stage, translation);
    }

    private static void differsIf(boolean used, String property, Place place) {
        if (used) {
            place.remark(Remark.Kind.DIFFERS, TEXTS.message("differs." + property));
        }
    }
}
