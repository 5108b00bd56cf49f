package org.tideline.simulator.values;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The value of a ROW: an array, with names that all values of its type share. */
final class Members extends AbstractMap<String, @Nullable Object> {
    private final Map<String, Integer> places;
    private final @Nullable Object[] values;

    /** The names must be in the order of their places. */
    Members(Map<String, Integer> places, @Nullable Object[] values) {
        this.places = places;
        this.values = values;
    }

    @Override
    public @Nullable Object get(@Nullable Object name) {
        Integer place = places.get(name);
        return place == null ? null : values[place];
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return places.containsKey(name);
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return values.length;
            }

            @Override
            public Iterator<Entry<String, @Nullable Object>> iterator() {
                Iterator<String> names = places.keySet().iterator();
                return new Iterator<>() {
                    private int place;

                    @Override
                    public boolean hasNext() {
                        return names.hasNext();
                    }

                    @Override
                    public Entry<String, @Nullable Object> next() {
                        return new SimpleImmutableEntry<>(names.next(), values[place++]);
                    }
                };
            }
        };
    }
}
