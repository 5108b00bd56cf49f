package org.tideline.simulator.events;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.text.Message;

/** What was worked out about a source: as sentences, and as the properties that would say the same. */
public final class Findings {
    private final List<Message> sentences = new ArrayList<>();
    private final Map<String, Object> properties = new LinkedHashMap<>();

    public void say(Message sentence) {
        boolean said = sentences.stream()
                .anyMatch(earlier -> earlier.key().equals(sentence.key())
                        && earlier.arguments().equals(sentence.arguments()));
        if (!said) {
            sentences.add(sentence);
        }
    }

    public void keep(String property, Object json) {
        properties.put(property, json);
    }

    List<Message> sentences() {
        return Collections.unmodifiableList(sentences);
    }

    Map<String, Object> properties() {
        return Collections.unmodifiableMap(properties);
    }
}
