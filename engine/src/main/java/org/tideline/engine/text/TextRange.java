package org.tideline.engine.text;

/** The characters of a text from {@code start} up to, but not including, {@code end}, as {@code String} counts them. */
public record TextRange(int start, int end) {}
