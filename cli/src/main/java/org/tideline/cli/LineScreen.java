package org.tideline.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.StringJoiner;
import org.tideline.engine.time.TimeDisplay;

/** A line for each row as it comes, for people. A table would have to know its widest row beforehand. */
record LineScreen(TimeDisplay times, PrintWriter out) implements Screen {
    @Override
    public RowWriter open(Target target) {
        List<String> names = target.shape().schema().names();
        return (at, row) -> {
            StringJoiner line = new StringJoiner("  ").add(times.full(at)).add(target.node());
            if (target.shape().retracting()) {
                line.add(row.change().symbol());
            }
            for (int field = 0; field < names.size(); field++) {
                line.add(names.get(field) + "=" + times.value(row.get(field)));
            }
            out.println(Terminal.harmless(line.toString()));
        };
    }

    @Override
    public void printTo(Terminal terminal) {
        out.flush();
    }
}
