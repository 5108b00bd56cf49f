package org.tideline.codegen.graph;

import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Something about a node that the exported code does not do as Tideline does. */
public record Remark(String node, Kind kind, Message text) {
    private static final Texts TEXTS = Texts.of(Remark.class);

    /** From the gravest to the slightest. */
    public enum Kind {
        /** The target cannot express the node, so nothing is exported. */
        REFUSED,
        /** A side output is missing, with all that follows it. */
        LEFT_OUT,
        /** The results can be others. */
        DIFFERS,
        /** The results are the same. */
        NOTE
    }

    /** With its kind, as beside the node itself. */
    public Message graded() {
        return TEXTS.message("kind." + kind.name(), text);
    }

    public Message located() {
        return TEXTS.message("located", Hints.excerpt(node), graded());
    }
}
