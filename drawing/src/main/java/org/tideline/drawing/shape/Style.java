package org.tideline.drawing.shape;

import org.jspecify.annotations.Nullable;

/** How a shape is filled and outlined; null for not at all. */
public record Style(@Nullable Ink fill, @Nullable Ink stroke, double width, boolean dashed) {
    public Style outlined(Ink ink, double lineWidth) {
        return new Style(fill, ink, lineWidth, dashed);
    }

    public Style withDashes() {
        return new Style(fill, stroke, width, true);
    }
}
