package org.tideline.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;

/** The command's two streams. Both are UTF-8, whatever the locale. */
final class Terminal {
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("\\p{Cc}");

    private final OutputStream bytesOut;
    private final PrintWriter out;
    private final PrintWriter err;

    Terminal(OutputStream standardOutput, OutputStream standardError) {
        bytesOut = standardOutput;
        out = new PrintWriter(standardOutput, false, StandardCharsets.UTF_8);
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
}
