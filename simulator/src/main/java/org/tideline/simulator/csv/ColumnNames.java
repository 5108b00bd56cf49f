package org.tideline.simulator.csv;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;

/** Names a table's columns, from its header and from what the pipeline declares. */
final class ColumnNames {
    private static final Texts TEXTS = Texts.of(ColumnNames.class);

    private ColumnNames() {}

    /** Declared names pick columns of the header; if they are not its names, they replace all of them in order. */
    static List<String> of(@Nullable TableRow header, int width, List<String> declared) {
        List<String> names = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int column = 0; column < width; column++) {
            String given = header == null ? "" : header.cell(column).strip();
            String stem = given.isEmpty() ? "c" + (column + 1) : given;
            String name = stem;
            for (int copy = 2; !taken.add(name); copy++) {
                name = stem + "_" + copy;
            }
            names.add(name);
        }
        List<String> loose = names.stream().map(Field::loose).toList();
        List<String> strangers = declared.stream()
                .filter(name -> !loose.contains(Field.loose(name)))
                .toList();
        if (strangers.isEmpty()) {
            declared.stream()
                    .filter(name -> !names.contains(name))
                    .forEach(name -> names.set(loose.indexOf(Field.loose(name)), name));
            return names;
        }
        if (declared.size() == width && !movesAName(declared, loose)) {
            return declared;
        }
        throw new PropertyException(
                DeclaredColumns.PARAMETER.path(),
                header == null
                        ? TEXTS.message("columns.wrongCount", declared.size(), width)
                        : TEXTS.message(
                                "columns.unknown",
                                Hints.excerpt(strangers.get(0)),
                                Hints.nearest(strangers.get(0), names)));
    }

    /** Then one name is misspelt, and naming by position would swap columns. */
    private static boolean movesAName(List<String> declared, List<String> loose) {
        for (int column = 0; column < declared.size(); column++) {
            int found = loose.indexOf(Field.loose(declared.get(column)));
            if (found >= 0 && found != column) {
                return true;
            }
        }
        return false;
    }
}
