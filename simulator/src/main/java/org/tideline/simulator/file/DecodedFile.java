package org.tideline.simulator.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;
import org.tideline.simulator.chunks.TextStream;

/** A file's text. It is unpacked if it is gzip, and a byte-order mark overrules the encoding. */
final class DecodedFile extends TextStream {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int LONGEST_MARK = 4;

    private final SeekableByteChannel channel;
    private final long size;
    private final InputStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES);
    private final CharsetDecoder decoder;

    /** A character that takes two chars may not fit the room that a read offers. */
    private final CharBuffer overflow = CharBuffer.allocate(2).flip();

    private boolean drained;

    DecodedFile(Path file, Charset encoding) throws IOException {
        channel = Files.newByteChannel(file);
        try {
            size = channel.size();
            PushbackInputStream raw = new PushbackInputStream(Channels.newInputStream(channel), 2);
            byte[] magic = raw.readNBytes(2);
            raw.unread(magic);
            in = Arrays.equals(magic, new byte[] {0x1f, (byte) 0x8b}) ? new GZIPInputStream(raw, BUFFER_BYTES) : raw;
            bytes.put(in.readNBytes(LONGEST_MARK)).flip();
            decoder = takeByteOrderMark(encoding).newDecoder();
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    Charset encoding() {
        return decoder.charset();
    }

    @Override
    public int read(char[] into, int offset, int most) throws IOException {
        if (!overflow.hasRemaining()) {
            CharBuffer chars = most > 1 ? CharBuffer.wrap(into, offset, Math.min(most, PIECE)) : overflow.clear();
            int count = decode(chars);
            if (most > 1) {
                return count;
            }
            if (!overflow.flip().hasRemaining()) {
                return -1;
            }
        }
        into[offset] = overflow.get();
        return 1;
    }

    @Override
    public double progress() {
        try {
            return size == 0 ? 1 : Math.min(1, (double) channel.position() / size);
        } catch (IOException closed) {
            return 1;
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private int decode(CharBuffer chars) throws IOException {
        int start = chars.position();
        while (true) {
            CoderResult result = decoder.decode(bytes, chars, drained);
            if (chars.position() > start) {
                return chars.position() - start;
            }
            if (result.isError()) {
                result.throwException();
            }
            if (drained) {
                return -1;
            }
            bytes.compact();
            int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
            drained = count < 0;
            bytes.position(bytes.position() + Math.max(0, count)).flip();
        }
    }

    private Charset takeByteOrderMark(Charset otherwise) {
        String start = HexFormat.of().formatHex(bytes.array(), 0, bytes.limit());
        String[][] marks = {
            {"efbbbf", "UTF-8"},
            {"fffe0000", "UTF-32LE"},
            {"0000feff", "UTF-32BE"},
            {"fffe", "UTF-16LE"},
            {"feff", "UTF-16BE"},
            {"84319533", "GB18030"}
        };
        for (String[] mark : marks) {
            if (start.startsWith(mark[0])) {
                bytes.position(mark[0].length() / 2);
                return Charset.forName(mark[1]);
            }
        }
        return otherwise;
    }
}
