package org.tideline.ui.state;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.ui.controls.Parts;

/** A table of any length, whose cells are spelled only when they come into view. */
final class Grid<T> extends TableView<T> {
    private static final double PIXELS_PER_SHARE = 10;

    private final Label placeholder = Parts.paragraph("", "muted");
    private final ObjectProperty<Function<T, String>> tone = new SimpleObjectProperty<>(line -> "");
    private boolean filling;

    Grid(String id) {
        setId(id);
        getStyleClass().addAll("live-table", "grid");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setPlaceholder(placeholder);
        setRowFactory(table -> new TonedRow());
        setMinSize(0, 0);
        VBox.setVgrow(this, Priority.ALWAYS);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    /** {@code share} is its width, against those of the others. */
    Grid<T> text(String title, double share, Function<T, String> cell) {
        column(title, share, cell);
        return this;
    }

    Grid<T> number(String title, double share, Function<T, String> cell) {
        column(title, share, cell).getStyleClass().add("numeric");
        return this;
    }

    /** A number in front of a bar, which is as long as its amount against the column's largest. */
    Grid<T> bar(String title, double share, Function<T, String> cell, ToDoubleFunction<T> length) {
        TableColumn<T, String> column = column(title, share, cell);
        column.getStyleClass().add("numeric");
        column.setCellFactory(same -> new BarCell(length));
        return this;
    }

    void show(List<T> lines, String ifEmpty) {
        placeholder.setText(ifEmpty);
        quietly(() -> setItems(FXCollections.observableList(lines)));
    }

    /** Gives each line a style class, or the empty text. */
    void tone(Function<T, String> ofLine) {
        tone.set(ofLine);
    }

    /** Hears of the user's choices only. */
    void onChosen(Consumer<T> listener) {
        getSelectionModel().selectedItemProperty().subscribe((before, line) -> {
            if (!filling && line != null) {
                listener.accept(line);
            }
        });
    }

    /** -1 for none. */
    void mark(int index) {
        quietly(() -> getSelectionModel().clearAndSelect(index));
    }

    private void quietly(Runnable change) {
        filling = true;
        change.run();
        filling = false;
    }

    private TableColumn<T, String> column(String title, double share, Function<T, String> cell) {
        TableColumn<T, String> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setReorderable(false);
        column.setPrefWidth(share * PIXELS_PER_SHARE + 1);
        column.setCellValueFactory(
                line -> new ReadOnlyStringWrapper(cell.apply(line.getValue()).replace('\n', ' ')));
        getColumns().add(column);
        return column;
    }

    private final class TonedRow extends TableRow<T> {
        private final InvalidationListener retone = changed -> colour();
        private String shown = "";

        TonedRow() {
            tone.addListener(new WeakInvalidationListener(retone));
            itemProperty().addListener(retone);
        }

        private void colour() {
            Function<T, String> ofLine = tone.get();
            String wanted = getItem() == null ? "" : ofLine.apply(getItem());
            if (!wanted.equals(shown)) {
                getStyleClass().remove(shown);
                if (!wanted.isEmpty()) {
                    getStyleClass().add(wanted);
                }
                shown = wanted;
            }
        }
    }

    private final class BarCell extends TableCell<T, String> {
        private final ToDoubleFunction<T> length;

        BarCell(ToDoubleFunction<T> length) {
            this.length = length;
        }

        @Override
        protected void updateItem(@Nullable String text, boolean empty) {
            super.updateItem(text, empty);
            setText(text);
            boolean filled =
                    !empty && getIndex() >= 0 && getIndex() < getItems().size();
            long percent =
                    filled ? Math.round(100 * length.applyAsDouble(getItems().get(getIndex()))) : 0;
            setStyle(
                    percent == 0
                            ? ""
                            : "-fx-background-insets: 3 2; -fx-background-color: linear-gradient(to right, -tl-bar "
                                    + percent + "%, transparent " + percent + "%);");
        }
    }
}
