package org.tideline.ui.form;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.expression.ExpressionField;
import org.tideline.ui.expression.Lexicon;

/** One expression or query, which is completed from the given words. */
final class SqlEditor implements Editor {
    private final ExpressionField field;

    SqlEditor(Slot slot, Supplier<Lexicon> words) {
        field = new ExpressionField(slot.label(), words);
        field.textProperty().subscribe((before, text) -> slot.set(text.isBlank() ? null : text));
    }

    @Override
    public Region view() {
        return field;
    }

    @Override
    public void show(@Nullable Object json) {
        field.textProperty().set(Objects.toString(json, ""));
    }

    @Override
    public void mark(List<Problem> problems) {
        field.mark(problems.stream().findFirst());
    }

    @Override
    public void lead(Problem problem) {
        field.goToFault();
    }
}
