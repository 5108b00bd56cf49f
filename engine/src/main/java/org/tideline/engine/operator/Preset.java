package org.tideline.engine.operator;

import java.util.List;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * A palette entry: an operator with the properties that a new node starts with.
 *
 * @param name unique in the catalogue; the bundle holds {@code <name>.title} and {@code <name>.about}
 */
public record Preset(String name, Texts texts, PropertyTree properties) {
    /** The only entry of a type whose nodes start empty. */
    public static List<Preset> blank(String type, Texts texts) {
        return List.of(new Preset(type, texts, PropertyTree.EMPTY));
    }

    public Message title() {
        return texts.message(name + ".title");
    }

    public Message about() {
        return texts.message(name + ".about");
    }
}
