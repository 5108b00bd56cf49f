package org.tideline.ui.playback.tables;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.table.Listing;
import org.tideline.drawing.table.PairListing;
import org.tideline.drawing.timeline.Highlight;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.compare.Comparison;
import org.tideline.simulator.recording.Steps;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** The final results of the pinned run beside those of the present one, with those that differ first. */
final class ComparisonTab extends Tab {
    private static final Texts TEXTS = Texts.of(ComparisonTab.class);

    private final Playback playback;
    private final LiveTable table;
    private final Label summary = Parts.label("", "table-summary");
    private Listing listing = Listing.EMPTY;

    ComparisonTab(Playback playback, ObservableValue<Font> font) {
        this.playback = playback;
        table = new LiveTable(playback, font);
        table.setId("comparison-table");
        table.setPlaceholder(new Region());
        VBox.setVgrow(table, Priority.ALWAYS);
        setContent(new VBox(summary, table));
        playback.comparisonProperty().subscribe(this::compare);
        playback.frameProperty().map(Frame::highlight).subscribe(this::refresh);
    }

    private void compare(@Nullable Comparison comparison) {
        listing = comparison == null
                ? Listing.EMPTY
                : new PairListing(comparison.pairs(), playback.wording(), playback.isBatchPinned()).listing();
        setText(TEXTS.text("tab.compare", comparison == null ? "" : comparison.differing())
                .strip());
        summary.setText(
                comparison == null
                        ? TEXTS.text("compare.none")
                        : comparison.isWhole()
                                ? TEXTS.text(
                                        "compare.summary",
                                        comparison.differing(),
                                        comparison.pairs().size())
                                : TEXTS.text("compare.partial", comparison.differing(), Comparison.MOST_RESULTS));
        refresh(playback.frameProperty().map(Frame::highlight).getValue());
    }

    private void refresh(@Nullable Highlight highlight) {
        table.show(listing, Steps.NEVER, highlight == null ? Highlight.NONE : highlight, false);
    }
}
