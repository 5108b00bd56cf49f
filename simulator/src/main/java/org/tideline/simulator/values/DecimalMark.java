package org.tideline.simulator.values;

/** What stands before the fraction in a source's numbers. The other mark may group thousands. */
public enum DecimalMark {
    POINT,
    COMMA,
    /** Nothing has shown it yet: 1.234 has a fraction and 1,5 too, but 1,234 could be either. */
    LIKELY_POINT,
    /** Both have been seen, or neither in a kind of file that may have either: 1.234 is in doubt as well. */
    UNKNOWN
}
