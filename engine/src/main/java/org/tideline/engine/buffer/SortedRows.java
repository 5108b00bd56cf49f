package org.tideline.engine.buffer;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.state.StateTable.ONLY;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.KeyedState;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.StateTable;

/**
 * Each key's rows in an order. The last few lie in the key's own entry and the others in pages that it lists, so that
 * no step reads or writes more than a page of them besides those that it asks for.
 */
public final class SortedRows {
    private static final int MOST_IN_PAGE = 64;

    private final Comparator<HeldRow> order;
    private final StateTable<Root> roots;

    /** By the number of their bound. */
    private final StateTable<List<HeldRow>> pages;

    /** No row of a page comes after its bound, and no page is empty. */
    private record Root(List<HeldRow> bounds, List<HeldRow> last) {
        boolean isEmpty() {
            return bounds.isEmpty() && last.isEmpty();
        }
    }

    /** The order must tell any two rows apart. */
    public SortedRows(KeyedState state, String name, Codec<HeldRow> codec, Comparator<HeldRow> order) {
        this.order = order;
        ListCodec<HeldRow> rows = new ListCodec<>(codec);
        roots = state.table(
                name,
                Codec.of(
                        (root, out) -> {
                            rows.write(root.bounds, out);
                            rows.write(root.last, out);
                        },
                        in -> new Root(rows.read(in), rows.read(in)),
                        root -> rows.show(root.last)));
        pages = state.table(name + "-pages", rows);
    }

    public void add(Object key, HeldRow held) {
        Root root = roots.edit(key, ONLY);
        if (root == null) {
            root = new Root(new ArrayList<>(), new ArrayList<>(2));
            roots.put(key, ONLY, root);
        }
        Predicate<HeldRow> before = other -> order.compare(other, held) < 0;
        int page = countWhile(root.bounds, before);
        List<HeldRow> rows = edit(key, root, page);
        rows.add(countWhile(rows, before), held);
        if (rows.size() > MOST_IN_PAGE) {
            List<HeldRow> front = rows.subList(0, MOST_IN_PAGE / 2);
            List<HeldRow> split = new ArrayList<>(front);
            front.clear();
            HeldRow bound = split.get(split.size() - 1);
            root.bounds.add(page, bound);
            pages.put(key, bound.number(), split);
        }
    }

    public @Nullable HeldRow first(Object key) {
        Root root = roots.get(key, ONLY);
        return root == null ? null : read(key, root, 0).get(0);
    }

    public @Nullable HeldRow pollFirst(Object key) {
        HeldRow first = first(key);
        if (first != null) {
            remove(key, first);
        }
        return first;
    }

    /** Takes out the first rows while they are {@code due}, and visits each. The visitor must not call this. */
    public void drain(Object key, Predicate<HeldRow> due, Consumer<HeldRow> visitor) {
        Root root = roots.edit(key, ONLY);
        while (root != null && !root.isEmpty()) {
            HeldRow first = read(key, root, 0).get(0);
            if (!due.test(first)) {
                return;
            }
            removeAt(key, root, 0, edit(key, root, 0), 0);
            visitor.accept(first);
        }
    }

    /** The row must be there. */
    public void remove(Object key, HeldRow held) {
        Root root = requireNonNull(roots.edit(key, ONLY));
        Predicate<HeldRow> before = other -> order.compare(other, held) < 0;
        int page = countWhile(root.bounds, before);
        List<HeldRow> rows = edit(key, root, page);
        removeAt(key, root, page, rows, countWhile(rows, before));
    }

    /** Visits the rows after those that are {@code passedOver}, until the visitor says false. It must not call this. */
    public void scan(Object key, Predicate<HeldRow> passedOver, Predicate<HeldRow> visitor) {
        Root root = roots.get(key, ONLY);
        if (root == null) {
            return;
        }
        for (int page = countWhile(root.bounds, passedOver); page <= root.bounds.size(); page++) {
            List<HeldRow> rows = read(key, root, page);
            for (int index = countWhile(rows, passedOver); index < rows.size(); index++) {
                if (!visitor.test(rows.get(index))) {
                    return;
                }
            }
        }
    }

    /** How many rows pass a test that holds for the start of the list only. */
    public static int countWhile(List<HeldRow> rows, Predicate<HeldRow> test) {
        int low = 0;
        int high = rows.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(rows.get(middle))) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void removeAt(Object key, Root root, int page, List<HeldRow> rows, int index) {
        rows.remove(index);
        if (rows.isEmpty() && page < root.bounds.size()) {
            pages.remove(key, root.bounds.remove(page).number());
        }
        if (root.isEmpty()) {
            roots.remove(key, ONLY);
        }
    }

    private List<HeldRow> read(Object key, Root root, int page) {
        return page == root.bounds.size()
                ? root.last
                : requireNonNull(pages.get(key, root.bounds.get(page).number()));
    }

    private List<HeldRow> edit(Object key, Root root, int page) {
        return page == root.bounds.size()
                ? root.last
                : requireNonNull(pages.edit(key, root.bounds.get(page).number()));
    }
}
