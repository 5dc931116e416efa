/** The window of {@code saggar preview}. */
@NullMarked
package dev.saggar.cli.preview;

import org.jspecify.annotations.NullMarked;
