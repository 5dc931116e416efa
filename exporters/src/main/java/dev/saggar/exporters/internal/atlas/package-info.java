/** Sprites, sheets and animations as named frames on pages. */
@NullMarked
package dev.saggar.exporters.internal.atlas;

import org.jspecify.annotations.NullMarked;
