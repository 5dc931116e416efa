/** Checks sounds, and converts those that lost nothing. */
@NullMarked
package dev.saggar.importers.internal.sound;

import org.jspecify.annotations.NullMarked;
