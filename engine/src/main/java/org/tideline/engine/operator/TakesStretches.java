package org.tideline.engine.operator;

/** An operator that can take many rows at once, which spares each its way through the job. It changes no result. */
public interface TakesStretches extends Operator {
    /** As of now. An operator that sends rows on gives that of its outputs. */
    Calm calm();

    /** Has the effect of {@link #onRow} for each, with the watermark and the clock as they were before the first. */
    void onStretch(int input, Stretch rows);
}
