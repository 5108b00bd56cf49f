package org.tideline.ui.playback.tables;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.table.Listing;
import org.tideline.drawing.timeline.Highlight;
import org.tideline.simulator.recording.Recorded;
import org.tideline.ui.controls.States;
import org.tideline.ui.playback.Playback;

/** A listing up to the playhead. It keeps its newest line in view, and shares the window's one selection. */
final class LiveTable extends TableView<Lines.Line> {

    private static final int LINES_MEASURED = 12;
    private static final double WIDEST_COLUMN_EMS = 24;
    private static final double SCROLL_BAR_PIXELS = 14;

    private final Lines lines = new Lines();
    private final ObjectProperty<Highlight> highlight = new SimpleObjectProperty<>(Highlight.NONE);
    private final ObservableValue<Font> font;
    private Listing listing = Listing.EMPTY;
    private double[] neededEms = {};
    private boolean following;
    private int toReveal = -1;

    LiveTable(Playback playback, ObservableValue<Font> font) {
        this.font = font;
        getStyleClass().add("live-table");
        setItems(lines);
        setRowFactory(table -> new LitRow());
        getSelectionModel().selectedIndexProperty().subscribe((before, line) -> {
            if (!following && line.intValue() >= 0) {
                listing.thing().apply(line.intValue()).ifPresent(playback::select);
            }
        });
        widthProperty().subscribe(this::spreadColumns);
        font.subscribe(this::spreadColumns);
    }

    void show(Listing shown, int step, Highlight lit, boolean toNewest) {
        following = true;
        int count = shown.countUpTo().applyAsInt(step);
        boolean grown = count != lines.size();
        if (shown.equals(listing)) {
            lines.resize(count);
        } else {
            relist(shown, count);
        }
        Recorded selection = lit.selection();
        int selected = selection == null ? -1 : shown.lineOf().applyAsInt(selection);
        if (selected < 0 || selected >= count) {
            getSelectionModel().clearSelection();
        } else if (!listing.thing().apply(selected).equals(selectedThing())) {
            getSelectionModel().clearAndSelect(selected);
            reveal(selected);
            grown = false;
        }
        if (grown && toNewest && count > 0) {
            reveal(count - 1);
        }
        highlight.set(lit);
        following = false;
    }

    /** Only a table that has been laid out knows how far to scroll. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (toReveal >= 0 && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            if (toReveal >= lines.size() - 1) {
                flow.setPosition(1);
            } else {
                flow.layout();
                flow.scrollTo(toReveal);
            }
            toReveal = -1;
        }
    }

    private void reveal(int line) {
        toReveal = line;
        requestLayout();
    }

    private Optional<? extends Recorded> selectedThing() {
        int line = getSelectionModel().getSelectedIndex();
        return line < 0 || line >= lines.size()
                ? Optional.empty()
                : listing.thing().apply(line);
    }

    private void relist(Listing shown, int count) {
        getSelectionModel().clearSelection();
        boolean sameColumns = titlesOf(shown).equals(titlesOf(listing));
        listing = shown;
        lines.replace(count);
        if (!sameColumns) {
            getColumns()
                    .setAll(IntStream.range(0, shown.headings().size())
                            .mapToObj(this::column)
                            .toList());
        }
        neededEms = shown.headings().stream().mapToDouble(this::neededEms).toArray();
        spreadColumns();
    }

    private TableColumn<Lines.Line, Listing.Cell> column(int index) {
        Listing.Heading heading = listing.headings().get(index);
        TableColumn<Lines.Line, Listing.Cell> column = new TableColumn<>(heading.title());
        column.setSortable(false);
        column.setReorderable(false);
        // A width of its own spares the table from measuring cells.
        column.setPrefWidth(1);
        if (heading.numeric()) {
            column.getStyleClass().add("numeric");
        }
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(
                lines.contains(cell.getValue()) && index < listing.headings().size()
                        ? listing.headings()
                                .get(index)
                                .cell()
                                .apply(cell.getValue().index())
                        : null));
        column.setCellFactory(same -> new TonedCell());
        return column;
    }

    private double neededEms(Listing.Heading heading) {
        Lettering lettering = new Lettering(1, false);
        int size = listing.size();
        double widest = IntStream.range(0, Math.min(size, LINES_MEASURED))
                .map(sample -> size <= LINES_MEASURED ? sample : (int) ((size - 1L) * sample / (LINES_MEASURED - 1)))
                .mapToDouble(
                        line -> lettering.widthOf(heading.cell().apply(line).text()))
                .max()
                .orElse(0);
        return Math.min(WIDEST_COLUMN_EMS, Math.max(widest, lettering.widthOf(heading.title()))) + 1.2;
    }

    private void spreadColumns() {
        double em = font.getValue().getSize();
        double spare = Math.max(
                0, getWidth() - SCROLL_BAR_PIXELS - DoubleStream.of(neededEms).sum() * em);
        for (int index = 0; index < neededEms.length; index++) {
            getColumns().get(index).setPrefWidth(Math.floor(neededEms[index] * em + spare / neededEms.length));
        }
        setFixedCellSize(Math.rint(em * 1.8));
    }

    private static List<String> titlesOf(Listing listing) {
        return listing.headings().stream()
                .map(heading -> heading.numeric() + heading.title())
                .toList();
    }

    private final class LitRow extends TableRow<Lines.Line> {
        private final InvalidationListener relight = changed -> light();

        LitRow() {
            highlight.addListener(new WeakInvalidationListener(relight));
            itemProperty().addListener(relight);
        }

        private void light() {
            Lines.Line line = getItem();
            Highlight lit = highlight.get();
            States.set(
                    this,
                    "lit",
                    lines.contains(line)
                            && listing.thing()
                                    .apply(line.index())
                                    .filter(lit::lights)
                                    .isPresent());
        }
    }

    private static final class TonedCell extends TableCell<Lines.Line, Listing.Cell> {
        private String tone = "";

        @Override
        protected void updateItem(Listing.@Nullable Cell cell, boolean empty) {
            super.updateItem(cell, empty);
            setText(cell == null ? null : cell.text().replace('\n', ' '));
            String wanted = cell == null ? "" : cell.tone();
            if (!wanted.equals(tone)) {
                if (!tone.isEmpty()) {
                    States.set(this, tone, false);
                }
                if (!wanted.isEmpty()) {
                    States.set(this, wanted, true);
                }
                tone = wanted;
            }
        }
    }
}
