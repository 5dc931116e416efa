/** The game, and the thread that runs it for any host. */
@NullMarked
package dev.saggar.engine.game;

import org.jspecify.annotations.NullMarked;
