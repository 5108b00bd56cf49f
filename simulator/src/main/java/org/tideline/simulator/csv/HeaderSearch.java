package org.tideline.simulator.csv;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tideline.engine.data.Field;
import org.tideline.simulator.values.Types;

/** Works out where a table begins below any title, and whether its first row is a header. */
final class HeaderSearch {
    static final int ROWS_EXAMINED = 60;

    /** The index of the table's first row, and whether that is its header. */
    record Start(int row, boolean header) {}

    private final List<TableRow> rows;
    private final int width;
    private final boolean spaced;
    private final CellLook look = new CellLook();

    /** The columns that mostly hold numbers or times, in which a name stands out. */
    private final BitSet typed = new BitSet();

    HeaderSearch(List<TableRow> all, Dialect dialect) {
        rows = all.subList(0, Math.min(all.size(), ROWS_EXAMINED));
        spaced = dialect.isSpaced();
        List<TableRow> body = rows.subList(rows.size() / 2, rows.size());
        width = TableRow.usualWidth(body);
        for (int column = 0; column < Math.min(width, Types.MOST_FIELDS); column++) {
            int lead = 0;
            for (TableRow row : body) {
                lead += look.vote(row.cell(column));
            }
            typed.set(column, lead > 0);
        }
    }

    Start find(CsvOptions options) {
        Boolean header = options.header();
        boolean noTitle = options.skipLines() != null;
        int named = Boolean.FALSE.equals(header) ? -1 : firstRowNaming(options);
        if (named >= 0 && (named == 0 || !noTitle)) {
            return new Start(named, true);
        }
        int data = firstDataRow();
        if (noTitle) {
            return new Start(0, header != null ? header : data > 0 || (data < 0 && looksLikeNames(0)));
        }
        int fullest = fullestRowAbove(data < 0 ? rows.size() : data);
        if (data < 0) {
            return new Start(Math.max(0, fullest), header != null ? header : looksLikeNames(Math.max(0, fullest)));
        }
        if (fullest >= 0) {
            return new Start(fullest, !Boolean.FALSE.equals(header));
        }
        return new Start(endOfTitle(data), Boolean.TRUE.equals(header));
    }

    /** Of the rows that hold a name from the pipeline, the first that is as full as a header. */
    private int firstRowNaming(CsvOptions options) {
        Set<String> names = new HashSet<>();
        options.columns().forEach(name -> names.add(Field.loose(name)));
        options.fieldsNamed().forEach(name -> names.add(Field.loose(name)));
        names.removeIf(name -> name.length() > 1 && name.charAt(0) == 'c' && Character.isDigit(name.charAt(1)));
        for (int index = 0; index < rows.size(); index++) {
            TableRow row = rows.get(index);
            boolean mayBeHeader = spaced ? index == 0 : row.countFilled() * 2 >= width;
            for (int column = 0; mayBeHeader && column < row.width(); column++) {
                if (names.contains(Field.loose(row.cell(column))) && (typed.get(column) || !isData(row))) {
                    return typed.isEmpty() && index > fullestRowAbove(rows.size()) ? -1 : index;
                }
            }
        }
        return -1;
    }

    private int firstDataRow() {
        for (int index = endOfNotes(); index < rows.size(); index++) {
            if (isData(rows.get(index))) {
                return index;
            }
        }
        return -1;
    }

    /** Notes such as "Exported,2026-03-14" look like data, but a full row of names follows them. */
    private int endOfNotes() {
        int index = 0;
        while (index < rows.size() - 1 && rows.get(index).countFilled() <= 2) {
            index++;
        }
        TableRow next = rows.get(index);
        return (!spaced && width > 2 && next.countFilled() >= width && !hasValue(next)) ? index : 0;
    }

    private boolean isData(TableRow row) {
        int fitting = 0;
        int lead = 0;
        for (int column = typed.nextSetBit(0); column >= 0; column = typed.nextSetBit(column + 1)) {
            int vote = look.vote(row.cell(column));
            fitting += vote > 0 ? 1 : 0;
            lead += vote;
        }
        return fitting > 0 && lead >= 0 && (spaced || row.width() >= width);
    }

    /** -1 if no row fills enough cells to be more than a title. */
    private int fullestRowAbove(int end) {
        int fullest = -1;
        int most = spaced ? width - 1 : width == 1 ? 0 : Math.max(1, (width - 1) / 2);
        for (int index = 0; index < end; index++) {
            TableRow row = rows.get(index);
            // A table with an index column leaves its first name blank.
            int filled = row.countFilled() + (row.width() == 2 && row.cell(0).isBlank() ? 1 : 0);
            if (Math.min(filled, width) > most && !(spaced && filled > width) && !hasValue(row)) {
                fullest = index;
                most = Math.min(filled, width);
            }
        }
        return fullest;
    }

    /** A row that holds a value is a damaged record, which must be reported and not passed over. */
    private int endOfTitle(int data) {
        int index = 0;
        while (index < data && !hasValue(rows.get(index))) {
            index++;
        }
        return index;
    }

    private boolean hasValue(TableRow row) {
        return typed.stream().anyMatch(column -> look.vote(row.cell(column)) > 0);
    }

    /** Where all is text: names differ from each other, and from the values below them. */
    private boolean looksLikeNames(int index) {
        List<String> names = rows.get(index).cells();
        for (TableRow row : rows.subList(index + 1, rows.size())) {
            for (int column = 0; column < names.size(); column++) {
                if (!names.get(column).isBlank() && names.get(column).equals(row.cell(column))) {
                    return false;
                }
            }
        }
        return true;
    }
}
