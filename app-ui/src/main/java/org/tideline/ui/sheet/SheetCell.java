package org.tideline.ui.sheet;

import static java.util.Objects.requireNonNull;

import javafx.scene.control.TableCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** A cell that keeps what was typed when the user moves on, as a spreadsheet's does. Only Escape throws it away. */
final class SheetCell extends TableCell<Integer, String> {
    private final SheetTable table;
    private final int column;
    private @Nullable TextField field;
    private int editedRow;

    SheetCell(SheetTable table, int column) {
        this.table = table;
        this.column = column;
    }

    @Override
    public void startEdit() {
        super.startEdit();
        if (!isEditing() || field != null) {
            return;
        }
        TextField typed = new TextField(getItem());
        field = typed;
        editedRow = getIndex();
        typed.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        setText(null);
        setGraphic(typed);
        // A field ignores keys until it has its skin, and the next letter may come before the next frame.
        typed.applyCss();
        typed.requestFocus();
        table.takeTyped()
                .ifPresentOrElse(
                        first -> {
                            typed.setText(first);
                            typed.end();
                        },
                        typed::selectAll);
        typed.focusedProperty().subscribe((before, focused) -> finish());
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        finish();
    }

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
        super.updateItem(text, empty);
        setText(field == null ? text : null);
    }

    private void steer(KeyEvent event) {
        int back = event.isShiftDown() ? -1 : 1;
        switch (event.getCode()) {
            case ESCAPE -> {
                requireNonNull(field).setText(getItem());
                leave(0, 0);
            }
            case ENTER -> leave(back, 0);
            case TAB -> leave(0, back);
            case UP -> leave(-1, 0);
            case DOWN -> leave(1, 0);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void leave(int down, int right) {
        finish();
        table.goTo(editedRow + down, column + right);
    }

    private void finish() {
        TextField typed = field;
        if (typed != null) {
            field = null;
            table.edit(-1, null);
            setGraphic(null);
            setText(getItem());
            table.write(editedRow, column, typed.getText());
        }
    }
}
