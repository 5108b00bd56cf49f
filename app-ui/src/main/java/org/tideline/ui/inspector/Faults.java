package org.tideline.ui.inspector;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.tideline.drawing.graph.ProblemWords;
import org.tideline.engine.plan.Problem;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.form.Subject;

/** What is wrong with the inspector's subject, and the links that mend it. A click on a problem leads to its field. */
final class Faults extends VBox implements AutoCloseable {
    private final Subject subject;
    private final Consumer<Problem> lead;
    private final VBox lines = Parts.styled(new VBox(), "lines");
    private final Subscription subscriptions;

    Faults(Subject subject, Consumer<Problem> lead, List<Region> remedies) {
        this.subject = subject;
        this.lead = lead;
        getStyleClass().add("faults");
        getChildren().add(lines);
        getChildren().addAll(remedies);
        subscriptions = subject.document()
                .planProperty()
                .subscribe(plan -> show())
                .and(subject.warnings().subscribe(this::show));
    }

    @Override
    public void close() {
        subscriptions.unsubscribe();
    }

    private void show() {
        lines.getChildren().setAll(subject.problems().stream().map(this::line).toList());
        subject.warnings().values().forEach(warning -> lines.getChildren().add(Parts.paragraph(warning, "fault")));
        setVisible(!lines.getChildren().isEmpty());
    }

    private Label line(Problem problem) {
        Document document = subject.document();
        Label line = Parts.paragraph(
                ProblemWords.within(
                        problem, document.pipeline(), document.simulator().catalogue()),
                "fault");
        line.setOnMouseClicked(event -> lead.accept(problem));
        return line;
    }
}
