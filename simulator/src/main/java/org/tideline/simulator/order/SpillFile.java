package org.tideline.simulator.order;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.tideline.engine.text.FileErrors;

/** A temporary file that holds sorted runs of entries. It goes when it is closed, or when the process ends. */
final class SpillFile implements AutoCloseable {
    private static final int BLOCK_BYTES = 1 << 15;
    private static final int HEAD_BYTES = Long.BYTES + Integer.BYTES;

    private record Block(long position, int length) {}

    private final Path path;
    private final FileChannel channel;

    SpillFile() {
        try {
            path = Files.createTempFile("tideline-", ".sort");
            channel = FileChannel.open(
                    path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    /** Writes the entries, and gives the way to read them back. */
    Iterator<Entry> write(List<Entry> entries) {
        Deque<Block> blocks = new ArrayDeque<>();
        ByteBuffer buffer = ByteBuffer.allocate(BLOCK_BYTES);
        for (Entry entry : entries) {
            int length = HEAD_BYTES + entry.bytes().length;
            if (buffer.remaining() < length) {
                flush(buffer, blocks);
                buffer = ByteBuffer.allocate(Math.max(length, BLOCK_BYTES));
            }
            buffer.putLong(entry.arrival()).putInt(entry.bytes().length).put(entry.bytes());
        }
        flush(buffer, blocks);
        return new Run(blocks);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileErrors.cannotWrite(path, e);
        }
    }

    private void flush(ByteBuffer buffer, Deque<Block> blocks) {
        buffer.flip();
        try {
            if (buffer.hasRemaining()) {
                blocks.add(new Block(channel.position(), buffer.remaining()));
            }
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(path, e);
        }
    }

    private ByteBuffer read(Block block) {
        ByteBuffer buffer = ByteBuffer.allocate(block.length());
        try {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, block.position() + buffer.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw FileErrors.cannotRead(path, e);
        }
        return buffer.flip();
    }

    private final class Run implements Iterator<Entry> {
        private final Deque<Block> blocks;
        private ByteBuffer buffer = ByteBuffer.allocate(0);

        Run(Deque<Block> blocks) {
            this.blocks = blocks;
        }

        @Override
        public boolean hasNext() {
            return buffer.hasRemaining() || !blocks.isEmpty();
        }

        @Override
        public Entry next() {
            if (!buffer.hasRemaining()) {
                buffer = read(blocks.remove());
            }
            long arrival = buffer.getLong();
            byte[] bytes = new byte[buffer.getInt()];
            buffer.get(bytes);
            return new Entry(arrival, bytes);
        }
    }
}
