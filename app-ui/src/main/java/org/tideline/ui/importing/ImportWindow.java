package org.tideline.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.importing.FileImport;
import org.tideline.simulator.importing.ImportChoices;
import org.tideline.simulator.importing.ImportPreview;
import org.tideline.simulator.inspect.InspectionText;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.controls.OpeningSize;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.theme.Appearance;
import org.tideline.ui.work.WorkBar;

/** The preview of an event file. It reads the whole file while the user looks, and makes a pipeline at one click. */
public final class ImportWindow {
    private static final Texts TEXTS = Texts.of(ImportWindow.class);

    private final Stage stage = new Stage();
    private final Simulator simulator;
    private final String name;
    private final Predicate<Pipeline> begin;
    private final ImportForm form = new ImportForm(this::change);
    private final SampleTable table = new SampleTable(this::change);
    private final Label news = Parts.paragraph("", "news");
    private final Label plan = Parts.growing(Parts.paragraph("", "muted"));
    private final WorkBar work = new WorkBar("import");
    private final Button create = Parts.styled(new Button(TEXTS.text("create")), "accent");
    private ImportChoices choices;
    private FileImport.@Nullable Inspected inspected;
    /** Whether the click came before the whole file was read. */
    private boolean awaited;

    /** {@code begin} takes the pipeline, and says whether the user let it replace the open one. */
    public ImportWindow(Path file, Simulator simulator, Predicate<Pipeline> begin) {
        this.simulator = simulator;
        this.begin = begin;
        name = String.valueOf(file.getFileName());
        choices = ImportChoices.of(file);
    }

    public void show(Window owner) {
        read();
        Parent root = content();
        Appearance.inherit(root, owner.getScene());
        root.getStylesheets().add(Parts.stylesheet(ImportWindow.class, "import.css"));
        stage.initOwner(owner);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setTitle(TEXTS.text("title", name));
        stage.setScene(new Scene(root));
        OpeningSize.apply(stage, new Dimension2D(1080, 640), new Dimension2D(720, 480));
        stage.setOnHidden(event -> work.close());
        stage.show();
        create.requestFocus();
    }

    private Parent content() {
        Button cancel = new Button(TEXTS.text("cancel"));
        cancel.setCancelButton(true);
        cancel.setOnAction(event -> stage.close());
        create.setId("import-create");
        create.setOnAction(event -> {
            awaited = true;
            finishIfReady();
        });
        create.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                create.fire();
            }
        });
        Stream.of(cancel, create).forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        news.setMaxWidth(Double.MAX_VALUE);
        table.setMinHeight(0);
        VBox.setVgrow(table, Priority.ALWAYS);
        return Parts.styled(
                new VBox(form, table, news, Parts.styled(new HBox(plan, work, cancel, create), "buttons")), "import");
    }

    private void change(UnaryOperator<ImportChoices> change) {
        choices = change.apply(choices);
        read();
    }

    private void read() {
        ImportChoices asked = choices;
        inspected = null;
        awaited = false;
        plan.setText(TEXTS.text("reading"));
        work.run(report -> ImportPreview.of(asked, simulator), this::show, this::refuse);
    }

    private void show(ImportPreview preview) {
        form.show(choices, preview);
        table.show(preview);
        say(preview.findings(), preview.problem());
        if (preview.problem() == null) {
            FileImport file = choices.open(simulator);
            work.run(report -> file.inspect(preview.roles(), true, report::progress), this::show, this::refuse);
        }
    }

    private void show(FileImport.Inspected found) {
        inspected = found;
        say(new InspectionText(found.inspection(), found.times()).sentences(), null);
        plan.setText(TEXTS.text(
                found.roles().key() == null ? "plan" : "plan.keyed",
                Durations.spell(found.fittingWindow()),
                Durations.spell(found.fittingDelay())));
        finishIfReady();
    }

    private void refuse(TidelineException fault) {
        say(List.of(), ImportPreview.problemOf(fault));
    }

    private void say(List<Message> sentences, @Nullable Problem problem) {
        news.setText(
                problem != null
                        ? problem.message().text()
                        : sentences.stream().map(Message::text).collect(Collectors.joining("\n")));
        Parts.showIf(news, !news.getText().isEmpty());
        States.set(news, "failed", problem != null);
        form.askFor(problem == null ? null : problem.property());
        create.setDisable(problem != null);
        if (problem != null) {
            plan.setText("");
            awaited = false;
        }
    }

    private void finishIfReady() {
        if (awaited && inspected == null) {
            plan.setText(TEXTS.text("awaited"));
        } else if (awaited && inspected != null) {
            awaited = false;
            Pipeline made = choices.open(simulator)
                    .pipeline(
                            inspected.source(),
                            inspected.roles().key(),
                            inspected.fittingWindow(),
                            inspected.fittingDelay());
            if (begin.test(new Pipeline(
                    name.replaceFirst("(?<=.)\\.\\w+(\\.gz)?$", ""), null, made.settings(), made.nodes()))) {
                stage.close();
            }
        }
    }
}
