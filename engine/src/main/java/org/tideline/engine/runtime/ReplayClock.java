package org.tideline.engine.runtime;

/** Processing time. Arrivals and timers drive it, and it never goes back. */
final class ReplayClock {
    private long now = Long.MIN_VALUE;
    private long quietUntil = Long.MIN_VALUE;

    private boolean stopped;

    long now() {
        return now;
    }

    void advanceTo(long time) {
        now = Math.max(now, time);
    }

    /** No alarm or timer is due before this, so events up to it need not look for any. */
    long quietUntil() {
        return quietUntil;
    }

    void setQuietUntil(long time) {
        quietUntil = time;
    }

    void wakeAt(long time) {
        quietUntil = Math.min(quietUntil, time);
    }

    /** It is never quiet again, so that the job need not ask for each event whether it has stopped. */
    void stop() {
        stopped = true;
        quietUntil = Long.MIN_VALUE;
    }

    boolean isStopped() {
        return stopped;
    }
}
