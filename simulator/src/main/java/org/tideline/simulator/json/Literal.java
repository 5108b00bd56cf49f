package org.tideline.simulator.json;

import java.util.Arrays;
import org.tideline.simulator.values.Cells;
import org.tideline.simulator.values.Octets;

/** A text that is expected at some place of a line. */
final class Literal {
    private final char[] text;

    /** Its first and last eight characters. Where that is all of it, and ASCII, nothing else need be compared. */
    private final long head;

    private final long tail;
    private final boolean outlined;

    Literal(char[] text) {
        this.text = text;
        head = Octets.of(text, 0, Math.min(Long.BYTES, text.length));
        tail = text.length > Long.BYTES ? Octets.of(text, text.length - Long.BYTES, Long.BYTES) : 0;
        outlined = text.length <= 2 * Long.BYTES && Octets.isAscii(head | tail);
    }

    int length() {
        return text.length;
    }

    boolean standsAt(Cells cells, int from) {
        int to = from + text.length;
        if (to >= cells.chars().length) {
            return false;
        }
        if (!outlined) {
            return Arrays.equals(text, 0, text.length, cells.chars(), from, to);
        }
        Octets octets = cells.octets();
        return text.length <= Long.BYTES
                ? octets.at(from, text.length) == head
                : octets.at(from, Long.BYTES) == head && octets.at(to - Long.BYTES, Long.BYTES) == tail;
    }
}
