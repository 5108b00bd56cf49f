package org.tideline.ui.tuning;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.timeline.Mark;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.importing.FileSample;
import org.tideline.simulator.inspect.EventSearch;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.work.WorkBar;

/** Finds events by a field's value, and leads to the answer for each. */
final class FindPage extends VBox implements Page {
    private static final Texts TEXTS = Texts.of(FindPage.class);
    private static final int MOST_FOUND = 50;

    private record Hit(String source, long line) {}

    private final Document document;
    private final WorkBar work;
    private final EventLead lead;
    private final ComboBox<String> field = new ComboBox<>();
    private final TextField value = Parts.growing(new TextField());
    private final Label news = Parts.paragraph(TEXTS.text("find.help"), "muted");
    private final VBox hits = Parts.styled(new VBox(), "fixes");
    private @Nullable Recording run;

    FindPage(Document document, WorkBar work, EventLead lead) {
        this.document = document;
        this.work = work;
        this.lead = lead;
        Button find = Parts.styled(new Button(TEXTS.text("find")), "small");
        field.setId("find-field");
        field.setAccessibleText(TEXTS.text("find.field"));
        value.setId("find-value");
        value.setPromptText(TEXTS.text("find.value"));
        find.disableProperty().bind(field.valueProperty().isNull());
        find.setOnAction(event -> search());
        value.setOnAction(event -> find.fire());
        ScrollPane scroll = new ScrollPane(hits);
        setVgrow(scroll, Priority.ALWAYS);
        getStyleClass().add("find");
        getChildren().addAll(Parts.styled(new HBox(field, new Label("="), value, find), "row"), news, scroll);
    }

    @Override
    public Region content() {
        return this;
    }

    @Override
    public void requestFocus() {
        value.requestFocus();
    }

    @Override
    public void follow(Recording next) {
        if (run == null || !run.steps().equals(next.steps())) {
            hits.getChildren().clear();
            news.setText(TEXTS.text("find.help"));
        }
        run = next;
        List<String> names = next.plan().sources().stream()
                .flatMap(data -> new FileSample(data.schema(), List.of()).fields().stream())
                .distinct()
                .toList();
        if (!field.getItems().equals(names)) {
            field.getItems().setAll(names);
            field.getSelectionModel().selectFirst();
        }
    }

    private void search() {
        Pipeline pipeline = requireNonNull(run).plan().pipeline();
        Path folder = document.folder();
        String name = field.getValue();
        String sought = value.getText();
        hits.getChildren().clear();
        news.setText(TEXTS.text("reading"));
        work.run(
                report -> document.simulator()
                        .run(
                                pipeline,
                                folder,
                                plan -> EventSearch.lines(plan, name, sought, MOST_FOUND, report::progress)),
                this::show,
                fault -> news.setText(fault.getMessage()));
    }

    private void show(Map<String, List<Long>> linesBySource) {
        List<Hit> found = new ArrayList<>();
        linesBySource.forEach((source, lines) -> lines.forEach(line -> found.add(new Hit(source, line))));
        news.setText(
                found.size() < MOST_FOUND
                        ? TEXTS.text("find.count", found.size())
                        : TEXTS.text("find.first", found.size()));
        found.forEach(hit ->
                hits.getChildren().add(Parts.link(describe(hit), () -> lead.follow(hit.source(), hit.line()))));
        if (found.size() == 1) {
            lead.follow(found.get(0).source(), found.get(0).line());
        }
    }

    private String describe(Hit hit) {
        String place = TEXTS.text("find.line", Long.toString(hit.line()), hit.source());
        return lead.rowOn(hit.source(), hit.line())
                .filter(row -> row.node().hasWindows())
                .map(row -> String.join(
                        " · ",
                        place,
                        lead.playback().wording().times().brief(row.time()),
                        Mark.of(row.fate()).title()))
                .orElse(place);
    }
}
