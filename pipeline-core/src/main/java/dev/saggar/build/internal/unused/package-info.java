/** Finds the assets that neither a game's code nor its other assets mention. */
@NullMarked
package dev.saggar.build.internal.unused;

import org.jspecify.annotations.NullMarked;
