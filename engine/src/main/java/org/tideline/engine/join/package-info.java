/** What nodes with two keyed inputs share: how their keys match and how their rows are laid out. */
@NullMarked
package org.tideline.engine.join;

import org.jspecify.annotations.NullMarked;
