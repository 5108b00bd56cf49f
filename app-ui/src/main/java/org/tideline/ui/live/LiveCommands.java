package org.tideline.ui.live;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableValue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.kafka.KafkaSinkType;
import org.tideline.simulator.kafka.Topic;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.live.LiveType;
import org.tideline.simulator.tape.HeldTape;
import org.tideline.simulator.tape.TapeWriter;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.Questions;
import org.tideline.ui.graph.FilePaths;

/** What the user can do with live sources and Kafka sinks. */
public final class LiveCommands {
    private static final Texts TEXTS = Texts.of(LiveCommands.class);

    final Command connect;
    final Command runForReal;
    final Command disconnect;
    final Command save;
    final Command forget;
    final Command keepFields;

    /** Whether the pipeline has anything to connect to. */
    final ObservableValue<Boolean> relevant;

    private final LiveControl control;
    private final Document document;
    private final Questions questions;
    private final Notices notices;

    public LiveCommands(LiveControl control, Document document, Questions questions, Notices notices) {
        this.control = control;
        this.document = document;
        this.questions = questions;
        this.notices = notices;
        BooleanBinding idle = control.connectedProperty().not();
        BooleanBinding holding = Bindings.createBooleanBinding(
                () -> control.sessionProperty().get() != null
                        && control.newsProperty().get().records() > 0,
                control.sessionProperty(),
                control.newsProperty());
        BooleanBinding live = ofPlan(this::hasLiveSource);
        BooleanBinding connecting = live.or(ofPlan(plan -> !topicsOf(plan).isEmpty()));
        relevant = connecting.or(control.connectedProperty());
        connect = Command.of(TEXTS.text("command.connect"), "Shortcut+E", this::connect)
                .when(idle.and(live));
        runForReal = Command.of(TEXTS.text("command.runForReal"), "", this::runForReal)
                .when(idle.and(connecting).and(ofPlan(plan -> !targetsOf(plan).isEmpty())));
        disconnect = Command.of(TEXTS.text("command.disconnect"), "Shortcut+Shift+E", control::disconnect)
                .when(control.connectedProperty());
        save = Command.of(TEXTS.text("command.save"), "", this::save).when(holding);
        forget = Command.of(TEXTS.text("command.forget"), "", control::forget)
                .when(idle.and(control.sessionProperty().isNotNull()));
        keepFields = Command.of(TEXTS.text("command.keepFields"), "", this::keepFields)
                .when(holding.and(ofPlan(plan -> !KeptFields.wanting(plan).isEmpty())));
    }

    /** For the Run menu. */
    public List<Command> all() {
        return List.of(connect, runForReal, disconnect, save, keepFields, forget);
    }

    /** Asks, if anything has been received that is in no file. */
    public boolean mayDrop() {
        Session session = control.sessionProperty().get();
        long unsaved = session == null ? 0 : session.unsavedRecords();
        return unsaved == 0 || questions.discard(TEXTS.message("unsaved", unsaved));
    }

    private BooleanBinding ofPlan(Predicate<Plan> test) {
        return Bindings.createBooleanBinding(
                () -> test.test(document.planProperty().get()), document.planProperty());
    }

    private boolean hasLiveSource(Plan plan) {
        return plan.pipeline().nodes().stream()
                .anyMatch(node -> LiveType.connects(node, document.simulator().catalogue()));
    }

    private Collection<Topic> topicsOf(Plan plan) {
        return KafkaSinkType.topicsOf(plan, document.folder()).values();
    }

    private List<String> targetsOf(Plan plan) {
        List<String> targets = new ArrayList<>();
        topicsOf(plan).forEach(topic -> targets.add(TEXTS.text("target.topic", topic.name(), topic.servers())));
        new FilePaths(document.simulator().catalogue())
                .written(plan.pipeline(), document.folder())
                .forEach(file -> targets.add(TEXTS.text("target.file", file.toString())));
        return targets;
    }

    private void connect() {
        if (mayDrop()) {
            control.connect(Session::listen);
        }
    }

    private void runForReal() {
        Plan plan = document.planProperty().get();
        Path folder = document.folder();
        if (mayDrop() && questions.write(TEXTS.message("targets", String.join("\n", targetsOf(plan))))) {
            control.connect(endpoints -> Session.runForReal(endpoints, plan.pipeline(), folder));
        }
    }

    private void keepFields() {
        List<PlannedNode> sources = KeptFields.wanting(document.planProperty().get());
        document.edit(pipeline -> KeptFields.in(pipeline, sources));
    }

    /** Each source's node is given its recording, so that the pipeline opens on it from now on. */
    private void save() {
        Session session = requireNonNull(control.sessionProperty().get());
        long records = session.records();
        Map<String, HeldTape> tapes = session.tapes();
        Map<String, Path> files = new LinkedHashMap<>();
        for (String source : tapes.keySet()) {
            Path suggested = document.folder().resolve(source + "-recording.jsonl");
            Optional<Path> file = questions.fileToExport(suggested, List.of(".jsonl"));
            if (file.isEmpty()) {
                return;
            }
            files.put(source, file.get());
        }
        Background.start("recording", () -> {
            try {
                files.forEach((source, file) -> {
                    String name =
                            requireNonNull(session.endpoints().get(source)).name();
                    try (TapeWriter writer = new TapeWriter(file, name, session.exampleOf(source))) {
                        requireNonNull(tapes.get(source)).rounds().forEach(writer);
                    }
                });
                Platform.runLater(() -> saved(session, records, files));
            } catch (TidelineException e) {
                Platform.runLater(() -> questions.tell(e.message()));
            }
        });
    }

    private void saved(Session session, long records, Map<String, Path> files) {
        session.noteSaved(records);
        boolean previewed = control.isShowing(session);
        if (previewed) {
            Object gesture = new Object();
            files.forEach((source, file) -> {
                String path = FilePaths.spelled(
                        file.startsWith(document.folder()) ? FilePaths.relative(file, document.folder()) : file);
                document.edit(
                        gesture,
                        pipeline -> pipeline.withNode(
                                source, node -> node.withProperty(LiveParameters.RECORDING.path(), path)));
            });
        }
        notices.show(TEXTS.text(
                previewed ? "saved" : "saved.aside",
                files.values().stream()
                        .map(file -> String.valueOf(file.getFileName()))
                        .collect(Collectors.joining(", "))));
    }
}
