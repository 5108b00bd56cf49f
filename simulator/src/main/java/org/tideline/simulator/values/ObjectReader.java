package org.tideline.simulator.values;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Reads a ROW. */
final class ObjectReader implements ValueReader {
    private static final Texts TEXTS = Texts.of(ObjectReader.class);

    private final Readers shared;
    private final Map<String, ValueReader> members = new LinkedHashMap<>();
    private final Map<String, Type> newcomers = new LinkedHashMap<>();

    ObjectReader(Schema schema, List<String> path, Readers shared) {
        this.shared = shared;
        for (Field field : schema.fields()) {
            List<String> inner = new ArrayList<>(path);
            inner.add(field.name());
            members.put(field.name(), shared.of(field.type(), inner));
        }
    }

    ValueReader member(String name) {
        return requireNonNull(members.get(name));
    }

    /** Takes note of a member that the type lacks. */
    void meet(String name, @Nullable Object value) {
        if (newcomers.size() <= Types.MOST_FIELDS) {
            Type type = shared.typeOf(value);
            shared.teach(() -> newcomers.merge(name, type, Types::widen));
        }
    }

    @Override
    public @Nullable Object read(Object json) {
        if (!(json instanceof Map<?, ?> given)) {
            if (json instanceof String text && NumberReader.isMissing(text)) {
                return null;
            }
            throw TEXTS.error("misfit.object", Hints.excerpt(JsonText.of(json)));
        }
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        int found = 0;
        for (Map.Entry<String, ValueReader> member : members.entrySet()) {
            Object value = given.get(member.getKey());
            found += value != null || given.containsKey(member.getKey()) ? 1 : 0;
            row.put(member.getKey(), value == null ? null : readMember(member.getKey(), member.getValue(), value));
        }
        if (found < given.size()) {
            given.forEach((name, value) -> {
                if (!members.containsKey(name)) {
                    meet((String) name, value);
                }
            });
        }
        return row;
    }

    @Override
    public Type takeLearntType() {
        return new Type.RowOf(takeLearntSchema());
    }

    Schema takeLearntSchema() {
        Map<String, Type> types = new LinkedHashMap<>();
        members.forEach((name, member) -> types.put(name, member.takeLearntType()));
        types.putAll(newcomers);
        newcomers.clear();
        return Types.schemaOf(types);
    }

    static Message inField(String name, TidelineException misfit) {
        return TEXTS.message("inField", Hints.excerpt(name), misfit.message());
    }

    private static @Nullable Object readMember(String name, ValueReader reader, Object value) {
        try {
            return reader.read(value);
        } catch (TidelineException misfit) {
            throw new TidelineException(inField(name, misfit));
        }
    }
}
