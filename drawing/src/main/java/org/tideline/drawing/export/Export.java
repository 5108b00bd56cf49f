package org.tideline.drawing.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tideline.drawing.paint.Gif;
import org.tideline.drawing.paint.RasterPainter;
import org.tideline.drawing.paint.SvgPainter;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.files.PendingFile;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;

/** Writes one view of a run to a file, which is replaced only when the new one is complete. */
public record Export(Subject subject, View view, Options options) {
    private static final Texts TEXTS = Texts.of(Export.class);
    private static final long LAST_FRAME_MILLIS = 3000;

    /**
     * Says what the file leaves out.
     *
     * @param progress hears the share that is done
     * @param cancelled asked between frames; an interrupt would not do, since Java's font reader swallows it
     */
    public List<Message> write(Destination destination, DoubleConsumer progress, BooleanSupplier cancelled) {
        DoubleConsumer going = share -> {
            if (cancelled.getAsBoolean()) {
                throw TEXTS.error("cancelled");
            }
            progress.accept(share);
        };
        try (PendingFile file = new PendingFile(destination.file())) {
            OutputStream out = new BufferedOutputStream(file.stream());
            List<Message> notes = switch (destination.format()) {
                case PNG, SVG -> still(destination.format(), out);
                case GIF -> animation(out, going);
                case HTML -> new Page(subject, view, options).write(out, going);
            };
            going.accept(1);
            out.flush();
            file.commit();
            return notes;
        } catch (IOException e) {
            throw FileErrors.cannotWrite(destination.file(), e);
        }
    }

    private List<Message> still(Format format, OutputStream out) throws IOException {
        Slide slide = new Slide(
                subject,
                subject.drawing(view),
                false,
                subject.recording().shortfall().stream().toList());
        Sheet sheet = slide.trimmed(options.sheet());
        List<Shape> shapes = slide.draw(subject.sight().moment(), sheet);
        if (format == Format.SVG) {
            out.write(new SvgPainter(options.dark())
                    .document(slide.drawing().title(), shapes, sheet, options.zoom())
                    .getBytes(UTF_8));
        } else {
            BufferedImage image = new RasterPainter(options.dark()).paint(shapes, sheet, options.zoom());
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        }
        return slide.notes();
    }

    private List<Message> animation(OutputStream out, DoubleConsumer going) throws IOException {
        Storyboard story = new Storyboard(subject.sight().moment(), options.frames());
        Slide slide = new Slide(subject, subject.drawing(view), !story.isSampled(), subject.notes(story));
        Sheet sheet = slide.trimmed(options.sheet());
        RasterPainter painter = new RasterPainter(options.dark());
        Function<Moment, BufferedImage> picture =
                moment -> painter.paint(slide.draw(moment, sheet), sheet, options.zoom());
        BufferedImage last = picture.apply(story.end());
        try (Gif gif = new Gif(out, last, options.dark())) {
            for (int frame = 0; frame < story.count() - 1; frame++) {
                going.accept((double) frame / story.count());
                gif.add(picture.apply(story.frame(frame)), story.frameMillis(options));
            }
            gif.add(last, Math.max(LAST_FRAME_MILLIS, story.frameMillis(options)));
        }
        return slide.notes();
    }
}
