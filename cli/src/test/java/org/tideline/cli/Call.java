package org.tideline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PropertyTree;

/** One finished call of the command, made in this process. */
record Call(int status, String out, String err) {
    static Call of(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Tideline.execute(
                out, err, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Call(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The lines that {@code --json} printed. */
    List<PropertyTree> jsonLines() {
        return out.lines().map(PipelineReader::parseValue).map(PropertyTree::of).toList();
    }
}
