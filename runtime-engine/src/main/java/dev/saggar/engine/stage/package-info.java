/** A game as a stack of scenes. */
@NullMarked
package dev.saggar.engine.stage;

import org.jspecify.annotations.NullMarked;
