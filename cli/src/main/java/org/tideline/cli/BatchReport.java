package org.tideline.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.table.Listing;
import org.tideline.drawing.table.PairListing;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.compare.Comparison;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;

/** What {@code explain --batch} prints: each result that is unlike that of a run that waits for all data. */
record BatchReport(Terminal terminal, Recording stream, Recording batch) {
    private static final Texts TEXTS = Texts.of(BatchReport.class);
    private static final int MOST_LISTED = 2000;

    /** At this node, or else at each that keeps state, since no other can tell the two runs apart by itself. */
    void print(@Nullable NodeLog chosen) {
        for (Recording run : List.of(stream, batch)) {
            Optional<Message> flaw = run.shortfall();
            if (flaw.isPresent()) {
                throw TEXTS.error("batch.incomplete", flaw.get());
            }
        }
        List<NodeLog> nodes = chosen != null
                ? List.of(chosen)
                : stream.nodes().stream()
                        .filter(node -> node.state().isPresent())
                        .toList();
        if (nodes.isEmpty()) {
            terminal.show(TEXTS.message("batch.stateless"));
        }
        nodes.forEach(node -> print(node, new Comparison(batch.node(node.id()).orElseThrow(), node)));
    }

    private void print(NodeLog node, Comparison comparison) {
        terminal.show(
                comparison.isWhole()
                        ? TEXTS.message(
                                "batch.summary",
                                stream.title(node),
                                comparison.differing(),
                                comparison.pairs().size())
                        : TEXTS.message(
                                "batch.partial", stream.title(node), comparison.differing(), Comparison.MOST_RESULTS));
        if (comparison.differing() == 0) {
            return;
        }
        List<Listing.Heading> headings = new PairListing(comparison.pairs(), stream.wording(), true)
                .listing()
                .headings();
        TextTable table = new TextTable();
        headings.forEach(heading -> table.addColumn(heading.title(), heading.numeric()));
        IntStream.range(0, Math.min(MOST_LISTED, comparison.differing()))
                .forEach(line -> table.addRow(headings.stream()
                        .map(heading -> heading.cell().apply(line).text())
                        .toList()));
        table.printTo(terminal.out());
        if (comparison.differing() > MOST_LISTED) {
            terminal.show(TEXTS.message("batch.more", comparison.differing() - MOST_LISTED));
        }
        terminal.out().println();
    }
}
