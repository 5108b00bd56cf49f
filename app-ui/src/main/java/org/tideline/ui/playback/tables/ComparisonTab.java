package org.tideline.ui.playback.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.table.Listing;
import org.tideline.drawing.timeline.Highlight;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.compare.Comparison;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.recording.Wording;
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
        listing = comparison == null ? Listing.EMPTY : listing(comparison.pairs());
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

    private Listing listing(List<Comparison.Pair> pairs) {
        Wording wording = playback.wording();
        List<Listing.Heading> headings = new ArrayList<>();
        headings.add(new Listing.Heading(
                "", false, line -> marked(pairs.get(line), pairs.get(line).differs() ? "≠" : "")));
        if (!pairs.isEmpty() && pairs.get(0).either().firing().isPresent()) {
            IntFunction<Optional<RecordedWindow>> window =
                    line -> pairs.get(line).either().firing().map(RecordedFiring::window);
            headings.add(Listing.Heading.plain(
                    TEXTS.text("column.key"),
                    line -> window.apply(line)
                            .map(own -> wording.key(own.key()))
                            .orElse("")));
            headings.add(Listing.Heading.plain(
                    TEXTS.text("column.window"),
                    line -> window.apply(line)
                            .map(own -> wording.window(own.span()))
                            .orElse("")));
        }
        headings.add(new Listing.Heading(
                TEXTS.text("column.pinned"),
                true,
                line -> marked(pairs.get(line), value(pairs.get(line).pinned()))));
        headings.add(new Listing.Heading(
                TEXTS.text("column.current"),
                true,
                line -> marked(pairs.get(line), value(pairs.get(line).current()))));
        headings.add(Listing.Heading.plain(TEXTS.text("column.at"), line -> times(pairs.get(line))));
        IntFunction<Optional<? extends Recorded>> firing =
                line -> Optional.ofNullable(pairs.get(line).current()).flatMap(Comparison.Result::firing);
        return new Listing(
                headings,
                step -> pairs.size(),
                firing,
                thing -> IntStream.range(0, pairs.size())
                        .filter(line -> firing.apply(line).filter(thing::equals).isPresent())
                        .findFirst()
                        .orElse(-1));
    }

    private String value(Comparison.@Nullable Result result) {
        Wording wording = playback.wording();
        return result == null
                ? "–"
                : result.firing()
                        .map(wording::result)
                        .orElseGet(() -> wording.value(result.row().values()));
    }

    private String times(Comparison.Pair pair) {
        return Stream.of(pair.pinned(), pair.current())
                .filter(Objects::nonNull)
                .map(result -> playback.wording().times().brief(result.clock()))
                .distinct()
                .collect(Collectors.joining(" → "));
    }

    private static Listing.Cell marked(Comparison.Pair pair, String text) {
        return new Listing.Cell(text, pair.differs() ? "differs" : "");
    }
}
