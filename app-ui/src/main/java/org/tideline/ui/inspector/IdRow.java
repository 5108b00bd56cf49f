package org.tideline.ui.inspector;

import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.NodeEdits;

/** Renames a node in the file, on Enter. */
final class IdRow extends VBox {
    private static final Texts TEXTS = Texts.of(IdRow.class);

    IdRow(Document document, String id) {
        getStyleClass().add("form-row");
        setId("field-id");
        TextField field = new TextField(id);
        field.setAccessibleText(TEXTS.text("node.id"));
        Label advice = Parts.paragraph("", "muted");
        getChildren().addAll(Parts.label(TEXTS.text("node.id"), "caption"), field, advice);
        field.textProperty().subscribe(typed -> {
            Parts.showIf(advice, !typed.equals(id));
            advice.setText(NodeEdits.refusalOfId(document.pipeline(), typed.strip())
                    .map(Message::text)
                    .orElse(TEXTS.text("node.rename")));
        });
        field.setOnAction(event -> {
            String wanted = field.getText().strip();
            if (NodeEdits.refusalOfId(document.pipeline(), wanted).isEmpty()) {
                document.edit(pipeline -> NodeEdits.rename(pipeline, id, wanted));
                document.selectedNodeProperty().set(wanted);
            }
        });
    }
}
