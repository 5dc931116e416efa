/** Runs the engine on a desktop through LWJGL: in a window, or with no display. */
@NullMarked
package dev.saggar.desktop;

import org.jspecify.annotations.NullMarked;
