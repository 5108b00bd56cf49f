package org.tideline.codegen.graph;

import java.nio.file.Path;

/**
 * Where an export's paths lead.
 *
 * @param home what the pipeline's paths are relative to
 * @param export where the files are written
 */
public record Folders(Path home, Path export) {}
