package org.tideline.codegen.syntax;

import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;

/** A duration in the largest unit of which it is a whole number. */
public record Amount(long count, ChronoUnit unit) {
    public static Amount of(long millis) {
        return Stream.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES, ChronoUnit.SECONDS)
                .filter(unit -> millis != 0 && millis % unit.getDuration().toMillis() == 0)
                .findFirst()
                .map(unit -> new Amount(millis / unit.getDuration().toMillis(), unit))
                .orElse(new Amount(millis, ChronoUnit.MILLIS));
    }
}
