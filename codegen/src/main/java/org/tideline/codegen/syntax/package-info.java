/** How Java is spelled: names, literals, imports and line breaks. */
@NullMarked
package org.tideline.codegen.syntax;

import org.jspecify.annotations.NullMarked;
