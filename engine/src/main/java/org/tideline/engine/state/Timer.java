package org.tideline.engine.state;

/** A timer. Its order is the one in which timers fire, on every backend. */
public record Timer(long time, Object key, long namespace) implements Comparable<Timer> {
    @Override
    public int compareTo(Timer other) {
        if (time != other.time) {
            return Long.compare(time, other.time);
        }
        int byKey = Keys.compare(key, other.key);
        return byKey != 0 ? byKey : Long.compare(namespace, other.namespace);
    }

    // Written out because a record's own are linked at run time, which short runs would feel.
    @Override
    public boolean equals(Object other) {
        return other instanceof Timer that && time == that.time && namespace == that.namespace && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + Long.hashCode(31 * namespace + time);
    }

    public void write(StateOutput out) {
        out.writeOrderedLong(time);
        Keys.write(key, out);
        out.writeOrderedLong(namespace);
    }

    public static Timer read(StateInput in) {
        return new Timer(in.readOrderedLong(), Keys.read(in), in.readOrderedLong());
    }
}
