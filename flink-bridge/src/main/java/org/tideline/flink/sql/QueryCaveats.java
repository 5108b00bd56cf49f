package org.tideline.flink.sql;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.tideline.engine.text.Texts;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.operators.SqlIntervalJoin;
import org.tideline.simulator.flink.Caveat;

/** What Flink SQL rightly does otherwise than Tideline in a query. */
final class QueryCaveats {
    private static final Texts TEXTS = Texts.of(QueryCaveats.class);

    private QueryCaveats() {}

    static void note(Site node, String query) {
        String id = node.spec().id();
        List<NodeProperties> steps = node.plan().nodes().stream()
                .filter(step -> step.isStep() && step.owner().equals(id))
                .map(NodeProperties::of)
                .toList();
        node.caveat(TEXTS.message("caveat.steps", id), Caveat.Reach.STEPS);
        if (query.toUpperCase(Locale.ROOT).contains("APPROX_COUNT_DISTINCT")) {
            node.caveat(TEXTS.message("caveat.sketch", id), Caveat.Reach.ALL);
        }

        if (steps.stream().anyMatch(step -> step.is("lateRows", "join"))) {
            SqlIntervalJoin.noteLingering(node);
        }
        if (steps.stream().anyMatch(step -> step.has("clockAs"))) {
            node.caveat(TEXTS.message("caveat.clock", id), Caveat.Reach.RARE_ROWS);
        }
        ZoneId zone = node.plan().settings().zone();
        if (steps.stream().anyMatch(step -> isShifted(step, zone))) {
            node.caveat(TEXTS.message("caveat.zone", id, zone.getId()), Caveat.Reach.ALL);
        }
    }

    /** Flink SQL counts windows from midnight in its time zone. */
    private static boolean isShifted(NodeProperties step, ZoneId zone) {
        long period = step.millis(step.is("window.kind", "sliding") ? "window.slide" : "window.size");
        long offset = Duration.ofSeconds(
                        zone.getRules().getOffset(Instant.now()).getTotalSeconds())
                .toMillis();
        boolean changes = !zone.getRules().getTransitionRules().isEmpty();
        return period > 0
                && (offset % period != 0 || (changes && Duration.ofHours(1).toMillis() % period != 0));
    }
}
