package org.tideline.engine.checkpoint;

import static java.util.Objects.requireNonNull;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * One checkpoint on disk: a signature with the format's version, what this record holds, the job's snapshot, and last
 * a checksum of it all.
 *
 * @param rocksFiles none if the snapshot holds the keyed state itself
 */
record CheckpointFile(
        Path path,
        long number,
        KeyGroups keyGroups,
        JobIdentity identity,
        Journal.Mark rows,
        List<SharedFile> rocksFiles) {
    private static final Texts TEXTS = Texts.of(CheckpointFile.class);
    private static final String SIGNATURE = "Tideline checkpoint";
    private static final long VERSION = 1;
    private static final Pattern NAME = Pattern.compile("checkpoint-(\\d{1,18})\\.tideline");

    static Path pathIn(Path folder, long number) {
        return folder.resolve("checkpoint-" + number + ".tideline");
    }

    /** The newest first. */
    static List<Path> listIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> NAME.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> Long.valueOf(name.group(1)))
                    .sorted(Comparator.reverseOrder())
                    .map(number -> pathIn(folder, number))
                    .toList();
        }
    }

    /** Empty if the file is damaged. */
    static Optional<CheckpointFile> read(Path path) throws IOException {
        long body = Files.size(path) - Long.BYTES;
        try (DataInputStream bytes = new DataInputStream(Files.newInputStream(path))) {
            bytes.skipNBytes(Math.max(0, body));
            if (body <= 0 || bytes.readLong() != Checksums.of(path, body)) {
                return Optional.empty();
            }
        }
        try (InputStream bytes = Files.newInputStream(path)) {
            return Optional.of(readHead(path, new StateInput(bytes)));
        } catch (IllegalArgumentException notOurs) {
            return Optional.empty();
        }
    }

    /** Empty, after a warning, if it or a file that it needs is damaged. */
    static Optional<CheckpointFile> readIfSound(Path path, Path journal, Consumer<Message> warn) throws IOException {
        Optional<CheckpointFile> checkpoint = read(path);
        Optional<Path> damaged =
                checkpoint.isEmpty() ? Optional.of(path) : checkpoint.get().firstDamaged(journal);
        damaged.ifPresent(file -> warn.accept(
                TEXTS.message("damaged", path.toString(), file.getFileName().toString())));
        return damaged.isEmpty() ? checkpoint : Optional.empty();
    }

    /** Fails unless this job may go on from it. */
    void requireSuits(JobIdentity job, KeyGroups groups) {
        Optional<Message> difference = keyGroups.count() == groups.count()
                ? job.differenceFrom(identity)
                : Optional.of(TEXTS.message("changed.keyGroups", keyGroups.count(), groups.count()));
        if (difference.isPresent()) {
            throw new ResumeRefused(TEXTS.message("refused", path.toString(), difference.get()), difference.get());
        }
    }

    /** Gives the file's size. */
    long write(Job job, boolean durable) throws IOException {
        try (PendingFile pending = new PendingFile(path)) {
            CheckedOutputStream bytes = new CheckedOutputStream(pending.stream(), new CRC32C());
            StateOutput out = new StateOutput(bytes);
            writeHead(out);
            job.snapshot(out, rocksFiles.isEmpty());
            out.flush();
            new DataOutputStream(pending.stream()).writeLong(bytes.getChecksum().getValue());
            if (durable) {
                pending.sync();
            }
            pending.commit();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return Files.size(path);
    }

    /** Starts a job from it, on the setup's backend whichever took it. */
    Job resume(JobSetup setup) throws IOException {
        try (InputStream bytes = Files.newInputStream(path)) {
            StateInput in = new StateInput(bytes);
            readHead(path, in);
            return rocksFiles.isEmpty() ? setup.resume(in) : setup.resume(in, this::copyRocksFiles);
        }
    }

    private Optional<Path> firstDamaged(Path journal) throws IOException {
        if (!Checksums.holds(journal, rows.bytes(), rows.checksum())) {
            return Optional.of(journal);
        }
        for (SharedFile file : rocksFiles) {
            if (!Checksums.holds(copyOf(file), file.bytes(), file.checksum())) {
                return Optional.of(copyOf(file));
            }
        }
        return Optional.empty();
    }

    private Path copyOf(SharedFile file) {
        return file.pathIn(requireNonNull(path.getParent()));
    }

    private void copyRocksFiles(Path into) throws IOException {
        for (SharedFile file : rocksFiles) {
            Files.copy(copyOf(file), into.resolve(file.name()));
        }
    }

    private void writeHead(StateOutput out) {
        out.writeString(SIGNATURE);
        out.writeLong(VERSION);
        out.writeLong(number);
        out.writeLong(keyGroups.count());
        out.writeLong(keyGroups.subtasks());
        identity.write(out);
        out.writeLong(rows.rows());
        out.writeLong(rows.bytes());
        out.writeLong(rows.checksum());
        out.writeLong(rocksFiles.size());
        rocksFiles.forEach(file -> file.write(out));
    }

    private static CheckpointFile readHead(Path path, StateInput in) {
        if (!in.readString().equals(SIGNATURE)) {
            throw new IllegalArgumentException("Not a checkpoint");
        }
        long version = in.readLong();
        if (version != VERSION) {
            throw new ResumeRefused(TEXTS.message("newer", path.toString(), version, VERSION));
        }
        return new CheckpointFile(
                path,
                in.readLong(),
                new KeyGroups(in.readInt(), in.readInt()),
                JobIdentity.read(in),
                new Journal.Mark(in.readLong(), in.readLong(), in.readLong()),
                Stream.generate(() -> SharedFile.read(in)).limit(in.readInt()).toList());
    }
}
