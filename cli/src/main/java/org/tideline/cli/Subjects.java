package org.tideline.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.inspect.EventSearch;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.times.TypedTimes;

/** Finds what the options of {@code explain} ask about. */
final class Subjects {
    private static final Texts TEXTS = Texts.of(Subjects.class);

    private static final int MOST_FOUND = 5;

    private final Recording recording;
    private final @Nullable NodeLog chosen;

    /** A chosen source narrows which lines count; any other node is the one to ask at. */
    Subjects(Recording recording, @Nullable String node) {
        this.recording = recording;
        chosen = node == null
                ? null
                : recording
                        .node(node)
                        .orElseThrow(() -> Refusal.unknownNode(
                                "--node", node, recording.plan().pipeline()));
    }

    /** For each source that has any, the first lines where a field has a value. */
    static Map<String, List<Long>> linesWhere(String fieldAndValue, Plan plan, DoubleConsumer progress) {
        String[] parts = fieldAndValue.split("=", 2);
        if (parts.length < 2) {
            throw new Refusal(TEXTS.message("call.badValue", "--find FIELD=VALUE", Hints.excerpt(fieldAndValue)));
        }
        List<String> fields = plan.sources().stream()
                .flatMap(data -> FieldPath.allNames(data.schema()).stream())
                .toList();
        if (plan.sources().stream()
                .allMatch(data -> FieldPath.find(data.schema(), parts[0]).isEmpty())) {
            throw new Refusal(
                    TEXTS.message("explain.noField", Hints.excerpt(parts[0]), Hints.nearest(parts[0], fields)));
        }
        Map<String, List<Long>> found = EventSearch.lines(plan, parts[0], parts[1], MOST_FOUND, progress);
        if (found.values().stream().allMatch(List::isEmpty)) {
            throw new Refusal(TEXTS.message("explain.notFound", Hints.excerpt(parts[0]), Hints.excerpt(parts[1])));
        }
        return found;
    }

    /** The event on this line as each node that keeps state received it or, if none did, as the last node did. */
    List<RecordedRow> rowsOfLine(long line, Predicate<String> inSource) {
        List<RecordedRow> found = recording.nodes().stream()
                .filter(node -> node.isSource() && (chosen == null || !chosen.isSource() || node.equals(chosen)))
                .filter(source -> inSource.test(source.id()))
                .flatMap(source -> source.eventOnLine(line).stream())
                .flatMap(event -> judged(event.row()).stream())
                .toList();
        if (found.isEmpty()) {
            throw new Refusal(TEXTS.message("explain.noEvent", Long.toString(line)));
        }
        return found;
    }

    @Nullable
    NodeLog chosen() {
        return chosen;
    }

    List<RecordedWindow> windowsAt(String keyAndTime) {
        int at = keyAndTime.lastIndexOf('@');
        String key = keyAndTime.substring(0, Math.max(0, at)).replaceAll(" *[,·] *", ",");
        long time = timeOf(keyAndTime.substring(at + 1));
        List<RecordedWindow> around = new ArrayList<>();
        for (NodeLog node : chosen == null ? recording.nodes() : List.of(chosen)) {
            node.windows().visitTouching(time, time, Steps.NEVER, Integer.MAX_VALUE, around::add);
        }
        around.removeIf(window -> window.mergedInto().isPresent());
        List<RecordedWindow> found =
                around.stream().filter(window -> keyOf(window).equals(key)).toList();
        if (found.isEmpty()) {
            String shown = recording.wording().times().full(time);
            throw new Refusal(
                    around.isEmpty()
                            ? TEXTS.message("explain.noWindow", shown)
                            : TEXTS.message(
                                    "explain.noKey",
                                    shown,
                                    Hints.excerpt(key),
                                    Hints.nearest(
                                            key,
                                            around.stream()
                                                    .map(this::keyOf)
                                                    .distinct()
                                                    .toList())));
        }
        return found;
    }

    private List<RecordedRow> judged(RecordedRow event) {
        if (chosen != null && !chosen.isSource()) {
            return event.at(chosen).stream().toList();
        }
        List<RecordedRow> journey = recording.nodes().stream()
                .flatMap(node -> event.at(node).stream())
                .toList();
        List<RecordedRow> kept =
                journey.stream().filter(row -> row.node().state().isPresent()).toList();
        return kept.isEmpty() ? journey.subList(journey.size() - 1, journey.size()) : kept;
    }

    private String keyOf(RecordedWindow window) {
        return recording.wording().key(window.key()).replaceAll(" *[,·] *", ",");
    }

    private long timeOf(String text) {
        return Refusal.reading(
                "--window",
                () -> TypedTimes.readInRun(
                        text, recording.wording().times(), recording.steps().clock(0)));
    }
}
