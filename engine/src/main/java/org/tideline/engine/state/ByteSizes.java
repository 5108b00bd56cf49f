package org.tideline.engine.state;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Reads and spells amounts of memory and disk. */
public final class ByteSizes {
    private static final Texts TEXTS = Texts.of(ByteSizes.class);
    private static final List<String> UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB");
    private static final int BITS_PER_UNIT = 10;

    private ByteSizes() {}

    /** As in Flink's settings, {@code 5m}, {@code 5MB} and {@code 5MiB} are all 5 × 1024 × 1024 bytes. */
    public static long parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,6})?) *(?:([KMGT])I?)?B?")
                .matcher(text.strip().toUpperCase(Locale.ROOT));
        if (parts.matches()) {
            int unit = parts.group(2) == null ? 0 : 1 + "KMGT".indexOf(parts.group(2));
            double bytes = Math.scalb(Double.parseDouble(parts.group(1)), BITS_PER_UNIT * unit);
            if (bytes >= 1 && bytes < 0x1p50) {
                return (long) bytes;
            }
        }
        throw TEXTS.error("size.unreadable", Hints.excerpt(text));
    }

    /** To about three digits. */
    public static Message spell(long bytes) {
        int unit = Math.min(UNITS.size() - 1, (63 - Long.numberOfLeadingZeros(bytes | 1)) / BITS_PER_UNIT);
        double amount = Math.scalb((double) bytes, -BITS_PER_UNIT * unit);
        return TEXTS.message("size", amount < 100 ? amount : Math.rint(amount), UNITS.get(unit));
    }
}
