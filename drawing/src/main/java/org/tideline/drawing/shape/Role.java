package org.tideline.drawing.shape;

import java.util.Locale;

/** What a colour is for, and the palette: the window's stylesheet and every exported picture take theirs from here. */
public enum Role {
    PAPER(0xffffff, 0x0d1117),
    TEXT(0x24292f, 0xc9d1d9),
    MUTED(0x57606a, 0x8b949e),
    GRID(0xd0d7de, 0x30363d),
    EVENT(0x0969da, 0x58a6ff),
    UPDATE(0xb87700, 0xe3b341),
    LATE(0xcf222e, 0xff7b72),
    WINDOW(0x8250df, 0xb083f0),
    WATERMARK(0x0a7f8a, 0x39c5cf),
    /** For a chart's sixth series. */
    GREEN(0x1a7f37, 0x56d364),
    WIRE(0x656d76, 0x8b949e),
    PANEL(0xf6f8fa, 0x161b22),
    CARD(0xffffff, 0x1c2129),
    NOTE(0xfff8c5, 0x3a3213),
    NOTE_BORDER(0xe3c968, 0x7a6418),
    ICON(0xffffff, 0xffffff),
    TILE_SOURCES(0x0a7f8a, 0x0a7f8a),
    TILE_TRANSFORMS(0x0969da, 0x0969da),
    TILE_WINDOWS(0x8250df, 0x8250df),
    TILE_STATE(0xbf3989, 0xbf3989),
    TILE_JOINS(0x1a7f37, 0x1a7f37),
    TILE_SINKS(0x656d76, 0x656d76);

    private final int onLight;
    private final int onDark;

    Role(int onLight, int onDark) {
        this.onLight = onLight;
        this.onDark = onDark;
    }

    public int rgb(boolean dark) {
        return dark ? onDark : onLight;
    }

    /** Such as {@code #0969da}. */
    public String hex(boolean dark) {
        return "#" + Integer.toHexString(0x1000000 | rgb(dark)).substring(1);
    }

    /** Its name in stylesheets. */
    public String token() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Ink ink() {
        return ink(1);
    }

    public Ink ink(double opacity) {
        return new Ink(this, opacity);
    }
}
