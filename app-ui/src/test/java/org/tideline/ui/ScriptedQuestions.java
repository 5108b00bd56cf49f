package org.tideline.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tideline.engine.text.Message;
import org.tideline.ui.files.Questions;

/** Gives the answers that a test has set, and notes what was asked. */
public final class ScriptedQuestions implements Questions {
    public final List<String> heard = new CopyOnWriteArrayList<>();
    public volatile Answer answer = Answer.CANCEL;
    public volatile Path file;

    @Override
    public Optional<Path> fileToOpen(Path folder) {
        return Optional.ofNullable(file);
    }

    @Override
    public Optional<Path> fileToSave(Path suggested) {
        return Optional.ofNullable(file);
    }

    @Override
    public Optional<Path> fileToExport(Path suggested, List<String> extensions) {
        return Optional.ofNullable(file);
    }

    @Override
    public Optional<Path> folderToExport(Path suggested) {
        return Optional.ofNullable(file);
    }

    @Override
    public void warn(Message heading, Message detail) {
        heard.add(detail.text());
    }

    @Override
    public Answer saveChanges(String name) {
        heard.add("save " + name);
        return answer;
    }

    @Override
    public Answer recover(String name) {
        heard.add("recover " + name);
        return answer;
    }

    @Override
    public boolean overwrite(Message why) {
        heard.add(why.text());
        return answer == Answer.DISCARD;
    }

    @Override
    public boolean write(Message targets) {
        return overwrite(targets);
    }

    @Override
    public boolean discard(Message input) {
        return overwrite(input);
    }

    @Override
    public void tell(Message failure) {
        heard.add(failure.text());
    }
}
