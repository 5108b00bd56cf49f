package org.tideline.simulator.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Texts;

/** Standard input, kept in a temporary file so that it can be read again as any file can. */
public final class StandardInput {
    /** For the window, which has none to offer. */
    public static final StandardInput NONE = new StandardInput(null);

    /** The path that stands for it. */
    public static final String PATH = "-";

    private static final Texts TEXTS = Texts.of(StandardInput.class);

    private final @Nullable InputStream in;
    private @Nullable Path copy;

    private StandardInput(@Nullable InputStream in) {
        this.in = in;
    }

    public static StandardInput of(InputStream in) {
        return new StandardInput(in);
    }

    /** The first call reads it to its end. */
    synchronized Path file() {
        if (in == null) {
            throw new PropertyException(FileParameters.PATH.path(), TEXTS.message("standardInput.none"));
        }
        if (copy == null) {
            // The folder goes when Java exits.
            Path file = new ScratchFolder().path().resolve("input");
            try {
                Files.copy(in, file);
            } catch (IOException e) {
                throw FileErrors.cannotWrite(file, e);
            }
            copy = file;
        }
        return copy;
    }
}
