package org.tideline.flink.data;

import java.io.IOException;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.base.array.BytePrimitiveArraySerializer;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateInput;

/** Serialises with one of the engine's codecs, behind the length of its bytes. Those of one name are alike. */
final class CodedSerializer<T> extends TypeSerializer<T> {
    private final String name;
    private final Lazy<Codec<T>> codec;

    CodedSerializer(String name, Lazy<Codec<T>> codec) {
        this.name = name;
        this.codec = codec;
    }

    @Override
    public boolean isImmutableType() {
        return false;
    }

    @Override
    public TypeSerializer<T> duplicate() {
        return this;
    }

    @Override
    public @Nullable T createInstance() {
        return null;
    }

    @Override
    public T copy(T from) {
        return codec.get().read(new StateInput(CodedType.bytesOf(from, codec.get())));
    }

    @Override
    public T copy(T from, T reuse) {
        return copy(from);
    }

    @Override
    public int getLength() {
        return -1;
    }

    @Override
    public void serialize(T value, DataOutputView target) throws IOException {
        BytePrimitiveArraySerializer.INSTANCE.serialize(CodedType.bytesOf(value, codec.get()), target);
    }

    @Override
    public T deserialize(DataInputView source) throws IOException {
        return codec.get().read(new StateInput(BytePrimitiveArraySerializer.INSTANCE.deserialize(source)));
    }

    @Override
    public T deserialize(T reuse, DataInputView source) throws IOException {
        return deserialize(source);
    }

    @Override
    public void copy(DataInputView source, DataOutputView target) throws IOException {
        BytePrimitiveArraySerializer.INSTANCE.copy(source, target);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CodedSerializer<?> coded && name.equals(coded.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public TypeSerializerSnapshot<T> snapshotConfiguration() {
        throw new UnsupportedOperationException("These jobs take no checkpoints");
    }

    @Override
    public String toString() {
        return name;
    }
}
