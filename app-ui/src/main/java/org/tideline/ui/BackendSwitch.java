package org.tideline.ui;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.tideline.engine.data.Field;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.Settings;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.document.Document;

/** The pipeline's state backend, in the top bar. */
final class BackendSwitch extends HBox {
    BackendSwitch(Document document) {
        Parameter<String> backend = Settings.BACKEND;
        Segmented<String> choice = new Segmented<>(
                ((ValueKind.Choice) backend.kind()).options(),
                option -> backend.optionLabel(option).text());
        choice.setAccessibleText(backend.label().text());
        choice.setMinWidth(USE_PREF_SIZE);
        choice.setOnChosen(option -> document.edit(pipeline -> pipeline.withSetting(backend.path(), option)));
        document.pipelineProperty()
                .subscribe(pipeline ->
                        choice.valueProperty().set(Field.loose(String.valueOf(backend.jsonIn(pipeline.settings())))));
        Label caption = Parts.label(backend.label().text(), "muted");
        caption.setMinWidth(USE_PREF_SIZE);
        Tips.attach(this, () -> backend.help().text());
        getStyleClass().add("backend");
        getChildren().addAll(caption, choice);
    }
}
