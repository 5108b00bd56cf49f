package org.tideline.engine.source;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a source hold its times, and how they are spelled.
 *
 * @param eventTime the fields to join with a space; none for ingestion time
 * @param arrivalTime likewise; none if events arrive in file order
 * @param zone for times without an offset
 */
public record TimeFields(
        List<String> eventTime,
        @Nullable String eventTimeFormat,
        List<String> arrivalTime,
        @Nullable String arrivalTimeFormat,
        ZoneId zone) {}
