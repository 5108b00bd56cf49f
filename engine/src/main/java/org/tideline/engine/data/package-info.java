/** Types, schemas and rows: how values are laid out. */
@NullMarked
package org.tideline.engine.data;

import org.jspecify.annotations.NullMarked;
