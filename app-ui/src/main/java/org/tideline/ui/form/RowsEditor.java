package org.tideline.ui.form;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.sheet.Sheet;
import org.tideline.ui.sheet.SheetWindow;

/** Opens typed events as a table. It has a window of its own, so the canvas and the timeline stay in sight. */
final class RowsEditor implements Editor {
    private static final Texts TEXTS = Texts.of(RowsEditor.class);

    private final Slot slot;
    private final Button button = Parts.growing(new Button(null, new Glyph("table")));
    private @Nullable Object rows;
    private @Nullable SheetWindow window;

    RowsEditor(Slot slot) {
        this.slot = slot;
        button.setOnAction(event -> open());
    }

    @Override
    public Region view() {
        return button;
    }

    @Override
    public void show(@Nullable Object json) {
        remember(json);
        if (window != null) {
            window.show(Sheet.of(json));
        }
    }

    @Override
    public void close() {
        if (window != null) {
            window.close();
        }
    }

    private void open() {
        if (window == null) {
            window = new SheetWindow(button.getScene(), slot.label(), slot.document(), sheet -> {
                remember(sheet.json());
                slot.beginStep();
                slot.set(rows);
            });
            window.show(Sheet.of(rows));
        }
        window.open();
    }

    private void remember(@Nullable Object json) {
        rows = json;
        button.setText(TEXTS.text("rows.edit", json instanceof List<?> list ? list.size() : 0));
    }
}
