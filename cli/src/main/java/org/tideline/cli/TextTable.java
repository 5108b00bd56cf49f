package org.tideline.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Help.Ansi;

/** Columns of text, lined up for a terminal, in which a Chinese character takes two places. */
final class TextTable {
    private static final String GUTTER = "  ";

    /** One long value should not push the rest of every line out of sight. */
    private static final int WIDEST_PADDING = 48;

    private final List<String> headings = new ArrayList<>();
    private final BitSet alignedRight = new BitSet();
    private final List<List<String>> rows = new ArrayList<>();

    void addColumn(String heading, boolean alignRight) {
        alignedRight.set(headings.size(), alignRight);
        headings.add(Terminal.harmless(heading));
    }

    void addRow(List<String> cells) {
        rows.add(cells.stream().map(Terminal::harmless).toList());
    }

    void printTo(PrintWriter out) {
        int[] widths = headings.stream().mapToInt(TextTable::width).toArray();
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], Math.min(WIDEST_PADDING, width(row.get(column)))));
        }
        out.println(line(headings, widths));
        out.println(line(Arrays.stream(widths).mapToObj("─"::repeat).toList(), widths));
        rows.forEach(row -> out.println(line(row, widths)));
    }

    private String line(List<String> cells, int[] widths) {
        StringJoiner line = new StringJoiner(GUTTER);
        for (int column = 0; column < widths.length; column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(Math.max(0, widths[column] - width(cell)));
            line.add(alignedRight.get(column) ? padding + cell : cell + padding);
        }
        return line.toString().stripTrailing();
    }

    private static int width(String text) {
        // Without its at signs, no text reads as picocli's colour markup.
        return Ansi.OFF.text(text.replace('@', ' ')).getCJKAdjustedLength();
    }
}
