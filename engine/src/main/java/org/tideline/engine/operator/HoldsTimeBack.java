package org.tideline.engine.operator;

/** An operator that has rows yet to send, which its input's watermark must not overtake. */
public interface HoldsTimeBack extends Operator {
    /** The operator raises the node's watermark itself, now or later; the final one at once. */
    void onInputWatermark(long watermark);

    /** The node is about to become idle, so that nodes downstream stop waiting for it. */
    void beforeIdleness();
}
