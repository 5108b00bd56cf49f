package org.tideline.ui.inspector;

import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;

/** Holds the inspector. Where room is short it leaves only a handle, until the inspector is wanted. */
public final class InspectorFold extends HBox {
    private static final Texts TEXTS = Texts.of(InspectorFold.class);

    public InspectorFold(Inspector inspector, BooleanExpression cramped) {
        BooleanProperty wanted = inspector.wantedProperty();
        Glyph arrow = new Glyph("left");
        Button handle = new Button(null, arrow);
        handle.getStyleClass().setAll("inspector-handle");
        handle.setMaxHeight(Double.MAX_VALUE);
        handle.setOnAction(event -> wanted.set(!wanted.get()));
        Tips.attach(handle, handle::getAccessibleText);
        getChildren().addAll(handle, inspector);
        Runnable show = () -> {
            arrow.show(wanted.get() ? "right" : "left");
            handle.setAccessibleText(TEXTS.text(wanted.get() ? "fold" : "unfold"));
            Parts.showIf(handle, cramped.get());
            Parts.showIf(inspector, wanted.get() || !cramped.get());
        };
        wanted.subscribe(on -> show.run());
        cramped.subscribe(on -> show.run());
    }
}
