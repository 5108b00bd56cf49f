package org.tideline.ui.document;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.graph.FilePaths;
import org.tideline.ui.graph.Secrets;

/** The pipeline being edited. It belongs to the UI thread, and plans on a thread of its own. */
public final class Document {
    private final Simulator simulator;
    private final Executor uiThread;
    private final Executor planner = plannerThread();
    private final ReadOnlyObjectWrapper<Pipeline> pipeline = new ReadOnlyObjectWrapper<>(Pipeline.EMPTY);
    private final ReadOnlyObjectWrapper<@Nullable Path> file = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<Plan> plan = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<@Nullable String> selectedNode = new SimpleObjectProperty<>();
    private final ReadOnlyIntegerWrapper opened = new ReadOnlyIntegerWrapper();
    private final ReadOnlyBooleanWrapper modified = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private History history = new History();
    private @Nullable SetAside setAside;
    private Pipeline saved = Pipeline.EMPTY;
    private int plansAskedFor;

    /** What waits while another pipeline is on trial. */
    private record SetAside(Pipeline content, History history) {}

    public Document(Simulator simulator) {
        this(simulator, Platform::runLater);
    }

    /** Plans are handed over through {@code uiThread}, so that a document can do without JavaFX's toolkit. */
    public Document(Simulator simulator, Executor uiThread) {
        this.simulator = simulator;
        this.uiThread = uiThread;
        plan.set(simulator.plan(Pipeline.EMPTY, folder()));
    }

    public Simulator simulator() {
        return simulator;
    }

    public Pipeline pipeline() {
        return pipeline.get();
    }

    /** What saving would write: the pipeline, unless that is only on trial. */
    public Pipeline content() {
        return setAside == null ? pipeline() : setAside.content();
    }

    public ReadOnlyObjectProperty<Pipeline> pipelineProperty() {
        return pipeline.getReadOnlyProperty();
    }

    /** The newest plan. It follows an edit after a moment; {@link Plan#pipeline()} says which pipeline it is of. */
    public ReadOnlyObjectProperty<Plan> planProperty() {
        return plan.getReadOnlyProperty();
    }

    /** Null until the pipeline has been saved. */
    public ReadOnlyObjectProperty<@Nullable Path> fileProperty() {
        return file.getReadOnlyProperty();
    }

    /** What the pipeline's paths are relative to. */
    public Path folder() {
        return folderOf(file.get());
    }

    /** Plans variants of the pipeline, on any thread. */
    public Function<Pipeline, Plan> variantPlanner() {
        Path folder = folder();
        return variant -> simulator.plan(variant, folder);
    }

    public ObjectProperty<@Nullable String> selectedNodeProperty() {
        return selectedNode;
    }

    /** Counts the pipelines that were opened, begun or tried out. */
    public ReadOnlyIntegerProperty openedProperty() {
        return opened.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty modifiedProperty() {
        return modified.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canUndoProperty() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedoProperty() {
        return canRedo.getReadOnlyProperty();
    }

    /** Starts afresh with this pipeline, which has no file if {@code from} is null. */
    public void open(Pipeline content, @Nullable Path from) {
        selectedNode.set(null);
        history.clear();
        setAside = null;
        saved = content;
        file.set(from);
        show(content);
        opened.set(opened.get() + 1);
    }

    /** Shows another pipeline, as a lesson's step does. Neither it nor the edits to it are saved. */
    public void tryOut(Pipeline trial) {
        if (setAside == null) {
            setAside = new SetAside(pipeline(), history);
        }
        selectedNode.set(null);
        history = new History();
        show(trial);
        opened.set(opened.get() + 1);
    }

    public boolean isOnTrial() {
        return setAside != null;
    }

    /** Goes back to the content, if another pipeline was on trial. */
    public void endTrial() {
        SetAside waiting = setAside;
        if (waiting != null) {
            setAside = null;
            history = waiting.history();
            show(waiting.content());
        }
    }

    /** Takes over from a document that is no longer used, with its file and all that can be undone. */
    public void continueFrom(Document other) {
        history = other.history;
        setAside = other.setAside;
        saved = other.saved;
        file.set(other.file.get());
        show(other.pipeline());
        selectedNode.set(other.selectedNode.get());
    }

    /** Makes one step that can be undone. */
    public void edit(UnaryOperator<Pipeline> change) {
        edit(new Object(), change);
    }

    /** Edits that follow each other with an equal {@code gesture} are undone together. */
    public void edit(Object gesture, UnaryOperator<Pipeline> change) {
        Pipeline changed = change.apply(pipeline());
        if (!changed.equals(pipeline())) {
            history.record(pipeline(), gesture);
            show(changed);
        }
    }

    /** Makes one step that can be undone, to this pipeline. */
    public void replace(Pipeline changed) {
        edit(current -> changed);
    }

    /** The pipeline as it was opened or last saved. */
    public Pipeline lastSaved() {
        return saved;
    }

    /** The pipeline as that file would have to hold it, for its paths to lead where they do now. */
    public Pipeline pipelineFor(Path target) {
        return moveTo(target).apply(content());
    }

    /** Notes that {@link #pipelineFor} this file was written to it. */
    public void savedAs(Path target) {
        UnaryOperator<Pipeline> move = moveTo(target);
        history.rewrite(move);
        saved = move.apply(content());
        if (setAside != null) {
            setAside.history().rewrite(move);
            setAside = new SetAside(saved, setAside.history());
        }
        file.set(target);
        show(move.apply(pipeline()));
    }

    public void undo() {
        show(history.undo(pipeline()));
    }

    public void redo() {
        show(history.redo(pipeline()));
    }

    /** Plans again, for when a source has revised itself or its file has changed. */
    public void replan() {
        int request = ++plansAskedFor;
        Pipeline content = pipeline();
        Path folder = folder();
        planner.execute(() -> {
            Plan made = simulator.plan(content, folder);
            LooseEnds.readAllFields(made);
            uiThread.execute(() -> {
                if (request == plansAskedFor) {
                    plan.set(made);
                }
            });
        });
    }

    /** The outputs of a pipeline that never had a file go along with it, and its paths into the folder become relative. */
    private UnaryOperator<Pipeline> moveTo(Path target) {
        Path from = folder();
        boolean hadFile = file.get() != null;
        FilePaths paths = new FilePaths(simulator.catalogue());
        Path to = folderOf(target);
        return content -> hadFile
                ? paths.moved(content, from, to, kind -> true)
                : paths.within(paths.moved(content, from, to, kind -> !kind.written()), to);
    }

    private void show(Pipeline content) {
        pipeline.set(Secrets.removedFrom(content, simulator.catalogue()));
        String selected = selectedNode.get();
        if (selected != null && content.node(selected).isEmpty()) {
            selectedNode.set(null);
        }
        modified.set(!content().equals(saved));
        canUndo.set(history.canUndo());
        canRedo.set(history.canRedo());
        replan();
    }

    private static Path folderOf(@Nullable Path file) {
        return file == null
                ? Path.of("").toAbsolutePath()
                : requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    /** A request that is still waiting gives way to the next one. */
    private static Executor plannerThread() {
        return new ThreadPoolExecutor(
                0,
                1,
                10,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(1),
                Background.named("planner"),
                new ThreadPoolExecutor.DiscardOldestPolicy());
    }
}
