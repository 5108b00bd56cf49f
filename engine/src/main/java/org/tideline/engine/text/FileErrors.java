package org.tideline.engine.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;

/** Puts I/O failures into words. */
public final class FileErrors {
    private static final Texts TEXTS = Texts.of(FileErrors.class);

    private FileErrors() {}

    public static DataException cannotRead(Path file, IOException cause) {
        return new DataException(TEXTS.message("file.cannotRead", file.toString(), reason(cause)), cause);
    }

    public static DataException cannotWrite(Path file, IOException cause) {
        return new DataException(TEXTS.message("file.cannotWrite", file.toString(), reason(cause)), cause);
    }

    private static Object reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return TEXTS.message("file.missing");
        }
        if (cause instanceof FileAlreadyExistsException || cause instanceof NotDirectoryException) {
            return TEXTS.message("file.notAFolder");
        }
        if (cause instanceof AccessDeniedException) {
            return TEXTS.message("file.denied");
        }
        String said = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return said == null ? cause.getClass().getSimpleName() : said;
    }
}
