package org.tideline.codegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Test;

/** Exported Java, compiled to where this JVM and its cluster find it. */
record Compiled(String javaPackage, List<String> classes) {
    private static final Path CLASSES = Path.of("target/test-classes");
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private static final AtomicInteger PACKAGES = new AtomicInteger();

    static String newPackage() {
        return "exported.job" + PACKAGES.incrementAndGet();
    }

    /** All sources and test resources below this folder. */
    static Compiled of(Path project, String javaPackage) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(project.resolve("src"))) {
            files = all.filter(Files::isRegularFile).toList();
        }
        List<Path> sources =
                files.stream().filter(file -> file.toString().endsWith(".java")).toList();
        StringWriter faults = new StringWriter();
        List<String> options =
                List.of("-d", CLASSES.toString(), "-proc:none", "-Xlint:unchecked,rawtypes,deprecation", "-Werror");
        assertThat(JAVAC.getTask(faults, FILES, null, options, null, FILES.getJavaFileObjectsFromPaths(sources))
                        .call())
                .withFailMessage(faults::toString)
                .isTrue();
        Path resources = project.resolve("src/test/resources");
        for (Path file :
                files.stream().filter(each -> each.startsWith(resources)).toList()) {
            Path copy = CLASSES.resolve(resources.relativize(file).toString());
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        return new Compiled(
                javaPackage,
                sources.stream()
                        .map(file -> file.getFileName().toString().replace(".java", ""))
                        .toList());
    }

    /** Runs the project's own test, and says how many of its methods are enabled. */
    long test() throws Throwable {
        Class<?> test = named("JobTest");
        var constructor = test.getDeclaredConstructor();
        constructor.setAccessible(true);
        for (Method method : annotated(test, BeforeAll.class)) {
            call(method, null);
        }
        List<Method> enabled = annotated(test, Test.class).stream()
                .filter(method -> !method.isAnnotationPresent(Disabled.class))
                .toList();
        for (Method method : enabled) {
            call(method, constructor.newInstance());
        }
        return enabled.size();
    }

    void runMain(String... arguments) throws Throwable {
        call(named("Job").getMethod("main", String[].class), null, (Object) arguments);
    }

    private Class<?> named(String ending) throws ClassNotFoundException {
        return Class.forName(javaPackage + "."
                + classes.stream()
                        .filter(name -> name.endsWith(ending))
                        .findFirst()
                        .orElseThrow());
    }

    private static List<Method> annotated(Class<?> type, Class<? extends java.lang.annotation.Annotation> mark) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(mark))
                .toList();
    }

    private static void call(Method method, Object receiver, Object... arguments) throws Throwable {
        SharedCluster.enter();
        method.setAccessible(true);
        try {
            method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
