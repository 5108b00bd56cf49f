package org.tideline.simulator.csv;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.values.DecimalMark;
import org.tideline.simulator.values.NumberReader;

/** Works out a table's decimal mark, from the numbers that can be read in only one way. */
final class DecimalMarks {
    private DecimalMarks() {}

    static DecimalMark guess(Collection<List<@Nullable Object>> columns, Dialect dialect) {
        int points = 0;
        int commas = 0;
        int doubtfulPoints = 0;
        NumberReader either = new NumberReader(DecimalMark.UNKNOWN);
        for (List<@Nullable Object> column : columns) {
            int[] counts = count(column, either);
            points += counts[0];
            commas += counts[1];
            doubtfulPoints += counts[2];
        }
        if (points > 0 && commas > 0 && !dialect.separator().equals(",")) {
            return DecimalMark.UNKNOWN;
        }
        // Where commas separate cells, a quoted 1,2 may be a list, and is too little to make 1.234 a thousand.
        if (commas > points && !(dialect.separator().equals(",") && doubtfulPoints > commas)) {
            return DecimalMark.COMMA;
        }
        if (points > 0) {
            return DecimalMark.POINT;
        }
        return dialect.separator().equals(";") ? DecimalMark.UNKNOWN : DecimalMark.LIKELY_POINT;
    }

    /** The cells with a decimal point, with a decimal comma, and with a point that may be either; none in text. */
    private static int[] count(List<@Nullable Object> column, NumberReader either) {
        int[] counts = new int[3];
        int texts = 0;
        int examined = Math.min(column.size(), 500);
        for (Object value : column.subList(0, examined)) {
            String cell = String.valueOf(value);
            boolean pointLast = cell.lastIndexOf('.') > cell.lastIndexOf(',');
            switch (either.read(cell)) {
                case DECIMAL -> counts[pointLast ? 0 : 1] += pointLast || cell.indexOf(',') >= 0 ? 1 : 0;
                case AMBIGUOUS -> counts[2] += pointLast ? 1 : 0;
                case OTHER -> texts++;
                default -> {}
            }
            if (texts > examined / 4) {
                return new int[3];
            }
        }
        return counts;
    }
}
