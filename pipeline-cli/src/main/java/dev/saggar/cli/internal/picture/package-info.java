/** Turns a pack's pixels into PNG files. */
@NullMarked
package dev.saggar.cli.internal.picture;

import org.jspecify.annotations.NullMarked;
