package org.tideline.simulator.csv;

import java.util.List;
import org.tideline.simulator.times.TypedTimes;
import org.tideline.simulator.values.DecimalMark;
import org.tideline.simulator.values.NumberReader;

/** Tells a cell that holds a number or a time, and so is no name, from one that holds other text. */
final class CellLook {
    private static final List<String> UNITS = List.of("ms", "s", "min");

    private final NumberReader numbers = new NumberReader(DecimalMark.UNKNOWN);

    /** 1 for a number or a time, -1 for other text, 0 for nothing. */
    int vote(String cell) {
        return switch (numbers.read(cell)) {
            case MISSING -> 0;
            case OTHER -> TypedTimes.looksLikeTime(cell) || isElapsed(cell) ? 1 : -1;
            default -> 1;
        };
    }

    private boolean isElapsed(String cell) {
        for (String unit : UNITS) {
            if (cell.endsWith(unit) && Character.isDigit(cell.charAt(0))) {
                return numbers.read(cell.substring(0, cell.length() - unit.length())) != NumberReader.Kind.OTHER;
            }
        }
        return false;
    }
}
