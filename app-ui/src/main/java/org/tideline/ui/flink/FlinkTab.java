package org.tideline.ui.flink;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.flink.Bridge;
import org.tideline.simulator.flink.BridgeProcess;
import org.tideline.simulator.flink.FlinkWatcher;
import org.tideline.simulator.verify.Verdict;
import org.tideline.simulator.verify.Verification;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.FilePaths;
import org.tideline.ui.playback.Preview;
import org.tideline.ui.playback.tables.RunTabs;
import org.tideline.ui.work.WorkBar;

/** The tab that "Run on Flink" adds: the progress of the comparison, and then what it found at each sink. */
public final class FlinkTab extends Tab implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(FlinkTab.class);

    private final Document document;
    private final RunTabs tabs;
    private final WorkBar work = new WorkBar("flink");
    private final Label headline = Parts.paragraph("", "heading", "headline");
    private final VBox findings = new VBox();
    private final ObjectProperty<@Nullable Pipeline> compared = new SimpleObjectProperty<>();

    public FlinkTab(Document document, RunTabs tabs) {
        this.document = document;
        this.tabs = tabs;
        setId("flink-tab");
        setText(TEXTS.text("title"));
        document.openedProperty().subscribe((before, now) -> {
            work.cancel();
            compared.set(null);
            Optional.ofNullable(getTabPane()).ifPresent(pane -> pane.getTabs().remove(this));
        });
    }

    /** For the Run menu. */
    public Command command() {
        return Command.of(TEXTS.text("command"), "", this::verify)
                .when(document.planProperty()
                        .map(plan -> plan.problems().isEmpty() && !plan.nodes().isEmpty()));
    }

    @Override
    public void close() {
        work.close();
    }

    private void verify() {
        if (getContent() == null) {
            setContent(content());
        }
        if (getTabPane() == null) {
            tabs.add(this);
        }
        getTabPane().getSelectionModel().select(this);
        Pipeline pipeline = document.pipeline();
        Path folder = document.folder();
        compared.set(essence());
        say(TEXTS.text("running"), "");
        work.run(
                report -> {
                    report.post(() -> say(TEXTS.text("running"), ""));
                    Watcher watcher = new Watcher(report);
                    Bridge bridge = new BridgeProcess(null, watcher::onNotice);
                    return document.simulator()
                            .run(pipeline, folder, plan -> Verification.of(plan.requireValid(), bridge, watcher));
                },
                this::show,
                fault -> {
                    say(TEXTS.text("failed"), "differs");
                    findings.getChildren().add(Parts.paragraph(fault.message().text()));
                });
    }

    private ScrollPane content() {
        Hyperlink again = Parts.link(TEXTS.text("again"), this::verify);
        again.setMinWidth(Region.USE_PREF_SIZE);
        again.disableProperty().bind(command().enabled().map(enabled -> !enabled));
        HBox stale = Parts.styled(new HBox(Parts.paragraph(TEXTS.text("stale"), "muted"), again), "stale");
        stale.visibleProperty()
                .bind(Bindings.createBooleanBinding(
                        this::isStale, compared, document.pipelineProperty(), document.fileProperty()));
        stale.managedProperty().bind(stale.visibleProperty());
        headline.disableProperty().bind(stale.visibleProperty());
        VBox all = Parts.styled(new VBox(new HBox(Parts.growing(headline), work), stale, findings), "findings");
        findings.spacingProperty().bind(all.spacingProperty());
        ScrollPane scroll = new ScrollPane(all);
        scroll.setFitToWidth(true);
        scroll.setId("flink");
        scroll.getStylesheets().add(Parts.stylesheet(FlinkTab.class, "flink.css"));
        work.stoppedProperty().subscribe(stopped -> {
            if (stopped) {
                say(TEXTS.text("stopped"), "");
            }
        });
        return scroll;
    }

    private boolean isStale() {
        Pipeline then = compared.get();
        return then != null && !then.equals(essence());
    }

    /** No result changes when a node is moved or labelled, or when saving spells its file's path in another way. */
    private Pipeline essence() {
        return Preview.essence(
                new FilePaths(document.simulator().catalogue()).absolute(document.pipeline(), document.folder()));
    }

    private void show(Verification verification) {
        say(signOf(verification.outcome()) + verification.summary().text(), styleOf(verification.outcome()));
        verification.sinks().stream()
                .sorted(Comparator.comparing(Verdict::outcome).reversed())
                .forEach(verdict -> findings.getChildren().add(finding(verdict)));
    }

    private VBox finding(Verdict verdict) {
        String sink = document.pipeline().node(verdict.sink()).map(Node::title).orElse(verdict.sink());
        VBox box = new VBox(Parts.paragraph(signOf(verdict.outcome()) + TEXTS.text("sink", sink, verdict.summary())));
        verdict.details().forEach(detail -> box.getChildren().add(Parts.paragraph(detail.text(), "muted", "detail")));
        return box;
    }

    private void say(String words, String style) {
        headline.setText(words);
        Stream.of(Verdict.Outcome.values())
                .map(FlinkTab::styleOf)
                .forEach(state -> States.set(headline, state, state.equals(style)));
        findings.getChildren().clear();
    }

    private static String styleOf(Verdict.Outcome outcome) {
        return outcome.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String signOf(Verdict.Outcome outcome) {
        return switch (outcome) {
            case AGREES -> "✓  ";
            case NOT_COMPARED -> "?  ";
            case DIFFERS -> "✗  ";
        };
    }

    private final class Watcher implements FlinkWatcher {
        private final WorkBar.Report report;

        Watcher(WorkBar.Report report) {
            this.report = report;
        }

        @Override
        public void onNotice(Message notice) {
            report.post(() -> findings.getChildren().setAll(Parts.paragraph(notice.text(), "muted")));
        }

        @Override
        public void onProgress(double share) {
            report.progress(share);
        }
    }
}
