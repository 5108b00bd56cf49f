package org.tideline.cli;

/** What the command exits with. */
final class ExitStatus {
    static final int DONE = 0;

    /** Bad data, or I/O. */
    static final int FAILED = 1;

    /** A wrong call, or an invalid pipeline. */
    static final int REFUSED = 2;

    /** Nothing differed between two engines, but not all could be compared. */
    static final int NOT_COMPARED = 3;

    private ExitStatus() {}
}
