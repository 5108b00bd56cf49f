package org.tideline.engine.data;

import java.util.Arrays;

/** What a row does to the table that its stream adds up to. */
public enum Change {
    INSERT("+I"),
    UPDATE_BEFORE("-U"),
    UPDATE_AFTER("+U"),
    DELETE("-D");

    private final String symbol;

    Change(String symbol) {
        this.symbol = symbol;
    }

    public static Change ofSymbol(String symbol) {
        return Arrays.stream(values())
                .filter(change -> change.symbol.equals(symbol))
                .findFirst()
                .orElseThrow();
    }

    public String symbol() {
        return symbol;
    }

    public boolean isRetraction() {
        return this == UPDATE_BEFORE || this == DELETE;
    }
}
