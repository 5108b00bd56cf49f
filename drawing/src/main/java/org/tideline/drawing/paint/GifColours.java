package org.tideline.drawing.paint;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.tideline.drawing.shape.Role;

/** The 256 colours of an animation: the palette's, faded towards the paper, and the commonest of a sample frame. */
final class GifColours {
    private static final int MOST = 256;
    private static final int FADES = 12;
    private static final int SAMPLE_STRIDE = 7;

    private final int[] colours;
    /** By RGB value, the nearest colour's index plus one; 0 until it is first asked for. */
    private final short[] nearest = new short[1 << 24];

    GifColours(BufferedImage sample, boolean dark) {
        Set<Integer> chosen = new LinkedHashSet<>();
        for (Role role : Role.values()) {
            chosen.add(role.rgb(dark));
        }
        for (Role role : EnumSet.range(Role.TEXT, Role.GREEN)) {
            for (int fade = 1; fade < FADES; fade++) {
                chosen.add(blend(Role.PAPER.rgb(dark), role.rgb(dark), (double) fade / FADES));
            }
        }
        int[] pixels = Gif.pixelsOf(sample);
        Map<Integer, Integer> counts = new HashMap<>();
        for (int index = 0; index < pixels.length; index += SAMPLE_STRIDE) {
            counts.merge(pixels[index] & 0xffffff, 1, Integer::sum);
        }
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .forEach(entry -> chosen.add(entry.getKey()));
        colours = chosen.stream().limit(MOST).mapToInt(rgb -> rgb).toArray();
    }

    IndexColorModel model() {
        return new IndexColorModel(8, MOST, Arrays.copyOf(colours, MOST), 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    byte indexOf(int pixel) {
        int rgb = pixel & 0xffffff;
        if (nearest[rgb] == 0) {
            int best = 0;
            for (int index = 1; index < colours.length; index++) {
                best = distance(rgb, colours[index]) < distance(rgb, colours[best]) ? index : best;
            }
            nearest[rgb] = (short) (best + 1);
        }
        return (byte) (nearest[rgb] - 1);
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int apart = ((one >> shift) & 0xff) - ((other >> shift) & 0xff);
            sum += apart * apart;
        }
        return sum;
    }

    private static int blend(int from, int to, double share) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (int) Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
        }
        return rgb;
    }
}
