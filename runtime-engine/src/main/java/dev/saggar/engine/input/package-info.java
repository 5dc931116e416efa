/** Touches, the mouse, keys, game pads and text, on their way from a host to a game. */
@NullMarked
package dev.saggar.engine.input;

import org.jspecify.annotations.NullMarked;
