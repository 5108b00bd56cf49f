package org.tideline.simulator.order;

/** An event or an invalid row, packed while it waits for its turn. */
@SuppressWarnings("ArrayRecordComponent")
record Entry(long arrival, byte[] bytes) {
    private static final int OVERHEAD_BYTES = 56;

    int memoryUsed() {
        return bytes.length + OVERHEAD_BYTES;
    }
}
