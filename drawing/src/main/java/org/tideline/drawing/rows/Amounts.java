package org.tideline.drawing.rows;

import java.text.NumberFormat;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Round numbers along an axis, and numbers in few letters. */
final class Amounts {
    private Amounts() {}

    /** At most about this many, from one that is not above {@code least} to one that is not below {@code most}. */
    static double[] ticks(double least, double most, double count, boolean whole) {
        double rough = Math.max(
                whole ? 1 : Double.MIN_NORMAL, (most > least ? most / 2 - least / 2 : 0.5) / Math.max(1, count) * 2);
        double unit = Math.pow(10, Math.floor(Math.log10(rough)));
        double every = unit
                * DoubleStream.of(1, 2, 5)
                        .filter(round -> round * unit >= rough)
                        .findFirst()
                        .orElse(10);
        double first = Math.floor(least / every);
        int gaps = (int) Math.max(1, Math.min(100, Math.ceil(most / every) - first));
        return IntStream.rangeClosed(0, gaps)
                .mapToDouble(index -> (first + index) * every + 0.0)
                .toArray();
    }

    static String spell(double amount) {
        double size = Math.abs(amount);
        if (size >= 1e15 || (size > 0 && size < 1e-4)) {
            return String.format(Locale.ROOT, "%.2e", amount);
        }
        NumberFormat format = NumberFormat.getNumberInstance();
        format.setMaximumFractionDigits(size < 1 ? 6 : 2);
        return format.format(amount);
    }
}
