package org.tideline.ui.form;

import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import javafx.scene.layout.Region;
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
