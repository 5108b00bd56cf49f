package org.tideline.simulator.chunks;

import java.io.Reader;

/** A source's text, from its start. A read that meets bytes which do not fit first hands out all before them. */
public abstract class TextStream extends Reader {
    /** How much to decode or encode in one call. The JDK's vector code takes over only after thousands of calls. */
    public static final int PIECE = 1 << 11;

    /** The share that has been read, from 0 to 1. */
    public abstract double progress();

    public static TextStream of(String text) {
        return new TextStream() {
            private int position;

            @Override
            public int read(char[] into, int offset, int most) {
                int count = Math.min(most, text.length() - position);
                text.getChars(position, position + count, into, offset);
                position += count;
                return count == 0 ? -1 : count;
            }

            @Override
            public double progress() {
                return text.isEmpty() ? 1 : (double) position / text.length();
            }

            @Override
            public void close() {}
        };
    }
}
