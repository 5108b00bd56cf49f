package org.tideline.simulator.file;

import java.io.EOFException;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipException;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.bytes.UnpackedFile;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.events.Findings;

/** A file of events. */
record TextFile(Path path, Charset encoding, Message origin) implements TextSource {
    private static final Texts TEXTS = Texts.of(TextFile.class);
    private static final int OPENING_CHARACTERS = 4096;

    @Override
    public Optional<Path> file() {
        return Optional.of(path);
    }

    @Override
    public DecodedFile open() {
        try {
            return new DecodedFile(path, encoding);
        } catch (IOException e) {
            throw FileErrors.cannotRead(path, e);
        }
    }

    @Override
    public Message explain(IOException failure) {
        if (failure instanceof CharacterCodingException) {
            return TEXTS.message("wrongEncoding", encoding.name());
        }
        return failure instanceof EOFException || failure instanceof ZipException
                ? TEXTS.message("brokenGzip")
                : FileErrors.cannotRead(path, failure).message();
    }

    boolean isPacked() {
        try {
            return UnpackedFile.isPacked(path);
        } catch (IOException e) {
            throw FileErrors.cannotRead(path, e);
        }
    }

    /** The first characters, as far as they can be read; reading the rows reports any fault with its line. */
    String opening(Findings findings) {
        CharBuffer chars = CharBuffer.allocate(OPENING_CHARACTERS);
        try (DecodedFile text = open()) {
            if (!text.encoding().equals(encoding)) {
                findings.say(TEXTS.message("found.encoding", text.encoding().name()));
            }
            for (int count = 0; count >= 0 && chars.hasRemaining(); ) {
                count = text.read(chars);
            }
        } catch (IOException reportedLater) {
            // What was read before it is enough to tell the format.
        }
        return chars.flip().toString();
    }
}
