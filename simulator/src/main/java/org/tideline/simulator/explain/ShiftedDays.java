package org.tideline.simulator.explain;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedWindow;

/** Day windows that start at midnight UTC, where the pipeline's time zone has another hour. */
final class ShiftedDays implements Trap {
    private static final long DAY = Duration.ofDays(1).toMillis();

    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        if (node.windows().size() == 0
                || Misses.rulesOf(node).filter(WindowRules::merges).isPresent()) {
            return Optional.empty();
        }
        RecordedWindow first = node.windows().get(0);
        boolean inUtcDays = node.windows().upTo(node.steps().last()).stream()
                .map(RecordedWindow::span)
                .allMatch(span -> span.start() % DAY == 0 && span.end() % DAY == 0);
        if (!inUtcDays) {
            return Optional.empty();
        }
        ZonedDateTime start = Instant.ofEpochMilli(first.span().start())
                .atZone(phrases.recording().plan().settings().zone());
        long offset = -1000L * start.getOffset().getTotalSeconds();
        if (offset == 0) {
            return Optional.empty();
        }
        Explanation.Builder finding = new Explanation.Builder()
                .say(
                        "days.start",
                        phrases.node(node),
                        start.toLocalTime().toString(),
                        start.getZone().getId())
                .light(List.of(node.id()))
                .about(List.of(first))
                .offer(Fix.of(
                        Phrases.TEXTS.message("fix.offset", Durations.format(offset)),
                        node.id(),
                        written -> WindowRules.withOffset(written, offset)));
        if (start.getZone().getRules().nextTransition(start.toInstant()) != null) {
            finding.say("days.daylightSaving");
        }
        return Optional.of(finding.titled("days.title", start.toLocalTime().toString()));
    }
}
