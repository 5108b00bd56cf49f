package org.tideline.engine.state.rocksdb;

import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** The part of the database that one table or timer queue has: the keys that start with its number. */
final class Keyspace {
    private final Database database;
    private final int number;
    private final StateOutput buffer = new StateOutput();
    private boolean neverWritten;

    Keyspace(Database database, int number, boolean empty) {
        neverWritten = empty;
        this.database = database;
        this.number = number;
    }

    /** Writes itself as bytes that sort as it does. */
    @FunctionalInterface
    interface Key {
        void write(StateOutput out);
    }

    byte @Nullable [] get(Key key) {
        return neverWritten ? null : database.get(bytesOf(number, key));
    }

    void put(Key key, byte[] value) {
        neverWritten = false;
        database.put(bytesOf(number, key), value);
    }

    void delete(Key key) {
        if (!neverWritten) {
            database.delete(bytesOf(number, key));
        }
    }

    /** Visits keys and values in order, starting at {@code from}, until the visitor says false. */
    void scan(Key from, BiPredicate<StateInput, StateInput> visitor) {
        if (neverWritten) {
            return;
        }
        database.scan(bytesOf(number, from), bytesOf(number + 1, out -> {}), (key, value) -> {
            StateInput keyInput = new StateInput(key);
            keyInput.readByte();
            keyInput.readByte();
            return visitor.test(keyInput, new StateInput(value));
        });
    }

    void forEach(BiConsumer<StateInput, StateInput> visitor) {
        scan(out -> {}, (key, value) -> {
            visitor.accept(key, value);
            return true;
        });
    }

    private byte[] bytesOf(int keyspace, Key key) {
        buffer.clear();
        buffer.writeByte(keyspace >> 8);
        buffer.writeByte(keyspace);
        key.write(buffer);
        return buffer.toByteArray();
    }
}
