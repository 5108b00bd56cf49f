package org.tideline.ui.sheet;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** Shows a sheet. Its items are row numbers, so that an edit keeps the scroll position and the focus. */
final class SheetTable extends TableView<Integer> {
    private final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>(Sheet.of(null));
    private final Consumer<UnaryOperator<Sheet>> edit;
    private @Nullable String typed;

    SheetTable(Consumer<UnaryOperator<Sheet>> edit) {
        this.edit = edit;
        getStyleClass().addAll("sheet", Styles.DENSE, Styles.BORDERED);
        setEditable(true);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getSelectionModel().setCellSelectionEnabled(true);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE && !event.isShortcutDown() && equals(event.getTarget())) {
                write(row(), column(), "");
            }
        });
        setOnKeyTyped(event -> {
            boolean printable = event.getCharacter().matches("[^\\p{Cntrl}]+") && !event.isShortcutDown();
            if (printable
                    && equals(event.getTarget())
                    && !getItems().isEmpty()
                    && !getColumns().isEmpty()) {
                typed = event.getCharacter();
                edit(row(), getColumns().get(column()));
            }
        });
    }

    Sheet sheet() {
        return sheet.get();
    }

    ReadOnlyObjectProperty<Sheet> sheetProperty() {
        return sheet;
    }

    void show(Sheet shown) {
        boolean sameColumns = shown.columns().equals(sheet().columns());
        sheet.set(shown);
        if (!sameColumns) {
            getColumns()
                    .setAll(IntStream.range(0, shown.columns().size())
                            .mapToObj(this::columnAt)
                            .toList());
        }
        int rows = shown.rows().size();
        boolean resized = rows != getItems().size();
        getItems().remove(Math.min(rows, getItems().size()), getItems().size());
        getItems().addAll(IntStream.range(getItems().size(), rows).boxed().toList());
        if (resized && rows > 0) {
            reveal(row());
        }
    }

    /** That of the cell with the focus. */
    int row() {
        return Math.max(
                0,
                Math.min(getFocusModel().getFocusedCell().getRow(), getItems().size() - 1));
    }

    int column() {
        return Math.max(0, getFocusModel().getFocusedCell().getColumn());
    }

    Set<Integer> selectedRows() {
        return new TreeSet<>(getSelectionModel().getSelectedIndices());
    }

    /** The selected cells, as spreadsheets take them. */
    String selectedText() {
        return selectedRows().stream()
                .map(row -> IntStream.range(0, getColumns().size())
                        .filter(column ->
                                getSelectionModel().isSelected(row, getColumns().get(column)))
                        .mapToObj(column -> sheet().text(row, column))
                        .map(text -> text.matches("(?s).*[\"\t\n,;].*") ? '"' + text.replace("\"", "\"\"") + '"' : text)
                        .collect(Collectors.joining("\t")))
                .collect(Collectors.joining("\n"));
    }

    void goTo(int row, int column) {
        requestFocus();
        if (row >= 0
                && row < getItems().size()
                && column >= 0
                && column < getColumns().size()) {
            getSelectionModel().clearAndSelect(row, getColumns().get(column));
            reveal(row);
        }
    }

    void write(int row, int column, String text) {
        edit.accept(now -> holds(now, row, column) ? now.withCell(row, column, text) : now);
    }

    /** The letter that started the edit, if one did. */
    Optional<String> takeTyped() {
        Optional<String> first = Optional.ofNullable(typed);
        typed = null;
        return first;
    }

    /** The table's own way would scroll the row to the top, even if it is in view. */
    private void reveal(int row) {
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            layout();
            flow.scrollTo(row);
        }
    }

    private TableColumn<Integer, String> columnAt(int index) {
        TableColumn<Integer, String> column =
                new TableColumn<>(sheet().columns().get(index));
        column.setSortable(false);
        column.setReorderable(false);
        column.setMinWidth(70);
        column.setCellValueFactory(
                cell -> sheet.map(now -> holds(now, cell.getValue(), index) ? now.text(cell.getValue(), index) : ""));
        column.setCellFactory(view -> new SheetCell(this, index));
        return column;
    }

    private static boolean holds(Sheet sheet, int row, int column) {
        return row < sheet.rows().size() && column < sheet.columns().size();
    }
}
