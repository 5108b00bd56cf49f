package org.tideline.ui.form;

import java.util.Objects;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A check box, which carries its own label. */
final class FlagEditor implements Editor {
    private final Slot slot;
    private final CheckBox box;

    FlagEditor(Slot slot) {
        this.slot = slot;
        box = new CheckBox(slot.label());
        box.setOnAction(event -> slot.set(box.isSelected()));
    }

    @Override
    public Region view() {
        return box;
    }

    @Override
    public void show(@Nullable Object json) {
        box.setSelected(Objects.equals(json == null ? slot.parameter().fallback() : json, true));
    }
}
