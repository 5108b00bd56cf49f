package org.tideline.simulator.order;

import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceRevised;

/** Takes the file to be in the order of arrival, as most are, and revises the source if it is not. */
public final class OrderCheck extends ForwardingReader {
    private final Runnable rememberDisorder;
    private long latest = Long.MIN_VALUE;

    public OrderCheck(EventReader reader, Runnable rememberDisorder) {
        super(reader);
        this.rememberDisorder = rememberDisorder;
    }

    @Override
    protected void inspect(EventBatch batch) {
        for (int index = 0; index < batch.size(); index++) {
            if (batch.arrivalTime(index) < latest) {
                rememberDisorder.run();
                throw new SourceRevised();
            }
            latest = batch.arrivalTime(index);
        }
    }
}
