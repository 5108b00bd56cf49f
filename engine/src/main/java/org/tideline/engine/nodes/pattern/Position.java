package org.tideline.engine.nodes.pattern;

/**
 * How far a partial match has come. All at one position react to a row alike.
 *
 * @param taken the rows that it has of this step, counted only up to the number that the step needs
 * @param interrupted whether a loop has let a row pass, so that it must take another before it can end
 */
record Position(int step, int taken, boolean interrupted) implements Comparable<Position> {
    static final Position START = new Position(0, 0, false);

    @Override
    public int compareTo(Position other) {
        if (step != other.step) {
            return Integer.compare(step, other.step);
        }
        return taken != other.taken
                ? Integer.compare(taken, other.taken)
                : Boolean.compare(interrupted, other.interrupted);
    }
}
