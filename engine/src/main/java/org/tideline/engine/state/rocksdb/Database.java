package org.tideline.engine.state.rocksdb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rocksdb.AbstractNativeReference;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.CompressionType;
import org.rocksdb.LRUCache;
import org.rocksdb.MutableColumnFamilyOptions;
import org.rocksdb.NativeLibraryLoader;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;
import org.tideline.engine.files.ScratchFolder;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;

/** One RocksDB in a temporary folder that goes when it is closed. */
final class Database implements AutoCloseable {
    /** RocksDB counts a memtable by the blocks that it has taken; by default a few rows would weigh a mebibyte. */
    private static final int MEMTABLE_GRAIN_BYTES = 4096;

    private static final Texts TEXTS = Texts.of(Database.class);
    private static final int BLOOM_BITS_PER_KEY = 10;

    private static final double MEMTABLE_FILTER_SHARE = 0.04;
    private static final int WRITES_WORTH_A_FILTER = 10_000;
    private static final String EXPORT = "export";
    /** Each checkpoint copies the manifest whole, and each flush adds to it until it is begun anew. */
    private static final int LARGEST_MANIFEST_BYTES = 64 << 10;

    private final ScratchFolder scratch = new ScratchFolder();
    private final Path folder = scratch.path().resolve("db");
    private final Deque<AbstractNativeReference> held = new ArrayDeque<>();
    private final WriteOptions withoutLog;
    private final RocksDB rocks;
    private boolean filtersMemtables;

    Database(RocksSettings settings, @Nullable RocksFiles files) {
        try {
            loadLibrary(scratch.path());
            Files.createDirectory(folder);
            if (files != null) {
                files.copyInto(folder);
            }
            // As in Flink: state is recovered from checkpoints, so a write-ahead log would never be read.
            withoutLog = hold(new WriteOptions()).setDisableWAL(true);
            rocks = hold(RocksDB.open(options(settings), folder.toString()));
        } catch (RocksDBException | IOException e) {
            close();
            throw failure(e);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    byte @Nullable [] get(byte[] key) {
        try {
            return rocks.get(key);
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    /** A key with its new value, or with null to delete it. */
    static final class Write {
        final byte[] key;
        final byte @Nullable [] value;

        Write(byte[] key, byte @Nullable [] value) {
            this.key = key;
            this.value = value;
        }
    }

    void write(List<Write> writes) {
        try (WriteBatch batch = new WriteBatch()) {
            for (Write write : writes) {
                if (write.value == null) {
                    batch.delete(write.key);
                } else {
                    batch.put(write.key, write.value);
                }
            }
            rocks.write(withoutLog, batch);
            if (!filtersMemtables && writes.size() >= WRITES_WORTH_A_FILTER) {
                filterMemtables();
            }
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    /** Most reads are for keys that no memtable has. The filter comes late, since it would dwarf a small state. */
    private void filterMemtables() throws RocksDBException {
        filtersMemtables = true;
        rocks.setOptions(MutableColumnFamilyOptions.builder()
                .setMemtablePrefixBloomSizeRatio(MEMTABLE_FILTER_SHARE)
                .setMemtableWholeKeyFiltering(true)
                .build());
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

    long memtableBytes() {
        return property("rocksdb.cur-size-all-mem-tables");
    }

    long fileBytes() {
        return property("rocksdb.live-sst-files-size");
    }

    /** Flushes the memtables, and links the files that hold the database now into a folder of their own. */
    List<Path> export() throws IOException {
        scratch.remove(EXPORT);
        Path links = scratch.path().resolve(EXPORT);
        try (org.rocksdb.Checkpoint checkpoint = org.rocksdb.Checkpoint.create(rocks)) {
            checkpoint.createCheckpoint(links.toString());
        } catch (RocksDBException e) {
            throw failure(e);
        }
        try (Stream<Path> files = Files.list(links)) {
            // Options are given anew at each start, and the log is empty.
            return files.filter(file -> !file.getFileName().toString().matches("OPTIONS.*|.*\\.log"))
                    .sorted()
                    .toList();
        }
    }

    @Override
    public void close() {
        while (!held.isEmpty()) {
            held.pop().close();
        }
        scratch.close();
    }

    private Options options(RocksSettings settings) {
        return hold(new Options())
                .setCreateIfMissing(true)
                .setAvoidFlushDuringShutdown(true)
                .setWriteBufferSize(settings.writeBufferBytes())
                .setArenaBlockSize(MEMTABLE_GRAIN_BYTES)
                .setMaxManifestFileSize(LARGEST_MANIFEST_BYTES)
                .setCompressionType(CompressionType.LZ4_COMPRESSION)
                .setTableFormatConfig(new BlockBasedTableConfig()
                        .setBlockCache(hold(new LRUCache(settings.blockCacheBytes())))
                        .setFilterPolicy(hold(new BloomFilter(BLOOM_BITS_PER_KEY))));
    }

    private long property(String name) {
        try {
            return rocks.getLongProperty(name);
        } catch (RocksDBException e) {
            throw failure(e);
        }
    }

    private <T extends AbstractNativeReference> T hold(T resource) {
        held.push(resource);
        return resource;
    }

    /** Unpacked into a scratch folder, since RocksDB's own temporary copy would outlive a kill. */
    private static synchronized void loadLibrary(Path unpackInto) {
        try {
            if (RocksDB.rocksdbVersion() == null) {
                NativeLibraryLoader.getInstance().loadLibrary(unpackInto.toString());
                RocksDB.loadLibrary();
            }
        } catch (IOException | RuntimeException | UnsatisfiedLinkError e) {
            String cause =
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
            throw new DataException(TEXTS.message("cannotLoad", cause), e);
        }
    }

    private DataException failure(Exception cause) {
        return new DataException(TEXTS.message("failed", folder.toString(), String.valueOf(cause.getMessage())), cause);
    }
}
