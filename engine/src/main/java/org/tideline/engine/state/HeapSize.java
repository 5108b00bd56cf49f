package org.tideline.engine.state;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;

/**
 * Estimates the heap that objects take, on a 64-bit JVM with compressed references. It walks Tideline's own objects
 * field by field, and works out the JDK's collections, which it may not look into, from their sizes.
 */
public final class HeapSize {
    private static final int HEADER = 12;
    private static final int ARRAY_HEADER = 16;
    private static final int REFERENCE = 4;
    private static final int ALIGNMENT = 8;
    private static final int BOX = 24;
    private static final int SMALL_COLLECTION = 24;
    private static final int MAP = 48;
    private static final int HASH_NODE = 32;
    private static final int LINKED_OR_TREE_NODE = 40;

    private record Shape(long bytes, List<java.lang.reflect.Field> references) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<java.lang.reflect.Field> fields = FieldUtils.getAllFieldsList(type).stream()
                    .filter(field -> !Modifier.isStatic(field.getModifiers()))
                    .toList();
            long bytes =
                    fields.stream().mapToLong(field -> widthOf(field.getType())).sum();
            return new Shape(
                    aligned(HEADER + bytes),
                    fields.stream()
                            .filter(field -> !field.getType().isPrimitive() && field.trySetAccessible())
                            .toList());
        }
    };

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Object> unvisited = new ArrayDeque<>();

    private HeapSize() {}

    /** Of all that can be reached from these, each object once, but for schemas and constants, which the plan holds. */
    public static long of(Collection<?> roots) {
        HeapSize walk = new HeapSize();
        roots.forEach(walk::reach);
        long bytes = 0;
        while (!walk.unvisited.isEmpty()) {
            bytes += walk.visit(walk.unvisited.pop());
        }
        return bytes;
    }

    private void reach(@Nullable Object object) {
        if (object != null && !(object instanceof Schema) && !(object instanceof Enum) && seen.add(object)) {
            unvisited.push(object);
        }
    }

    private long visit(Object object) {
        if (object instanceof String text) {
            return BOX + array(text.length(), text.chars().allMatch(unit -> unit <= 0xFF) ? 1 : 2);
        }
        if (object instanceof Map<?, ?> map) {
            map.keySet().forEach(this::reach);
            map.values().forEach(this::reach);
            return map(map.size(), map instanceof SortedMap, map instanceof LinkedHashMap);
        }
        if (object instanceof Collection<?> collection) {
            collection.forEach(this::reach);
            return collection instanceof Set
                    ? aligned(HEADER + REFERENCE) + map(collection.size(), collection instanceof SortedSet, false)
                    : SMALL_COLLECTION + array(capacityOf(collection), REFERENCE);
        }
        if (object.getClass().isArray()) {
            if (object instanceof Object[] elements) {
                Arrays.stream(elements).forEach(this::reach);
            }
            return array(Array.getLength(object), widthOf(object.getClass().getComponentType()));
        }
        Shape shape = SHAPES.get(object.getClass());
        for (java.lang.reflect.Field field : shape.references()) {
            try {
                reach(field.get(object));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return shape.bytes();
    }

    /** A growing list starts with ten places, and is on average four fifths full. */
    private static long capacityOf(Collection<?> list) {
        return list instanceof ArrayList || list instanceof ArrayDeque
                ? Math.max(10, list.size() * 5L / 4)
                : list.size();
    }

    private static long map(long size, boolean sorted, boolean linked) {
        long nodes = size * (sorted || linked ? LINKED_OR_TREE_NODE : HASH_NODE);
        return MAP + nodes + (sorted || size == 0 ? 0 : array(Long.highestOneBit(size * 4 / 3) * 2, REFERENCE));
    }

    private static long array(long length, int width) {
        return aligned(ARRAY_HEADER + length * width);
    }

    private static int widthOf(Class<?> type) {
        return switch (type.getName()) {
            case "long", "double" -> Long.BYTES;
            case "short", "char" -> Short.BYTES;
            case "byte", "boolean" -> 1;
            default -> REFERENCE;
        };
    }

    private static long aligned(long bytes) {
        return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }
}
