package org.tideline.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.importing.FileKinds;
import org.tideline.simulator.run.PipelineFiles;
import org.tideline.ui.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code tideline open}. */
@Command(name = "open", resourceBundle = "org.tideline.cli.messages")
final class OpenCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(OpenCommand.class);

    @Parameters(arity = "0..1", paramLabel = "FILE", descriptionKey = "openFile")
    @Nullable
    Path file;

    @Override
    public Integer call() {
        if (file != null && FileKinds.isPipeline(file)) {
            Path named = file;
            // A slip in the name is better told here than by a window.
            Refusal.reading(() -> PipelineFiles.read(named, note -> {}));
        }
        String display = Objects.requireNonNullElse(System.getenv("DISPLAY"), "");
        if (System.getProperty("os.name").equals("Linux") && display.isEmpty()) {
            throw TEXTS.error("window.noDisplay");
        }
        try {
            Workbench.launch(file);
        } catch (RuntimeException e) {
            throw explained(e, display);
        }
        return ExitStatus.DONE;
    }

    /** JavaFX tells its failures to start apart only in their messages. */
    static RuntimeException explained(RuntimeException failure, String display) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String said = String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT);
            if (said.contains("unable to open display")) {
                return TEXTS.error("window.badDisplay", display);
            }
            if (said.contains("gtk") || cause instanceof UnsatisfiedLinkError) {
                return TEXTS.error("window.noGtk");
            }
        }
        return failure;
    }
}
