package org.tideline.engine.operator;

import java.util.List;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * What can be said of an operator type without a node.
 *
 * @param type the name in pipeline files; the bundle holds {@code <type>.title} and {@code <type>.about}
 * @param ports the outputs, with {@link Port#MAIN} first if there is one
 * @param presets its entries on the palette
 */
public record Description(
        String type,
        Texts texts,
        Category category,
        Inputs inputs,
        List<String> ports,
        List<Parameter<?>> parameters,
        List<Preset> presets) {

    /** How many inputs a node takes. */
    public record Inputs(int least, int most) {
        public static final Inputs NONE = new Inputs(0, 0);
        public static final Inputs ONE = new Inputs(1, 1);

        /** Two inputs with different parts to play, whose watermarks combine as in Flink's two-input operators. */
        public static final Inputs TWO = new Inputs(2, 2);

        public static final Inputs SEVERAL = new Inputs(2, Integer.MAX_VALUE);

        /** In place of a record's equals, which is linked at run time, as a short run would feel. */
        public boolean isTwo() {
            return least == 2 && most == 2;
        }
    }

    public Message title() {
        return texts.message(type + ".title");
    }

    public Message about() {
        return texts.message(type + ".about");
    }
}
