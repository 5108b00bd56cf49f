package org.tideline.ui.form;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Focus;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.expression.ExpressionField;
import org.tideline.ui.expression.Lexicon;

/** Names, each with its expression, aggregate or type. A line joins in once its name is its own. */
final class NamedEditor implements Editor {
    private static final Texts TEXTS = Texts.of(NamedEditor.class);

    private final Slot slot;
    private final ValueKind.Named kind;
    private final Lines<Line> lines;

    private record Line(TextField name, ExpressionField value) {
        boolean isBlank() {
            return name.getText().isBlank() && value.textProperty().get().isBlank();
        }
    }

    NamedEditor(Slot slot, ValueKind.Named kind) {
        this.slot = slot;
        this.kind = kind;
        lines = new Lines<>(
                TEXTS.text("named.add"),
                Integer.MAX_VALUE,
                this::fresh,
                line -> List.of(line.name(), line.value()),
                this::write);
    }

    @Override
    public Region view() {
        return lines;
    }

    @Override
    public void show(@Nullable Object json) {
        slot.warn(null);
        lines.setAll(PropertyTree.of(json).members().entrySet().stream()
                .map(member -> line(member.getKey(), Objects.toString(member.getValue(), "")))
                .toList());
    }

    @Override
    public void mark(List<Problem> problems) {
        lines.all()
                .forEach(line -> line.value()
                        .mark(problems.stream()
                                .filter(problem -> isAbout(problem, line))
                                .findFirst()));
    }

    @Override
    public void lead(Problem problem) {
        lines.all().stream()
                .filter(line -> isAbout(problem, line))
                .findFirst()
                .ifPresentOrElse(line -> line.value().goToFault(), () -> Focus.enter(lines));
    }

    @Override
    public void close() {
        slot.warn(null);
    }

    private boolean isAbout(Problem problem, Line line) {
        return (slot.parameter().path() + "." + line.name().getText().strip()).equals(problem.property());
    }

    private Line fresh() {
        Set<String> taken =
                lines.all().stream().map(line -> line.name().getText()).collect(Collectors.toSet());
        String name = IntStream.iterate(taken.size() + 1, number -> number + 1)
                .mapToObj(number -> "field" + number)
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
        return line(
                isSetting() ? "" : name,
                switch (kind.entry()) {
                    case AGGREGATE -> "COUNT(*)";
                    case EXPRESSION -> "0";
                    case TYPE -> Type.Scalar.STRING.name();
                    case TEXT -> "";
                });
    }

    /** A setting's name is one of a fixed few, so none can be made up for it. */
    private boolean isSetting() {
        return kind.entry() == ValueKind.Named.Entry.TEXT;
    }

    private Line line(String name, String text) {
        Line line = new Line(
                Parts.styled(new TextField(name), "name"),
                Parts.growing(new ExpressionField(slot.label(), this::lexicon)));
        States.set(line.name(), "setting", isSetting());
        line.name().setAccessibleText(TEXTS.text("named.name"));
        line.name().setPromptText(TEXTS.text("named.name"));
        line.value().textProperty().set(text);
        line.name().textProperty().subscribe((before, now) -> write());
        line.value().textProperty().subscribe((before, now) -> write());
        return line;
    }

    private Lexicon lexicon() {
        return switch (kind.entry()) {
            case AGGREGATE -> Lexicon.aggregating(slot.fields());
            case EXPRESSION -> Lexicon.scalar(slot.fields());
            case TYPE -> Lexicon.types();
            case TEXT -> Lexicon.none();
        };
    }

    /** While a name is missing or taken, the document keeps what it had, so that no line is lost. */
    private void write() {
        Map<String, String> entries = new LinkedHashMap<>();
        List<Line> begun = lines.all().stream()
                .filter(line -> !isSetting() || !line.isBlank())
                .toList();
        lines.all().forEach(line -> States.set(line.name(), "danger", false));
        for (Line line : begun) {
            String name = line.name().getText().strip();
            boolean usable = !name.isEmpty()
                    && entries.putIfAbsent(name, line.value().textProperty().get()) == null;
            States.set(line.name(), "danger", !usable);
        }
        boolean complete = entries.size() == begun.size();
        slot.warn(complete ? null : TEXTS.text("named.unusable"));
        if (complete) {
            slot.set(entries.isEmpty() ? null : kind.withoutSecrets(entries));
        }
    }
}
