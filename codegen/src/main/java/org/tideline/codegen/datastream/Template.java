package org.tideline.codegen.datastream;

import com.samskivert.mustache.Mustache;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tideline.codegen.syntax.Resources;

/** One of this package's Mustache templates. Values go in as they are, so whoever gives one escapes it. */
final class Template {
    private static final Mustache.Compiler COMPILER =
            Mustache.compiler().escapeHTML(false).emptyStringIsFalse(true);
    private static final Map<String, com.samskivert.mustache.Template> COMPILED = new ConcurrentHashMap<>();

    private final String name;
    private final Map<String, Object> values = new HashMap<>();

    Template(String name) {
        this.name = name;
    }

    Template with(String blank, Object value) {
        values.put(blank, value);
        return this;
    }

    String fill() {
        return COMPILED.computeIfAbsent(
                        name, absent -> COMPILER.compile(Resources.text(Template.class, name + ".mustache")))
                .execute(values);
    }
}
