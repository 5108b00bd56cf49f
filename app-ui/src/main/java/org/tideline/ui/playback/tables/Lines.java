package org.tideline.ui.playback.tables;

import java.util.List;
import java.util.Objects;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableListBase;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.recording.columns.Range;

/** The lines of a table, as numbers. A million come or go in one change that looks at none of them. */
final class Lines extends ObservableListBase<Lines.Line> {
    private int size;
    private int edition;

    /** Lines of different editions differ, so that their cells are filled again. */
    record Line(int index, int edition) {}

    void resize(int wanted) {
        int before = size;
        size = wanted;
        if (wanted != before) {
            announce(Math.min(before, wanted), before, edition);
        }
    }

    void replace(int wanted) {
        int before = size;
        size = wanted;
        edition++;
        if (before > 0 || wanted > 0) {
            announce(0, before, edition - 1);
        }
    }

    @Override
    public Line get(int index) {
        return new Line(Objects.checkIndex(index, size), edition);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int indexOf(@Nullable Object item) {
        return item instanceof Line line && line.edition == edition && line.index < size ? line.index : -1;
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return indexOf(item) >= 0;
    }

    private void announce(int from, int oldSize, int oldEdition) {
        fireChange(new ListChangeListener.Change<>(this) {
            private boolean seen;

            @Override
            public boolean next() {
                boolean first = !seen;
                seen = true;
                return first;
            }

            @Override
            public void reset() {
                seen = false;
            }

            @Override
            public int getFrom() {
                return from;
            }

            @Override
            public int getTo() {
                return size;
            }

            @Override
            public List<Line> getRemoved() {
                return new Range(from, oldSize).map(index -> new Line(index, oldEdition));
            }

            @Override
            protected int[] getPermutation() {
                return new int[0];
            }
        });
    }
}
