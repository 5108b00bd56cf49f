package org.tideline.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** The command's two streams. Both are UTF-8, whatever the locale. */
final class Terminal {
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("\\p{Cc}");

    private final WatchedOutput bytesOut;
    private final PrintWriter out;
    private final PrintWriter err;

    Terminal(OutputStream standardOutput, OutputStream standardError) {
        bytesOut = new WatchedOutput(standardOutput);
        out = new PrintWriter(bytesOut, false, StandardCharsets.UTF_8);
        err = new PrintWriter(standardError, true, StandardCharsets.UTF_8);
    }

    /** Users' text as one line that cannot steer the terminal. */
    static String harmless(String text) {
        return CONTROL_CHARACTER.matcher(text).replaceAll(control -> switch (control.group()) {
            case "\n" -> "\\\\n";
            case "\r" -> "\\\\r";
            case "\t" -> "\\\\t";
            default -> String.format("\\\\u%04x", (int) control.group().charAt(0));
        });
    }

    OutputStream bytesOut() {
        return bytesOut;
    }

    /** Why not all was printed. A reader that has had enough, as {@code head} has, is no fault. */
    Optional<DataException> lostOutput() {
        out.flush();
        return Optional.ofNullable(bytesOut.failure)
                .map(IOException::getMessage)
                .filter(cause -> !cause.toLowerCase(Locale.ROOT).contains("pipe"))
                .map(cause -> new DataException(Texts.of(Terminal.class).message("failure.print", cause)));
    }

    /** Whether standard output takes no more. */
    boolean isCutOff() {
        return bytesOut.failure != null;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** Prints a line of the command's result. */
    void show(Message message) {
        out.println(harmless(message.text()));
    }

    /** Prints the command's result as one line. */
    void showJson(PropertyTree object) {
        try (JsonGenerator json = new JsonFactory()
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .createGenerator(out)) {
            Json.write(json, object.members());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
    }

    /** Prints a line beside the result: a summary, a warning or an error. */
    void tell(Message message) {
        out.flush();
        err.println(harmless(message.text()));
    }

    /** Keeps the first failure to write, which a PrintWriter would swallow. */
    private static final class WatchedOutput extends FilterOutputStream {
        @Nullable
        IOException failure;

        WatchedOutput(OutputStream stream) {
            super(stream);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                if (failure == null) {
                    out.write(bytes, offset, length);
                }
            } catch (IOException e) {
                failure = e;
            }
        }
    }
}
