package org.tideline.engine.data;

/** Scratch space for one value on its way from an expression to its user, so that numbers are never boxed. */
public final class Cell {
    /** The value, if its type {@linkplain Type#isWord() is a word}. */
    public long word;

    private Object object = "";

    /** The value of any other type. */
    public Object object() {
        return object;
    }

    public void setObject(Object value) {
        object = value;
    }

    public double asDouble() {
        return Double.longBitsToDouble(word);
    }

    public Object boxed(Type type) {
        return type.isWord() ? Words.box(type, word) : object;
    }

    public void setBoxed(Type type, Object value) {
        if (type.isWord()) {
            word = Words.unbox(type, value);
        } else {
            object = value;
        }
    }
}
