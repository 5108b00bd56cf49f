package org.tideline.engine.pipeline;

/** An output of a node: {@code id} for the main one, {@code id.name} for a side output. */
public record Port(String node, String name) {
    public static final String MAIN = "";

    /** The side output for rows that come too late. */
    public static final String LATE = "late";

    public static Port parse(String text) {
        int dot = text.indexOf('.');
        return dot < 0 ? new Port(text, MAIN) : new Port(text.substring(0, dot), text.substring(dot + 1));
    }

    public boolean isMain() {
        return name.isEmpty();
    }

    @Override
    public String toString() {
        return isMain() ? node : node + "." + name;
    }
}
