package org.tideline.simulator.values;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Reads a ROW. */
final class ObjectReader implements ValueReader {
    private static final Texts TEXTS = Texts.of(ObjectReader.class);

    private final Schema schema;
    private final Readers shared;
    private final MemberNames names;
    private final ValueReader[] members;
    private final Map<String, Type> newcomers = new LinkedHashMap<>();

    ObjectReader(Schema schema, List<String> path, Readers shared) {
        this.schema = schema;
        this.shared = shared;
        names = new MemberNames(schema);
        members = new ValueReader[schema.size()];
        for (int place = 0; place < members.length; place++) {
            List<String> inner = new ArrayList<>(path);
            inner.add(schema.field(place).name());
            members[place] = shared.of(schema.field(place).type(), inner);
        }
    }

    ValueReader member(int place) {
        return members[place];
    }

    /** Takes note of a member that the type lacks. */
    void meet(String name, @Nullable Object value) {
        if (newcomers.size() <= Types.MOST_FIELDS) {
            Type type = shared.typeOf(value);
            shared.teach(() -> newcomers.merge(name, type, Types::widen));
        }
    }

    @Override
    public @Nullable Object readPresent(JsonParser parser) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            ValueReader.requireMissing(parser, "misfit.object");
            return null;
        }
        @Nullable Object[] values = new Object[members.length];
        Message misfit = null;
        names.beginObject();
        for (int place = names.next(parser); place != MemberNames.END; place = names.next(parser)) {
            try {
                readMember(place, parser, values);
            } catch (TidelineException e) {
                misfit = misfit == null ? inField(schema.field(place).name(), e) : misfit;
            }
        }
        if (misfit != null) {
            throw new TidelineException(misfit);
        }
        return new Members(names.places(), values);
    }

    @Override
    public Type takeLearntType() {
        return new Type.RowOf(takeLearntSchema());
    }

    Schema takeLearntSchema() {
        Map<String, Type> types = new LinkedHashMap<>();
        names.places().forEach((name, place) -> types.put(name, members[place].takeLearntType()));
        types.putAll(newcomers);
        newcomers.clear();
        return Types.schemaOf(types);
    }

    static Message inField(String name, TidelineException misfit) {
        return TEXTS.message("inField", Hints.excerpt(name), misfit.message());
    }

    private void readMember(int place, JsonParser parser, @Nullable Object[] values) throws IOException {
        if (place == MemberNames.UNKNOWN) {
            meet(parser.currentName(), Json.read(parser));
        } else {
            values[place] = members[place].read(parser);
        }
    }
}
