/** Reads property lists: sprite sheets, animations, particles, character grids and data. */
@NullMarked
package dev.saggar.importers.internal.plist;

import org.jspecify.annotations.NullMarked;
