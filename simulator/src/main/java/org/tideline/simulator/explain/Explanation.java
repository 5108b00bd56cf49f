package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.tideline.engine.text.Message;
import org.tideline.simulator.recording.Recorded;

/**
 * An answer to one question, or one finding of a diagnosis.
 *
 * @param path the nodes to light, from where the cause lies to where it shows
 * @param related the rows, windows and firings that the sentences speak of
 */
public record Explanation(
        Message title, List<Message> sentences, List<Fix> fixes, List<String> path, List<Recorded> related) {
    /** The sentences as one paragraph. */
    public String text() {
        return Phrases.paragraph(sentences);
    }

    static final class Builder {
        private final List<Message> sentences = new ArrayList<>();
        private final List<Fix> fixes = new ArrayList<>();
        private final List<Recorded> related = new ArrayList<>();
        private List<String> path = List.of();

        Builder say(String key, Object... arguments) {
            sentences.add(Phrases.TEXTS.message(key, arguments));
            return this;
        }

        Builder say(Message sentence) {
            sentences.add(sentence);
            return this;
        }

        Builder offer(Fix fix) {
            fixes.add(fix);
            return this;
        }

        Builder light(List<String> nodes) {
            path = nodes;
            return this;
        }

        Builder about(Collection<? extends Recorded> things) {
            related.addAll(things);
            return this;
        }

        Explanation titled(String key, Object... arguments) {
            return new Explanation(
                    Phrases.TEXTS.message(key, arguments),
                    List.copyOf(sentences),
                    List.copyOf(fixes),
                    path,
                    List.copyOf(related));
        }
    }
}
