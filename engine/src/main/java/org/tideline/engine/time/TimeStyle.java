package org.tideline.engine.time;

/** How times were given, and so how they are shown. Later styles can show all that earlier ones can. */
public enum TimeStyle {
    /** From zero, such as {@code 5.5s}. */
    ELAPSED,
    /** Without a date, such as {@code 12:00:05}: that time on 1970-01-01 in the pipeline's zone. */
    TIME_OF_DAY,
    DATE_TIME
}
