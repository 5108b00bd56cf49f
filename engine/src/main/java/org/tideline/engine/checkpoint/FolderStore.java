package org.tideline.engine.checkpoint;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.rocksdb.RocksBackend;
import org.tideline.engine.state.rocksdb.RocksFiles;
import org.tideline.engine.text.Message;

/** Keeps the newest checkpoints as files. Those of RocksDB share the SST files that they have in common. */
final class FolderStore implements CheckpointStore {
    private final Path folder;
    private final Journal journal;
    private final JobIdentity identity;
    private final boolean durable;
    private final Consumer<Message> warn;
    /** The oldest first. */
    private final Deque<CheckpointFile> kept = new ArrayDeque<>();
    /** The SST files of the running job's RocksDB that are here already, by its names for them. */
    private Map<String, SharedFile> copied = Map.of();

    /** If it is not durable it need only outlast a job, not the machine, and so never waits for the disk. */
    FolderStore(Path folder, Journal journal, JobIdentity identity, boolean durable, Consumer<Message> warn) {
        this.folder = folder;
        this.journal = journal;
        this.identity = identity;
        this.durable = durable;
        this.warn = warn;
    }

    @Override
    public Saved save(long number, Job job) throws IOException {
        List<SharedFile> files = new ArrayList<>();
        if (job.backend() instanceof RocksBackend rocks) {
            for (Path file : rocks.export()) {
                SharedFile known = copied.get(file.getFileName().toString());
                files.add(known == null ? copy(file, number) : known);
            }
        }
        Journal.Mark rows = journal.mark();
        if (durable) {
            journal.sync();
        }
        CheckpointFile checkpoint = new CheckpointFile(
                CheckpointFile.pathIn(folder, number), number, job.settings().keyGroups(), identity, rows, files);
        long ownBytes = checkpoint.write(job, durable);
        goOnFrom(checkpoint);
        while (kept.size() > job.settings().checkpointsKept()) {
            kept.removeFirst();
        }
        prune();
        return new Saved(
                ownBytes + files.stream().mapToLong(SharedFile::bytes).sum(),
                ownBytes
                        + files.stream()
                                .filter(file -> file.checkpoint() == number)
                                .mapToLong(SharedFile::bytes)
                                .sum());
    }

    @Override
    public Optional<Restored> restore(JobSetup setup) throws IOException {
        List<Path> paths = CheckpointFile.listIn(folder);
        for (int index = 0; index < paths.size(); index++) {
            CheckpointFile checkpoint = CheckpointFile.readIfSound(paths.get(index), journal.file(), warn)
                    .orElse(null);
            if (checkpoint != null) {
                checkpoint.requireSuits(identity, setup.settings().keyGroups());
                kept.clear();
                for (Path older : paths.subList(index + 1, paths.size())) {
                    CheckpointFile.read(older).ifPresent(kept::addFirst);
                }
                goOnFrom(checkpoint);
                prune();
                journal.rewind(checkpoint.rows());
                return Optional.of(new Restored(checkpoint.resume(setup), checkpoint.number(), checkpoint.keyGroups()));
            }
        }
        clear();
        return Optional.empty();
    }

    void clear() throws IOException {
        kept.clear();
        copied = Map.of();
        prune();
        journal.rewind(Journal.Mark.START);
    }

    private void goOnFrom(CheckpointFile checkpoint) {
        kept.addLast(checkpoint);
        copied = checkpoint.rocksFiles().stream()
                .filter(file -> RocksFiles.isImmutable(file.name()))
                .collect(Collectors.toMap(SharedFile::name, file -> file));
    }

    private SharedFile copy(Path file, long number) throws IOException {
        String name = file.getFileName().toString();
        Path copy = Files.copy(file, SharedFile.pathIn(folder, name, number), StandardCopyOption.REPLACE_EXISTING);
        if (durable) {
            try (FileChannel channel = FileChannel.open(copy, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
        }
        return new SharedFile(name, number, Files.size(copy), Checksums.of(file));
    }

    /** Checkpoints go before the files that they need, so that a kill in between damages none. */
    private void prune() throws IOException {
        Set<Path> needed = new HashSet<>();
        for (CheckpointFile checkpoint : kept) {
            needed.add(checkpoint.path());
            checkpoint.rocksFiles().forEach(file -> needed.add(file.pathIn(folder)));
        }
        List<Path> present = new ArrayList<>(CheckpointFile.listIn(folder));
        try (DirectoryStream<Path> shared = Files.newDirectoryStream(folder, SharedFile.GLOB)) {
            shared.forEach(present::add);
        }
        for (Path file : present) {
            if (!needed.contains(file)) {
                Files.delete(file);
            }
        }
    }
}
