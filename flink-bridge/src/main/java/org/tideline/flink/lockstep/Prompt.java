package org.tideline.flink.lockstep;

import org.apache.flink.api.common.operators.ProcessingTimeService.ProcessingTimeCallback;

/** A callback that sends watermarks or idleness. On the replay clock it comes before the timers of its millisecond. */
@FunctionalInterface
public interface Prompt extends ProcessingTimeCallback {}
