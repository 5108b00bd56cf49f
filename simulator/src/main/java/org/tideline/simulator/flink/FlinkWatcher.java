package org.tideline.simulator.flink;

import org.tideline.engine.text.Message;

/** Told how a run on Flink is getting on, on the thread that waits for it. */
public interface FlinkWatcher {
    void onNotice(Message notice);

    /** The share of the events that Flink has read, from 0 to 1. */
    void onProgress(double share);
}
