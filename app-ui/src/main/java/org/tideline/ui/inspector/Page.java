package org.tideline.ui.inspector;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Link;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Focus;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.DocumentFiles;
import org.tideline.ui.form.Form;
import org.tideline.ui.form.Subject;
import org.tideline.ui.playback.Playback;

/** What the inspector shows for one selection. */
final class Page extends VBox {
    private static final Texts TEXTS = Texts.of(Page.class);

    private final Document document;
    private final List<Subscription> subscriptions = new ArrayList<>();
    private @Nullable Form form;
    private @Nullable Faults faults;

    private Page(Document document) {
        this.document = document;
        getStyleClass().add("page");
        setMinWidth(0);
    }

    static Page ofPipeline(Document document) {
        Page page = new Page(document);
        TextField name = page.bound(new TextField(), "pipeline.name", Pipeline::name, Pipeline::withName);
        page.subscriptions.add(document.fileProperty()
                .subscribe(file -> name.setPromptText(
                        DocumentFiles.nameOf(document.pipeline().withName(null), file))));
        TextArea about =
                page.bound(new TextArea(), "pipeline.description", Pipeline::description, Pipeline::withDescription);
        about.setWrapText(true);
        about.setPrefRowCount(3);
        page.head(name, TEXTS.text("pipeline.kind"));
        Subject settings = Subject.settingsOf(document);
        page.add(new Form(settings, List.of(row(about)), List.of()));
        page.watch(settings, List.of());
        return page;
    }

    static Page ofNode(Playback playback, Node node) {
        Document document = playback.document();
        Page page = new Page(document);
        String id = node.id();
        Optional<Description> description =
                document.simulator().catalogue().find(node.type()).map(OperatorType::description);
        TextField title = page.bound(
                new TextField(),
                "node.label",
                pipeline -> pipeline.node(id).map(Node::label).orElse(null),
                (pipeline, text) -> pipeline.withNode(id, it -> it.withLabel(text)));
        title.setPromptText(id);
        page.head(title, description.map(known -> known.title().text()).orElse(node.type()));
        boolean passesOn = description.filter(known -> known.ports().isEmpty()).isEmpty()
                || node.inputs().isEmpty();
        StreamView stream = passesOn
                ? new StreamView(playback, new Port(id, Port.MAIN), TEXTS.text("node.output"), false)
                : new StreamView(playback, node.inputs().get(0), TEXTS.text("node.input"), false);
        page.subscriptions.add(stream::close);
        Subject subject = Subject.of(document, node);
        page.add(new Form(subject, InputLinks.of(document, node, description), List.of(new IdRow(document, id))));
        // It changes its height with each edit, so it comes after all that can be edited.
        page.getChildren().add(stream);
        KeyingLink keying = new KeyingLink(document, id);
        PartitionsLink partitions = new PartitionsLink(document, id);
        page.subscriptions.add(Subscription.combine(keying::close, partitions::close));
        page.watch(subject, List.of(keying.view(), partitions.view()));
        return page;
    }

    static Page ofWire(Playback playback, Link link) {
        Page page = new Page(playback.document());
        StreamView stream = new StreamView(playback, link.from(), TEXTS.text("wire.fields"), true);
        page.subscriptions.add(stream::close);
        page.head(new Label(link.title(playback.document().pipeline())), TEXTS.text("wire.kind"));
        page.getChildren().add(stream);
        return page;
    }

    /** They are no part of the page, where their coming and going would move the fields. A wire has none. */
    @Nullable
    Faults faults() {
        return faults;
    }

    void enter() {
        if (form == null || !form.enter()) {
            Focus.enter(this);
        }
    }

    void lead(Problem problem) {
        if (form != null) {
            form.lead(problem);
        }
    }

    void close() {
        subscriptions.forEach(Subscription::unsubscribe);
    }

    private void head(Control title, String kind) {
        Label kindLabel = Parts.label(kind, "muted");
        kindLabel.setMinWidth(USE_PREF_SIZE);
        getChildren().add(Parts.styled(new HBox(Parts.growing(Parts.styled(title, "page-title")), kindLabel), "line"));
    }

    private void add(Form added) {
        form = added;
        subscriptions.add(added::close);
        getChildren().add(added);
    }

    private void watch(Subject subject, List<Region> remedies) {
        faults = new Faults(subject, this::lead, remedies);
        subscriptions.add(faults::close);
    }

    /** Ties a text control to a text of the pipeline, which is null while the control is empty. */
    private <T extends TextInputControl> T bound(
            T control,
            String key,
            Function<Pipeline, @Nullable String> read,
            BiFunction<Pipeline, @Nullable String, Pipeline> write) {
        control.setAccessibleText(TEXTS.text(key));
        subscriptions.add(document.pipelineProperty().subscribe(pipeline -> {
            String text = requireNonNullElse(read.apply(pipeline), "");
            if (!control.getText().equals(text)) {
                control.setUserData(text);
                control.setText(text);
                control.setUserData(null);
            }
        }));
        control.textProperty().subscribe((before, text) -> {
            if (control.getUserData() == null) {
                document.edit(control, pipeline -> write.apply(pipeline, text.isEmpty() ? null : text));
            }
        });
        return control;
    }

    private static Region row(Control control) {
        return Parts.styled(new VBox(Parts.label(control.getAccessibleText(), "caption"), control), "form-row");
    }
}
