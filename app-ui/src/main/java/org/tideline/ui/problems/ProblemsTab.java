package org.tideline.ui.problems;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.ProblemWords;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;

/** Every problem of the pipeline, and what ends its run early. A click or Enter leads to the field at fault. */
public final class ProblemsTab extends Tab {
    private static final Texts TEXTS = Texts.of(ProblemsTab.class);

    private final ListView<Problem> list = Parts.styled(new ListView<>(), "problems");
    private final Document document;
    private final Consumer<Problem> lead;

    public ProblemsTab(Document document, ObservableValue<@Nullable Problem> failure, Consumer<Problem> lead) {
        this.document = document;
        this.lead = lead;

        list.setAccessibleText(TEXTS.text("title", 0));
        list.setPlaceholder(Parts.label(TEXTS.text("none"), "muted"));
        list.setCellFactory(view -> new Line());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(lead);
            }
        });
        setId("problems-tab");
        setContent(list);
        setClosable(false);
        document.planProperty().subscribe(plan -> show(failure.getValue()));
        failure.subscribe(this::show);
    }

    private void show(@Nullable Problem failure) {
        Plan plan = document.planProperty().get();
        // A failure outlives its node until the next run ends.
        Stream<Problem> ofTheRun = Stream.ofNullable(failure)
                .filter(problem -> problem.node() == null
                        || plan.pipeline().node(problem.node()).isPresent());
        list.getItems().setAll(Stream.concat(ofTheRun, plan.problems().stream()).toList());
        setText(TEXTS.text("title", list.getItems().size()));
        getStyleClass().remove("troubled");
        if (!list.getItems().isEmpty()) {
            getStyleClass().add("troubled");
        }
    }

    /** Brings the list forward, with the focus on its first problem. */
    public void enter() {
        getTabPane().getSelectionModel().select(this);
        list.getSelectionModel().selectFirst();
        list.requestFocus();
    }

    private final class Line extends ListCell<Problem> {
        Line() {
            setWrapText(true);
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(lead));
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            setText(problem == null ? null : words(problem));
        }

        private String words(Problem problem) {
            Pipeline pipeline = document.planProperty().get().pipeline();
            String place = Optional.ofNullable(problem.node())
                    .flatMap(pipeline::node)
                    .map(Node::title)
                    .orElse(TEXTS.text("pipeline"));
            return place + " · "
                    + ProblemWords.within(
                            problem, pipeline, document.simulator().catalogue());
        }
    }
}
