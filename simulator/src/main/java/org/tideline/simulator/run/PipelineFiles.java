package org.tideline.simulator.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.sql.script.Script;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;

/** Reads either kind of file that describes a pipeline. */
public final class PipelineFiles {
    private PipelineFiles() {}

    public static boolean isScript(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".sql");
    }

    /** A SQL script if the name ends in {@code .sql}, in which case there may be notes on what it became. */
    public static Pipeline read(Path file, Consumer<Message> notes) {
        if (!isScript(file)) {
            return PipelineReader.read(file);
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            // One byte more than any script may have is enough to refuse it.
            Script script = Script.parse(StringUtils.removeStart(
                    new String(bytes.readNBytes(4 * Script.LONGEST + 1), UTF_8), '\uFEFF'));
            script.notes().forEach(notes);
            return script.pipeline();
        } catch (IOException e) {
            throw FileErrors.cannotRead(file, e);
        }
    }
}
