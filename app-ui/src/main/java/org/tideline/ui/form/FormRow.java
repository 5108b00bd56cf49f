package org.tideline.ui.form;

import java.util.List;
import java.util.stream.Collectors;
import javafx.event.ActionEvent;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.controls.Tips;

/** One parameter: its label, its editor and what is wrong with its value. */
final class FormRow extends VBox {
    private final Slot slot;
    private final Editor editor;
    private final Label fault = Parts.paragraph("", "fault");

    FormRow(Subject subject, Parameter<?> parameter) {
        slot = new Slot(subject, parameter);
        editor = Editor.of(slot);
        getStyleClass().add("form-row");
        setId("field-" + parameter.key().replace('.', '-'));
        Label label = Parts.label(slot.label(), "caption");
        label.setLabelFor(editor.view());
        editor.view().setAccessibleHelp(parameter.help().text());
        // Among other rows, a table's button would seem to belong to the caption above it.
        boolean labelled = editor.view() instanceof Labeled && !(editor instanceof RowsEditor && parameter.advanced());
        Tips.attach(labelled ? editor.view() : label, editor.view()::getAccessibleHelp);
        Parts.showIf(label, !labelled);
        getChildren().addAll(label, editor.view(), fault);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> slot.beginStep());
        addEventFilter(ActionEvent.ACTION, event -> slot.beginStep());
        focusWithinProperty().subscribe(slot::beginStep);
    }

    void refresh() {
        slot.refresh(editor);
    }

    void mark(List<Problem> all) {
        editor.mark(all);
        List<Problem> problems =
                all.stream().filter(problem -> !editor.explains(problem)).toList();
        fault.setText(problems.stream().map(problem -> problem.message().text()).collect(Collectors.joining("\n")));
        Parts.showIf(fault, !problems.isEmpty());
        States.set(this, "invalid", !problems.isEmpty());
    }

    Editor editor() {
        return editor;
    }
}
