package org.tideline.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.text.Message;

/** What the workbench has to ask or tell its user about files. Each call waits for the answer. */
public interface Questions {
    /** What to do with work that is not in a file. */
    enum Answer {
        KEEP,
        DISCARD,
        CANCEL
    }

    Optional<Path> fileToOpen(Path folder);

    Optional<Path> fileToSave(Path suggested);

    /** {@code extensions} have their dots. */
    Optional<Path> fileToExport(Path suggested, List<String> extensions);

    Optional<Path> folderToExport(Path suggested);

    Answer saveChanges(String name);

    Answer recover(String name);

    boolean overwrite(Message why);

    /** Whether a run may write to these topics and files. */
    boolean write(Message targets);

    /** Whether live input that is in no file may be dropped. */
    boolean discard(Message input);

    void tell(Message failure);

    /** For what went well but must be read. */
    void warn(Message heading, Message detail);
}
