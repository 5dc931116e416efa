/** Turns a pack's pixels into PNG files. */
@NullMarked
package dev.saggar.cli.picture;

import org.jspecify.annotations.NullMarked;
