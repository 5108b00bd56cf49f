package org.tideline.ui.tuning;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.tuning.DisorderChart;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.InvalidPipelineException;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.inspect.Inspection;
import org.tideline.simulator.inspect.InspectionText;
import org.tideline.simulator.inspect.Inspector;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.paint.Picture;
import org.tideline.ui.work.WorkBar;

/** How out of order the selected source is, or else the first: in sentences and bars, with links to what stands out. */
final class DisorderPage implements Page {
    private static final Texts TEXTS = Texts.of(DisorderPage.class);

    private final Document document;
    private final WorkBar work;
    private final EventLead lead;
    private final VBox words = Parts.styled(new VBox(), "words");
    private final Picture picture = new Picture(this::draw);
    private final HBox content;
    private @Nullable DisorderChart chart;
    private @Nullable List<Object> shown;

    DisorderPage(Document document, WorkBar work, EventLead lead) {
        this.document = document;
        this.work = work;
        this.lead = lead;
        ScrollPane scroll = new ScrollPane(words);
        scroll.setFitToWidth(true);
        content = new HBox(scroll, Parts.growing(picture));
        scroll.prefWidthProperty().bind(content.widthProperty().multiply(0.42));
        picture.setPrefSize(0, 0);
        picture.setId("disorder-chart");
    }

    @Override
    public Region content() {
        return content;
    }

    @Override
    public void follow(Recording run) {
        Plan plan = run.plan();
        String selected = document.selectedNodeProperty().get();
        PlannedNode source = plan.nodes().stream()
                .filter(node -> node.blueprint().source() != null)
                .min(Comparator.comparing(node -> !node.id().equals(selected)))
                .orElse(null);
        if (source == null) {
            say(TEXTS.text("noSource"));
            return;
        }
        List<Object> subject = List.of(run.steps(), source.id());
        if (subject.equals(shown)) {
            return;
        }
        say(TEXTS.text("reading"));
        Path folder = document.folder();
        work.run(
                report ->
                        document.simulator().run(plan.pipeline(), folder, fresh -> inspect(fresh, source.id(), report)),
                found -> {
                    show(new DisorderChart(found, plan.timeDisplay()), source.node());
                    shown = subject;
                },
                fault -> say(fault.getMessage()));
    }

    private static Inspection inspect(Plan plan, String id, WorkBar.Report report) {
        PlannedNode source = plan.node(id).orElseThrow(() -> new InvalidPipelineException(plan.problems()));
        Schema schema = source.output(Port.MAIN).schema();
        String key = plan.nodes().stream()
                .flatMap(node -> node.inputs().stream())
                .flatMap(input -> input.key().stream())
                .filter(name -> FieldPath.find(schema, name).isPresent())
                .findFirst()
                .orElse(null);
        return new Inspector(source, key).inspect(false, report::progress);
    }

    private void show(DisorderChart found, Node source) {
        chart = found;
        picture.redraw();
        words.getChildren().setAll(Parts.label(source.title(), "heading"));
        new InspectionText(found.found(), found.times())
                .sentences()
                .forEach(sentence -> words.getChildren().add(Parts.paragraph(sentence.text())));
        FlowPane links = Parts.styled(new FlowPane(), "fixes");
        found.found()
                .outliers()
                .forEach(outlier -> links.getChildren()
                        .add(Parts.link(
                                TEXTS.text("outlier", Long.toString(outlier.line())),
                                () -> lead.follow(source.id(), outlier.line()))));
        found.found()
                .gaps()
                .forEach(gap -> links.getChildren()
                        .add(Parts.link(
                                TEXTS.text("gap", Durations.spell(gap.millis())),
                                () -> lead.follow(source.id(), gap.line()))));
        words.getChildren().add(links);
    }

    private void say(String text) {
        chart = null;
        shown = null;
        picture.redraw();
        words.getChildren().setAll(Parts.paragraph(text, "muted"));
    }

    private List<Shape> draw(Sheet sheet) {
        return chart == null ? List.of() : chart.draw(sheet);
    }
}
