package org.tideline.engine.state;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Serialises lists. Those that it reads may be changed. */
public record ListCodec<E>(Codec<E> element) implements Codec<List<E>> {
    @Override
    public void write(List<E> list, StateOutput out) {
        writeAll(list, out);
    }

    public void writeAll(Collection<E> elements, StateOutput out) {
        out.writeLong(elements.size());
        for (E each : elements) {
            element.write(each, out);
        }
    }

    @Override
    public List<E> read(StateInput in) {
        int size = in.readInt();
        List<E> list = new ArrayList<>(size);
        while (list.size() < size) {
            list.add(element.read(in));
        }
        return list;
    }

    @Override
    public Object show(List<E> list) {
        return showAll(list);
    }

    public Object showAll(Collection<E> elements) {
        return elements.stream().map(element::show).toList();
    }
}
