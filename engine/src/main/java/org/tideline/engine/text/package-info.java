/** Words for users: keys with arguments, put into English or Chinese when they are shown. */
@NullMarked
package org.tideline.engine.text;

import org.jspecify.annotations.NullMarked;
