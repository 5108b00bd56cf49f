package org.tideline.simulator.importing;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.tideline.simulator.run.PipelineFiles;

/** Tells a pipeline file from a file of events, when either may be JSON. */
public final class FileKinds {
    private static final int OPENING_BYTES = 1 << 16;
    private static final String NODES = "nodes";
    private static final Set<String> BEFORE_NODES = Set.of("format", "name", "description", "settings");

    private FileKinds() {}

    /** A SQL script is one. So is a broken or missing {@code .json}, so that its reader says what is wrong with it. */
    public static boolean isPipeline(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (name.endsWith(".jsonl") || name.endsWith(".ndjson")) {
            return false;
        }
        if (PipelineFiles.isScript(file) || !Files.isRegularFile(file)) {
            return true;
        }
        Set<String> members = new HashSet<>();
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser parser = new JsonFactory().createParser(bytes.readNBytes(OPENING_BYTES))) {
            if (parser.nextToken() == JsonToken.START_ARRAY) {
                return false;
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                members.add(parser.currentName());
                parser.nextToken();
                parser.skipChildren();
            }
        } catch (IOException endOfWhatReads) {
            // The names so far decide.
        }
        return members.contains(NODES) || (name.endsWith(".json") && BEFORE_NODES.containsAll(members));
    }
}
