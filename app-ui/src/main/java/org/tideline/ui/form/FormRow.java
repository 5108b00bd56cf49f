package org.tideline.ui.form;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Message;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;

/** One parameter: its label and its editor, which turn red while its value is wrong. */
final class FormRow extends VBox {
    private final Slot slot;
    private final Editor editor;

    FormRow(Subject subject, Parameter<?> parameter) {
        slot = new Slot(subject, parameter);
        editor = Editor.of(slot);
        getStyleClass().add("form-row");
        setId("field-" + parameter.key().replace('.', '-'));
        Label label = Parts.label(slot.label(), "caption");
        label.setLabelFor(editor.view());

        // Among other rows, a table's button would seem to belong to the caption above it.
        boolean labelled = editor.view() instanceof Labeled && !(editor instanceof RowsEditor && parameter.advanced());
        Tips.attach(labelled ? editor.view() : label, editor.view()::getAccessibleHelp);
        Parts.showIf(label, !labelled);
        getChildren().addAll(label, editor.view());
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> slot.beginStep());
        addEventFilter(ActionEvent.ACTION, event -> slot.beginStep());
        focusWithinProperty().subscribe(slot::beginStep);
    }

    void refresh() {
        slot.refresh(editor);
    }

    void mark(List<Problem> problems) {
        editor.mark(problems);
        editor.view()
                .setAccessibleHelp(Stream.concat(
                                problems.stream().map(Problem::message),
                                Stream.of(slot.parameter().help()))
                        .map(Message::text)
                        .collect(Collectors.joining("\n")));
        States.set(this, "invalid", !problems.stream().allMatch(editor::hasRowFor));
    }

    Editor editor() {
        return editor;
    }
}
