package org.tideline.drawing.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tideline.drawing.paint.Markup;
import org.tideline.drawing.table.Listing;
import org.tideline.drawing.table.Listings;
import org.tideline.engine.operator.Category;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.Recording;

/** What a page shows at each of its steps, as markup. A piece that several pictures share is kept once. */
final class PageFrames {
    private static final Texts TEXTS = Texts.of(PageFrames.class);
    private static final int MOST_LINES = 50;
    private static final int LONGEST_CELL = 200;
    private static final int CHARACTERS_PER_REFERENCE = 6;

    final Map<String, Integer> pieces = new LinkedHashMap<>();
    /** For each step, by the id of an element of the page, the pieces that fill it. */
    final List<Map<String, List<Long>>> frames = new ArrayList<>();

    private final Subject subject;
    private final boolean explained;
    private final Map<String, Listing> tables = new LinkedHashMap<>();
    private long characters;

    PageFrames(Subject subject, boolean explained) {
        this.subject = subject;
        this.explained = explained;
        Recording recording = subject.recording();
        List<NodeLog> sinks = recording.nodes().stream()
                .filter(node -> node.planned().description().category() == Category.SINKS)
                .toList();
        for (NodeLog node : sinks.isEmpty() ? List.of(subject.focus().judge()) : sinks) {
            tables.put(node.id(), new Listings(new Focus(node, node), recording.wording()).results());
        }
    }

    long characters() {
        return characters;
    }

    void add(Moment moment, Map<String, List<String>> pictures) {
        Map<String, List<String>> parts = new LinkedHashMap<>(pictures);
        parts.put("clock", List.of(Markup.text(Slide.clock(moment))));
        parts.put("narration", List.of(Markup.text(Why.narrate(moment, subject.focus()))));
        parts.put("why", explained ? why(moment) : List.of());
        List<String> results = new ArrayList<>();
        tables.forEach((id, table) -> table(moment.recording().node(id).orElseThrow(), table, moment, results));
        parts.put("results", results);
        Map<String, List<Long>> frame = new LinkedHashMap<>();
        parts.forEach((id, markup) ->
                frame.put(id, markup.stream().map(this::numberOf).toList()));
        frames.add(frame);
    }

    private long numberOf(String piece) {
        characters += CHARACTERS_PER_REFERENCE;
        return pieces.computeIfAbsent(piece, added -> {
            characters += piece.length();
            return pieces.size();
        });
    }

    /** Of the step's late row, or else of its first firing. */
    private List<String> why(Moment moment) {
        NodeLog judge = subject.focus().judge();
        return Stream.<Recorded>concat(
                        judge.rows().during(moment.step()).stream().filter(row -> row.fate() != Fate.IN_TIME),
                        judge.firings().during(moment.step()).stream())
                .limit(1)
                .map(thing -> Why.of(thing, moment))
                .map(why -> "<b>" + Markup.text(why.title().text()) + "</b> " + Markup.text(why.text()))
                .toList();
    }

    /** The newest line comes first, so that it is always in view. */
    private static void table(NodeLog node, Listing table, Moment moment, List<String> markup) {
        int count = table.countUpTo().applyAsInt(moment.step());
        int before = table.countUpTo().applyAsInt(moment.step() - 1);
        String size =
                count > MOST_LINES ? TEXTS.text("page.newestRows", MOST_LINES, count) : TEXTS.text("page.rows", count);
        markup.add("<h2>" + Markup.text(moment.recording().title(node)) + " <small>" + size + "</small></h2>");
        markup.add("<table><tr>" + cells(table, "th", Listing.Heading::title));
        for (int line = count - 1; line >= Math.max(0, count - MOST_LINES); line--) {
            int shown = line;
            markup.add(line >= before ? "<tr class=\"new\">" : "<tr>");
            markup.add(cells(table, "td", heading -> heading.cell().apply(shown).text()));
        }
        markup.add("</table>");
    }

    private static String cells(Listing table, String tag, Function<Listing.Heading, String> text) {
        return table.headings().stream()
                .map(heading -> "<" + tag + (heading.numeric() ? " class=\"number\">" : ">")
                        + Markup.text(StringUtils.abbreviate(text.apply(heading), "…", LONGEST_CELL)) + "</" + tag
                        + ">")
                .collect(Collectors.joining("", "", "</tr>"));
    }
}
