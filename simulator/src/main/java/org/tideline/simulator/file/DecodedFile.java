package org.tideline.simulator.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Path;
import java.util.HexFormat;
import org.tideline.simulator.bytes.UnpackedFile;
import org.tideline.simulator.chunks.TextStream;

/**
 * A file's text. A byte-order mark overrules the encoding. An InputStreamReader would drop the text before bytes that
 * do not fit, and so hide their line.
 */
final class DecodedFile extends TextStream {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int LONGEST_MARK = 4;

    private final UnpackedFile in;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES);
    private final CharsetDecoder decoder;

    /** A character that takes two chars may not fit the room that a read offers. */
    private final CharBuffer overflow = CharBuffer.allocate(2).flip();

    private boolean drained;

    DecodedFile(Path path, Charset encoding) throws IOException {
        in = UnpackedFile.open(path);
        try {
            bytes.put(in.readNBytes(LONGEST_MARK)).flip();
            decoder = takeByteOrderMark(encoding).newDecoder();
        } catch (IOException e) {
            in.close();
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
        return in.progress();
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
