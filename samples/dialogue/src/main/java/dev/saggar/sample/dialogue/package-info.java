/** An asset type that Saggar does not know, as a game sees it. */
@NullMarked
package dev.saggar.sample.dialogue;

import org.jspecify.annotations.NullMarked;
