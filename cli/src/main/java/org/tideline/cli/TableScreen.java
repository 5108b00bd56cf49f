package org.tideline.cli;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;

/** A table for each sink, for people. */
final class TableScreen implements Screen {
    private static final Texts TEXTS = Texts.of(TableScreen.class);
    private static final int MOST_ROWS_SHOWN = 2000;

    private final TimeDisplay times;
    private final List<SinkRows> sinks = new ArrayList<>();

    TableScreen(TimeDisplay times) {
        this.times = times;
    }

    @Override
    public RowWriter open(Target target) {
        SinkRows rows = new SinkRows(target);
        sinks.add(rows);
        return rows;
    }

    @Override
    public void printTo(Terminal terminal) {
        sinks.forEach(sink -> sink.printTo(terminal));
    }

    private final class SinkRows implements RowWriter {
        private final Target target;
        private final TextTable table = new TextTable();
        private long count;

        SinkRows(Target target) {
            this.target = target;
            table.addColumn(TEXTS.text("table.at"), true);
            if (target.shape().retracting()) {
                table.addColumn(CHANGE_FIELD, false);
            }
            for (Field field : target.shape().schema().fields()) {
                table.addColumn(field.name(), field.type().isWord());
            }
        }

        @Override
        public void write(long at, Row row) {
            if (++count <= MOST_ROWS_SHOWN) {
                List<String> cells = new ArrayList<>(List.of(at == Row.NO_TIME ? "" : times.full(at)));
                if (target.shape().retracting()) {
                    cells.add(row.change().symbol());
                }
                row.values().forEach(value -> cells.add(times.value(value)));
                table.addRow(cells);
            }
        }

        void printTo(Terminal terminal) {
            terminal.show(TEXTS.message("table.title", target.node(), count));
            if (count > 0) {
                table.printTo(terminal.out());
            }
            if (count > MOST_ROWS_SHOWN) {
                terminal.show(TEXTS.message("table.more", count - MOST_ROWS_SHOWN));
            }
            terminal.out().println();
        }
    }
}
