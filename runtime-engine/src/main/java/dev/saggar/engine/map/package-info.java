/** Draws Tiled maps, and lets a game read and change them. */
@NullMarked
package dev.saggar.engine.map;

import org.jspecify.annotations.NullMarked;
