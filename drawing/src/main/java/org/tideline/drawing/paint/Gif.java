package org.tideline.drawing.paint;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes an animation that loops. Each frame holds only the rectangle in which it differs from the one before. */
public final class Gif implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam options = writer.getDefaultWriteParam();
    private final ImageOutputStream out;
    private final GifColours colours;
    private int[] before = {};

    /** The sample should show all that the animation will. */
    public Gif(OutputStream bytes, BufferedImage sample, boolean dark) throws IOException {
        colours = new GifColours(sample, dark);
        out = new MemoryCacheImageOutputStream(bytes);
        options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    public void add(BufferedImage frame, long millis) throws IOException {
        int[] pixels = pixelsOf(frame);
        int width = frame.getWidth();
        Rectangle area = before.length == 0 ? new Rectangle(width, frame.getHeight()) : changed(pixels, width);
        BufferedImage part =
                new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, colours.model());
        byte[] indices = ((DataBufferByte) part.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < area.height; y++) {
            for (int x = 0; x < area.width; x++) {
                indices[y * area.width + x] = colours.indexOf(pixels[(area.y + y) * width + area.x + x]);
            }
        }
        writer.writeToSequence(new IIOImage(part, null, describe(part, area, millis)), options);
        out.flush();
        before = pixels;
    }

    @Override
    public void close() throws IOException {
        writer.endWriteSequence();
        writer.dispose();
        out.close();
    }

    static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private Rectangle changed(int[] pixels, int width) {
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int index = 0; index < pixels.length; index++) {
            if (pixels[index] != before[index]) {
                area.add(index % width, index / width);
            }
        }
        return new Rectangle(area.x, area.y, Math.max(0, area.width) + 1, Math.max(0, area.height) + 1);
    }

    private IIOMetadata describe(BufferedImage part, Rectangle area, long millis) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(part), options);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(FORMAT);
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", Integer.toString(area.x));
        place.setAttribute("imageTopPosition", Integer.toString(area.y));
        place.setAttribute("imageWidth", Integer.toString(area.width));
        place.setAttribute("imageHeight", Integer.toString(area.height));
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("delayTime", Long.toString(millis / 10));
        if (before.length == 0) {
            root.appendChild(endlessLoop());
        }
        metadata.setFromTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode endlessLoop() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        return (IIOMetadataNode) parent.getElementsByTagName(name).item(0);
    }
}
