/** Textures, cameras and the sprite batch. Everything here belongs to the game thread. */
@NullMarked
package dev.saggar.engine.graphics;

import org.jspecify.annotations.NullMarked;
