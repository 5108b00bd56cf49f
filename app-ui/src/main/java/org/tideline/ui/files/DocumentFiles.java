package org.tideline.ui.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.importing.FileKinds;
import org.tideline.simulator.lesson.Lesson;
import org.tideline.simulator.run.PipelineFiles;
import org.tideline.ui.document.Document;
import org.tideline.ui.graph.FilePaths;

/**
 * New, open and save, none of which loses work without asking.
 *
 * @param eventFiles takes a file that is opened and is no pipeline
 * @param news takes what there is to say about a script that was opened
 * @param mayDropInput asks about live input, which would go with the document
 */
public record DocumentFiles(
        Document document,
        Questions questions,
        UserSettings settings,
        Consumer<Path> eventFiles,
        Consumer<String> news,
        BooleanSupplier mayDropInput) {
    private static final Texts TEXTS = Texts.of(DocumentFiles.class);

    /** What to call the document. */
    public String name() {
        return nameOf(document.pipeline(), document.fileProperty().get());
    }

    /** Starts with a pipeline that has no file, and says whether the user let it. */
    public boolean begin(Pipeline pipeline) {
        boolean allowed = mayLeave();
        if (allowed) {
            document.open(pipeline, null);
        }
        return allowed;
    }

    /** Makes the pipeline that is on trial a new document, without its lesson. */
    public void keepTrial() {
        Pipeline trial = document.pipeline().withLesson(PropertyTree.EMPTY);
        Path from = document.folder();
        if (begin(Pipeline.EMPTY)) {
            document.replace(new FilePaths(document.simulator().catalogue())
                    .moved(trial, from, document.folder(), kind -> !kind.written()));
        }
    }

    public void open() {
        questions.fileToOpen(document.folder()).ifPresent(this::open);
    }

    public void open(Path file) {
        if (!FileKinds.isPipeline(file)) {
            eventFiles.accept(file);
        } else if (mayLeave()) {
            attempt(() -> {
                Path absolute = file.toAbsolutePath().normalize();
                if (PipelineFiles.isScript(absolute)) {
                    openScript(absolute);
                } else {
                    document.open(PipelineReader.read(absolute), absolute);
                }
                settings.addRecent(absolute);
            });
        }
    }

    /** Says whether the work is now in its file. A file that holds it already is not touched. */
    public boolean save() {
        Path file = document.fileProperty().get();
        if (file == null) {
            return saveAs();
        }
        if (holds(file, document.content())) {
            document.savedAs(file);
            return true;
        }
        boolean changedOutside = Files.exists(file) && !holds(file, document.lastSaved());
        return (!changedOutside || questions.overwrite(TEXTS.message("overwrite.changed", file.toString())))
                && write(file);
    }

    public boolean saveAs() {
        Path file = document.fileProperty().get();
        Path suggested =
                file != null ? file : document.folder().resolve(name().replaceAll("[^\\p{L}\\p{N}]+", "-") + ".json");
        return questions.fileToSave(suggested).filter(this::writeChosen).isPresent();
    }

    /** Asks about unsaved work, and says whether the document may be closed. */
    public boolean mayLeave() {
        if (!mayDropInput.getAsBoolean()) {
            return false;
        }
        if (!document.modifiedProperty().get()) {
            return true;
        }
        return switch (questions.saveChanges(name())) {
            case KEEP -> save();
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }

    /** Offers what crashes left behind, until one draft is taken. */
    public void offerDrafts(Recovery recovery) {
        for (Recovery.Draft draft : recovery.orphans()) {
            Questions.Answer answer = questions.recover(nameOf(draft.pipeline(), draft.file()));
            if (answer == Questions.Answer.CANCEL) {
                return;
            }
            if (answer == Questions.Answer.KEEP) {
                restore(draft);
                recovery.flush();
                recovery.discard(draft.stored());
                return;
            }
            recovery.discard(draft.stored());
        }
    }

    /** The document gets no file, since saving would write JSON over the script. */
    private void openScript(Path script) {
        List<String> notes = new ArrayList<>();
        Pipeline pipeline = PipelineFiles.read(script, note -> notes.add(note.text()));
        String name = String.valueOf(script.getFileName());
        document.open(
                new FilePaths(document.simulator().catalogue())
                        .absolute(pipeline, requireNonNull(script.getParent()))
                        .withName(requireNonNullElse(pipeline.name(), name.substring(0, name.lastIndexOf('.')))),
                null);
        notes.add(0, TEXTS.text("script.opened", name));
        news.accept(String.join("\n", notes));
    }

    /** Undo leads back to what the file holds. */
    private void restore(Recovery.Draft draft) {
        Path file = draft.file();
        document.open(file == null ? Pipeline.EMPTY : onDisk(file).orElse(Pipeline.EMPTY), file);
        document.replace(new FilePaths(document.simulator().catalogue())
                .moved(draft.pipeline(), draft.folder(), document.folder(), kind -> !kind.written()));
    }

    /** Not every platform's dialog adds the extension, and none has then asked about the file that has it. */
    private boolean writeChosen(Path chosen) {
        if (String.valueOf(chosen.getFileName()).contains(".")) {
            return write(chosen);
        }
        Path file = chosen.resolveSibling(chosen.getFileName() + ".json");
        return (!Files.exists(file) || questions.overwrite(TEXTS.message("overwrite.exists", file.toString())))
                && write(file);
    }

    private boolean write(Path file) {
        return attempt(() -> {
            PipelineWriter.write(document.pipelineFor(file), file);
            document.savedAs(file);
            settings.addRecent(file);
        });
    }

    private boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (TidelineException e) {
            questions.tell(e.message());
            return false;
        }
    }

    private static boolean holds(Path file, Pipeline pipeline) {
        return onDisk(file).map(PipelineWriter::toText).equals(Optional.of(PipelineWriter.toText(pipeline)));
    }

    private static Optional<Pipeline> onDisk(Path file) {
        try {
            return Optional.of(PipelineReader.read(file));
        } catch (TidelineException unreadable) {
            return Optional.empty();
        }
    }

    /** What to call a pipeline, which has no file if {@code file} is null. */
    public static String nameOf(Pipeline pipeline, @Nullable Path file) {
        return file != null
                ? String.valueOf(file.getFileName())
                : Lesson.titleOf(pipeline).orElse(requireNonNullElse(pipeline.name(), TEXTS.text("untitled")));
    }
}
