package org.tideline.flink.data;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.apache.flink.api.common.serialization.SerializerConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;
import org.tideline.simulator.flink.Shapes;
import org.tideline.simulator.flink.TapeEntry;

/** The type of values that one of the engine's codecs serialises. */
public final class CodedType<T> extends TypeInformation<T> {
    /** A key is the list of its fields' values, whose hash code is the same in every process. */
    public static final CodedType<List<?>> KEYS = new CodedType<>(
            "key",
            List.class,
            () -> Codec.of(Values::write, in -> (List<?>) requireNonNull(Values.read(in)), key -> key));

    public static final CodedType<TapeEntry> TAPE_ENTRIES = new CodedType<>(
            "tape entry", TapeEntry.class, () -> Codec.of(TapeEntry::write, TapeEntry::read, entry -> entry));

    private final Class<? super T> values;
    private final CodedSerializer<T> serializer;

    public CodedType(String name, Class<? super T> values, Lazy.Recipe<Codec<T>> codec) {
        this.values = values;
        serializer = new CodedSerializer<>(name, new Lazy<>(codec));
    }

    /** Whoever sends a row on must not change it afterwards, since Flink does not copy it. */
    public static CodedType<Row> rowsOf(Schema schema) {
        Object packed = Shapes.pack(new StreamShape(schema, List.of(), false, false));
        return new CodedType<>(
                schema.toString(),
                Row.class,
                () -> new RowCodec(Shapes.unpack(packed).schema()));
    }

    public static <T> byte[] bytesOf(T value, Codec<T> codec) {
        StateOutput out = new StateOutput();
        codec.write(value, out);
        return out.toByteArray();
    }

    @Override
    public boolean isBasicType() {
        return false;
    }

    @Override
    public boolean isTupleType() {
        return false;
    }

    @Override
    public int getArity() {
        return 1;
    }

    @Override
    public int getTotalFields() {
        return 1;
    }

    @Override
    @SuppressWarnings("unchecked") // A class has no type arguments.
    public Class<T> getTypeClass() {
        return (Class<T>) values;
    }

    @Override
    public boolean isKeyType() {
        return true;
    }

    @Override
    public TypeSerializer<T> createSerializer(SerializerConfig config) {
        return serializer;
    }

    @Override
    public String toString() {
        return serializer.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CodedType<?> coded && serializer.equals(coded.serializer);
    }

    @Override
    public int hashCode() {
        return serializer.hashCode();
    }

    @Override
    public boolean canEqual(Object other) {
        return other instanceof CodedType;
    }
}
