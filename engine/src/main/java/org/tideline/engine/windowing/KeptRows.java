package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateTable;

/**
 * Windows that keep their rows whole. Only the newest few lie in the window's own entry and the others in pages, so
 * adding a row never reads or writes them all. A row must be added to one contents only, as with panes.
 */
public abstract class KeptRows implements Evaluation<KeptRows.Chain> {
    private static final int ROWS_IN_PAGE = 32;

    private final OperatorContext context;
    private final ListCodec<HeldRow> rows;

    /** By the number of their last row. */
    private final StateTable<List<HeldRow>> pages;

    /** A window's rows: the pages that are full, and the rest. */
    public record Chain(List<Long> pages, List<HeldRow> newest) {}

    protected KeptRows(List<StreamShape> inputs, OperatorContext context) {
        this.context = context;
        rows = new ListCodec<>(HeldRow.codec(inputs));
        pages = context.state().table("row-pages", rows);
    }

    @Override
    public Chain empty() {
        return new Chain(new ArrayList<>(), new ArrayList<>());
    }

    @Override
    public void add(Object key, Chain chain, int input, Row row) {
        chain.newest.add(new HeldRow(input, context.rowNumber(), row.copy()));
        if (chain.newest.size() >= ROWS_IN_PAGE) {
            pages.put(key, context.rowNumber(), List.copyOf(chain.newest));
            chain.pages.add(context.rowNumber());
            chain.newest.clear();
        }
    }

    @Override
    public void addAll(Chain into, Chain from) {
        into.pages.addAll(from.pages);
        into.newest.addAll(from.newest);
    }

    @Override
    public void discard(Object key, Supplier<Chain> chain) {
        chain.get().pages.forEach(page -> pages.remove(key, page));
    }

    @Override
    public Codec<Chain> codec() {
        ListCodec<Long> numbers =
                new ListCodec<>(Codec.of((page, out) -> out.writeLong(page), StateInput::readLong, page -> page));
        return Codec.of(
                (chain, out) -> {
                    numbers.write(chain.pages, out);
                    rows.write(chain.newest, out);
                },
                in -> new Chain(numbers.read(in), rows.read(in)),
                chain -> rows.show(chain.newest));
    }

    /** In the order in which they came. */
    protected List<HeldRow> rowsOf(Object key, Chain chain) {
        List<HeldRow> all = new ArrayList<>();
        chain.pages.forEach(page -> all.addAll(requireNonNull(pages.get(key, page))));
        all.addAll(chain.newest);
        all.sort(HeldRow.BY_ARRIVAL);
        return all;
    }
}
