package org.tideline.engine.state.rocksdb;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** The part of the database that one table or timer queue has: the keys that start with its number. */
final class Keyspace {
    private static final int LARGEST_BATCH_BYTES = 4 << 20;
    private static final int BYTES_PER_WRITE = 64;

    private final Database database;
    private final int number;
    private final StateOutput buffer = new StateOutput();
    private final List<Database.Write> batch = new ArrayList<>();
    private long batchBytes;
    private boolean unwritten;

    Keyspace(Database database, int number, boolean empty) {
        this.database = database;
        this.number = number;
        unwritten = empty;
    }

    /** Writes itself as bytes that sort as it does. */
    @FunctionalInterface
    interface Key {
        void write(StateOutput out);
    }

    boolean isUnwritten() {
        return unwritten;
    }

    byte @Nullable [] get(Key key) {
        flush();
        return database.get(bytesOf(number, key));
    }

    /** Null deletes. It takes effect before the next read. */
    void write(Key key, byte @Nullable [] value) {
        unwritten = false;
        Database.Write write = new Database.Write(bytesOf(number, key), value);
        batch.add(write);
        batchBytes += BYTES_PER_WRITE + write.key.length + (value == null ? 0 : value.length);
        if (batchBytes > LARGEST_BATCH_BYTES) {
            flush();
        }
    }

    void flush() {
        if (!batch.isEmpty()) {
            // A memtable takes keys in order several times faster. The sort is stable, so the last write of a key wins.
            batch.sort((left, right) -> Arrays.compareUnsigned(left.key, right.key));
            database.write(batch);
            batch.clear();
            batchBytes = 0;
        }
    }

    /** Visits keys and values in order, starting at {@code from}, until the visitor says false. */
    void scan(Key from, BiPredicate<StateInput, StateInput> visitor) {
        if (unwritten) {
            return;
        }
        flush();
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
