/** Phaser 4. */
@NullMarked
package dev.saggar.exporters.internal.phaser;

import org.jspecify.annotations.NullMarked;
