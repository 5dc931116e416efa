/** Plays sounds and music. */
@NullMarked
package dev.saggar.engine.sound;

import org.jspecify.annotations.NullMarked;
