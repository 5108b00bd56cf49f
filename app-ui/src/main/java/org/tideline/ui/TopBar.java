package org.tideline.ui;

import java.util.List;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.tideline.ui.controls.Parts;

/** The menus, the transport and the backend switch, which gives way if they do not all fit. */
final class TopBar extends HBox {
    private final List<Region> parts;

    TopBar(MenuBar menus, Region transport, Region backend) {
        parts = List.of(menus, transport, backend);
        parts.forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        getStyleClass().add("top-bar");
        setMinWidth(0);
        getChildren().addAll(menus, Parts.growing(new Region()), transport, Parts.growing(new Region()), backend);
    }

    @Override
    protected void layoutChildren() {
        double needed = parts.stream().mapToDouble(part -> part.prefWidth(-1)).sum();
        Parts.showIf(parts.get(2), needed + snappedLeftInset() + snappedRightInset() <= getWidth());
        super.layoutChildren();
    }
}
