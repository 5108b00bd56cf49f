/** The tideline command: one class for each subcommand. */
@NullMarked
package org.tideline.cli;

import org.jspecify.annotations.NullMarked;
