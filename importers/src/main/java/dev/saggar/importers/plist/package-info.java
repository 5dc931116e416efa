/** Reads property lists: sprite sheets, animations, particles, character grids and data. */
@NullMarked
package dev.saggar.importers.plist;

import org.jspecify.annotations.NullMarked;
