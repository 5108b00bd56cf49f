package org.tideline.engine.aggregate;

/** Hands out the places of an accumulator. */
final class Layout {
    private int words = Accumulator.ROW_COUNT + 1;
    private int objects;

    int newWord() {
        return words++;
    }

    int newObject() {
        return objects++;
    }

    int words() {
        return words;
    }

    int objects() {
        return objects;
    }
}
