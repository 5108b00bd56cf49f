package org.tideline.simulator.live;

import java.util.Map;
import org.tideline.engine.source.Place;
import org.tideline.engine.text.Message;

/** Where a live source's input comes from. Making one opens nothing, and two that would read the same are equal. */
public interface Endpoint {
    /** A topic, an address or a file's name. */
    String name();

    /** What to call it in a message. */
    Message origin();

    /**
     * Connects and reads, on a thread of its own, until the input ends or the thread is interrupted. It opens each
     * partition with a mark before that one's records.
     *
     * @param after by partition, the place after which to go on; empty for a fresh start
     * @throws TidelineException if the input cannot be read, or not without a gap
     */
    void read(Map<Integer, Place> after, Receiver receiver) throws InterruptedException;
}
