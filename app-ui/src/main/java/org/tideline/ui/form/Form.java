package org.tideline.ui.form;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.tideline.drawing.graph.ProblemWords;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Focus;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;

/** A row for each parameter that applies. Those that are tucked away come after "More". */
public final class Form extends VBox {
    private static final Texts TEXTS = Texts.of(Form.class);

    private final Subject subject;
    private final Map<Parameter<?>, FormRow> rows = new HashMap<>();
    private final VBox strays = Parts.styled(new VBox(), "strays");
    private final VBox main = Parts.styled(new VBox(), "rows", "main");
    private final VBox tucked = Parts.styled(new VBox(), "rows");
    private final BooleanProperty expanded = new SimpleBooleanProperty();
    private final Subscription subscriptions;

    /** {@code own} ends the main rows, and {@code extra} the tucked-away ones. */
    public Form(Subject subject, List<Region> own, List<Region> extra) {
        this.subject = subject;
        getStyleClass().add("form");
        VBox more = Parts.styled(new VBox(tucked), "rows");
        more.getChildren().addAll(extra);
        getChildren().addAll(strays, main);
        getChildren().addAll(own);
        if (!extra.isEmpty() || subject.edits().parameters().stream().anyMatch(Parameter::advanced)) {
            getChildren().addAll(Parts.disclosure(TEXTS.text("more"), expanded), more);
        }
        Document document = subject.document();
        subscriptions = Subscription.combine(
                expanded.subscribe(on -> {
                    Parts.showIf(more, on);
                    refresh();
                }),
                document.pipelineProperty().subscribe((before, now) -> refresh()),
                document.planProperty().subscribe(plan -> mark()));
    }

    /** Says whether it has a row to focus. */
    public boolean enter() {
        return Focus.enter(main);
    }

    /** Focuses the field at fault, if there is one. */
    public void lead(Problem problem) {
        if (parameterAt(problem).filter(Parameter::advanced).isPresent()) {
            expanded.set(true);
            applyCss();
        }
        parameterAt(problem).map(rows::get).ifPresent(row -> row.editor().lead(problem));
    }

    public void close() {
        subscriptions.unsubscribe();
        rows.values().forEach(row -> row.editor().close());
    }

    private List<Parameter<?>> applying() {
        return subject.edits().parameters().stream()
                .filter(parameter -> parameter.appliesIn(subject.properties()))
                .toList();
    }

    private void refresh() {
        fill(main, applying().stream().filter(parameter -> !parameter.advanced()));
        fill(tucked, applying().stream().filter(parameter -> parameter.advanced() && expanded.get()));
    }

    /** Rows that stay are not taken out and put back, which would cost them the focus. */
    private void fill(VBox box, Stream<Parameter<?>> parameters) {
        List<FormRow> wanted = parameters.map(this::rowFor).toList();
        box.getChildren().retainAll(wanted);
        for (int index = 0; index < wanted.size(); index++) {
            wanted.get(index).refresh();
            if (wanted.get(index).getParent() == null) {
                box.getChildren().add(index, wanted.get(index));
            }
        }
        Parts.showIf(box, !wanted.isEmpty());
    }

    private FormRow rowFor(Parameter<?> parameter) {
        return rows.computeIfAbsent(parameter, missing -> {
            FormRow row = new FormRow(subject, parameter);
            row.mark(List.of());
            return row;
        });
    }

    private void mark() {
        List<Problem> problems = subject.problems();
        if (problems.stream().flatMap(problem -> parameterAt(problem).stream()).anyMatch(Parameter::advanced)) {
            expanded.set(true);
        }
        rows.forEach((parameter, row) -> row.mark(problems.stream()
                .filter(problem -> parameterAt(problem).equals(Optional.of(parameter)))
                .toList()));
        strays.getChildren().clear();
        problems.stream()
                .filter(problem -> parameterAt(problem).isEmpty())
                .map(Problem::property)
                .filter(property -> property != null && subject.properties().get(property) != null)
                .forEach(this::offerRemoval);
        Parts.showIf(strays, !strays.getChildren().isEmpty());
    }

    /** A property that has no row can still be got rid of. */
    private void offerRemoval(String property) {
        strays.getChildren()
                .add(Parts.link(
                        TEXTS.text("stray.remove", property),
                        () -> subject.change(new Object(), properties -> properties.with(property, null))));
    }

    private Optional<Parameter<?>> parameterAt(Problem problem) {
        return applying().stream()
                .filter(parameter -> ProblemWords.isAbout(problem, parameter))
                .findFirst();
    }
}
