/** PixiJS 8. */
@NullMarked
package dev.saggar.exporters.internal.pixi;

import org.jspecify.annotations.NullMarked;
