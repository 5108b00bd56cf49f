package org.tideline.codegen.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** What one exported file holds. */
@FunctionalInterface
public interface Content {
    void writeTo(OutputStream out) throws IOException;

    static Content of(String text) {
        return out -> out.write(text.getBytes(UTF_8));
    }
}
