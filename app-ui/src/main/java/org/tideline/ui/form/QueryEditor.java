package org.tideline.ui.form;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.sql.QueryType;
import org.tideline.engine.sql.Spelling;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.document.Background;
import org.tideline.ui.expression.Lexicon;
import org.tideline.ui.graph.NodeEdits;

/** A query over the node's inputs, and the button that turns it into the nodes of its plan. */
final class QueryEditor implements Editor {
    private static final Texts TEXTS = Texts.of(QueryEditor.class);

    private final NodeSubject subject;
    private final SqlEditor query;
    private final Label steps = Parts.paragraph("", "muted");
    private final Button showPlan = new Button(TEXTS.text("plan.show"));
    private final HBox plan = Parts.styled(new HBox(Parts.growing(steps), showPlan), "line");
    private final VBox view;

    QueryEditor(Slot slot, NodeSubject subject) {
        this.subject = subject;
        query = new SqlEditor(slot, () -> Lexicon.query(tables(), slot.fields()));
        showPlan.setId("show-plan");
        showPlan.setMinWidth(Region.USE_PREF_SIZE);
        showPlan.setOnAction(event -> unfold());
        Tips.attach(showPlan, () -> TEXTS.text("plan.help"));
        view = new VBox(6, Parts.styled(query.view(), "query"), plan);
        // The first completion would otherwise wait for the parser to list its reserved words.
        Background.start("sql-words", () -> Spelling.inQuery(QueryType.TYPE));
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void show(@Nullable Object json) {
        query.show(json);
    }

    @Override
    public void mark(List<Problem> problems) {
        query.mark(problems);
        List<String> titles = subject.plan().nodes().stream()
                .filter(node -> node.isStep() && node.owner().equals(subject.node()))
                .map(node -> node.description().title().text())
                .toList();
        // The last valid query's line stays, so that nothing below it moves at each slip.
        plan.setDisable(titles.isEmpty());
        if (!titles.isEmpty()) {
            steps.setText(String.join(" · ", titles));
        }
    }

    @Override
    public void lead(Problem problem) {
        query.lead(problem);
    }

    private List<String> tables() {
        return subject.edited().stream()
                .flatMap(node -> node.inputs().stream())
                .map(Port::toString)
                .toList();
    }

    /** The plan follows an edit after a moment, and an older one would undo that edit. */
    private void unfold() {
        Plan current = subject.plan();
        subject.document()
                .edit(
                        new Object(),
                        pipeline -> pipeline.equals(current.pipeline())
                                ? NodeEdits.unfold(current, requireNonNull(subject.node()))
                                : pipeline);
    }
}
