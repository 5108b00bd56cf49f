package org.tideline.simulator.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Passes what is written on from another thread, so that a job does not wait for the file system. A write that fails is
 * thrown by a later call. There is no thread until a buffer is full.
 */
final class WriteBehind extends OutputStream {
    private static final int BUFFER_BYTES = 1 << 18;

    private final OutputStream out;
    private ByteBuffer filling = ByteBuffer.allocate(BUFFER_BYTES);
    private @Nullable ByteBuffer spare;
    private @Nullable ExecutorService thread;
    private @Nullable Future<?> writing;

    WriteBehind(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int single) throws IOException {
        write(new byte[] {(byte) single}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
            int count = Math.min(length - done, filling.remaining());
            filling.put(bytes, offset + done, count);
            done += count;
            if (!filling.hasRemaining()) {
                handOver();
            }
        }
    }

    @Override
    public void flush() throws IOException {
        awaitWrite();
        passOn(filling);
    }

    /** Ends the thread, and neither flushes nor closes the stream behind. */
    @Override
    public void close() {
        if (thread != null) {
            thread.shutdown();
        }
    }

    private void handOver() throws IOException {
        awaitWrite();
        ByteBuffer full = filling;
        filling = spare == null ? ByteBuffer.allocate(BUFFER_BYTES) : spare;
        spare = full;
        if (thread == null) {
            thread = Executors.newSingleThreadExecutor(WriteBehind::newThread);
        }
        writing = thread.submit(() -> {
            passOn(full);
            return null;
        });
    }

    private void passOn(ByteBuffer buffer) throws IOException {
        out.write(buffer.array(), buffer.arrayOffset(), buffer.position());
        buffer.clear();
    }

    private void awaitWrite() throws IOException {
        try {
            if (writing != null) {
                writing.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException failure ? failure : new IOException(e.getCause());
        }
    }

    private static Thread newThread(Runnable work) {
        Thread writer = new Thread(work, "tideline-writer");
        writer.setDaemon(true);
        return writer;
    }
}
