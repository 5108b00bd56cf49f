package org.tideline.simulator.flink;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Where a running Flink cluster has its REST endpoint. */
public record ClusterAddress(String host, int port) {
    private static final Pattern SPELLING = Pattern.compile("([\\w.-]+|\\[[\\p{XDigit}:]+]):([1-9]\\d{0,4})");
    private static final int LAST_PORT = 65_535;

    public static ClusterAddress parse(String text) {
        Matcher parts = SPELLING.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > LAST_PORT) {
            throw Texts.of(ClusterAddress.class).error("address.unreadable", Hints.excerpt(text));
        }
        return new ClusterAddress(parts.group(1), Integer.parseInt(parts.group(2)));
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
