package org.tideline.engine.state.rocksdb;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.CompressionType;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;
import org.rocksdb.WriteOptions;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Texts;

/** One RocksDB in a temporary folder that goes when it is closed. */
final class Database implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(Database.class);
    private static final int BLOOM_BITS_PER_KEY = 10;

    private final Path folder;
    private final Thread removalAtExit;
    private final BloomFilter filter;
    private final Options options;
    private final WriteOptions withoutLog;
    private final RocksDB rocks;

    Database() {
        loadLibrary();
        folder = temporaryFolder();
        removalAtExit = new Thread(this::removeFolder);
        Runtime.getRuntime().addShutdownHook(removalAtExit);
        filter = new BloomFilter(BLOOM_BITS_PER_KEY);
        options = new Options()
                .setCreateIfMissing(true)
                .setAvoidFlushDuringShutdown(true)
                .setCompressionType(CompressionType.LZ4_COMPRESSION)
                .setTableFormatConfig(new BlockBasedTableConfig().setFilterPolicy(filter));
        // As in Flink: state is recovered from snapshots, so a write-ahead log would never be read.
        withoutLog = new WriteOptions().setDisableWAL(true);
        try {
            rocks = RocksDB.open(options, folder.toString());
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    byte @Nullable [] get(byte[] key) {
        try {
            return rocks.get(key);
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    void put(byte[] key, byte[] value) {
        try {
            rocks.put(withoutLog, key, value);
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    void delete(byte[] key) {
        try {
            rocks.delete(withoutLog, key);
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    /** Visits the keys from {@code from} up to {@code below} with their values, until the visitor says false. */
    void scan(byte[] from, byte[] below, BiPredicate<byte[], byte[]> visitor) {
        try (Slice bound = new Slice(below);
                ReadOptions bounded = new ReadOptions().setIterateUpperBound(bound);
                RocksIterator entries = rocks.newIterator(bounded)) {
            entries.seek(from);
            while (entries.isValid() && visitor.test(entries.key(), entries.value())) {
                entries.next();
            }
            entries.status();
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    long memtableAndFileBytes() {
        try {
            return rocks.getLongProperty("rocksdb.cur-size-all-mem-tables")
                    + rocks.getLongProperty("rocksdb.live-sst-files-size");
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        rocks.close();
        withoutLog.close();
        options.close();
        filter.close();
        removeFolder();
        try {
            Runtime.getRuntime().removeShutdownHook(removalAtExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook then runs as well, and finds nothing left.
        }
    }

    private static void loadLibrary() {
        try {
            RocksDB.loadLibrary();
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            String cause =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new DataException(TEXTS.message("cannotLoad", cause), e);
        }
    }

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory("tideline-rocksdb-");
        } catch (IOException e) {
            throw FileErrors.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    private void removeFolder() {
        File[] files = folder.toFile().listFiles();
        if (files != null) {
            Arrays.stream(files).forEach(File::delete);
            folder.toFile().delete();
        }
    }

    private DataException failure(RocksDBException cause) {
        return new DataException(TEXTS.message("failed", folder.toString(), String.valueOf(cause.getMessage())), cause);
    }
}
