package org.tideline.ui.form;

import java.util.List;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.controls.Focus;
import org.tideline.ui.expression.Lexicon;

/** The controls for one kind of value. */
interface Editor {
    Region view();

    /** The value as the file has it, which may be ill-formed; null if it is left out. */
    void show(@Nullable Object json);

    /** Points at the place within the value, if it can. */
    default void mark(List<Problem> problems) {}

    /** Whether a row inside it is at fault, and not the whole value. */
    default boolean hasRowFor(Problem problem) {
        return false;
    }

    /** Takes the focus to the part at fault. */
    default void lead(Problem problem) {
        Focus.enter(view());
    }

    /** The form has gone. */
    default void close() {}

    static Editor of(Slot slot) {
        ValueKind<?> kind = slot.parameter().kind();
        if (kind instanceof ValueKind.Span span) {
            return new SpanEditor(slot, span);
        } else if (kind instanceof ValueKind.Choice choice) {
            return ChoiceEditor.among(slot, choice.options());
        } else if (kind instanceof ValueKind.Flag) {
            return slot.parameter().fallback() == null ? ChoiceEditor.yesOrNo(slot) : new FlagEditor(slot);
        } else if (kind instanceof ValueKind.FieldName || kind instanceof ValueKind.FieldNames) {
            return new FieldsEditor(slot, kind instanceof ValueKind.FieldNames);
        } else if (kind instanceof ValueKind.Sql) {
            return new SqlEditor(slot, () -> Lexicon.scalar(slot.fields()));
        } else if (kind instanceof ValueKind.Query && slot.subject() instanceof NodeSubject node) {
            return new QueryEditor(slot, node);
        } else if (kind instanceof ValueKind.Named named) {
            return new NamedEditor(slot, named);
        } else if (kind instanceof ValueKind.File file) {
            return new FileEditor(slot, file);
        } else if (kind instanceof ValueKind.Items items) {
            return new ItemsEditor(slot, items);
        } else if (kind instanceof ValueKind.Rows) {
            return new RowsEditor(slot);
        }
        return new TextEditor(slot);
    }
}
