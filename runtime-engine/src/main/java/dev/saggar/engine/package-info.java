/** Hands a game its content by name. Start at {@link dev.saggar.engine.ContentManager}. */
@NullMarked
package dev.saggar.engine;

import org.jspecify.annotations.NullMarked;
