/** The window of {@code saggar preview}. */
@NullMarked
package dev.saggar.cli.internal.preview;

import org.jspecify.annotations.NullMarked;
