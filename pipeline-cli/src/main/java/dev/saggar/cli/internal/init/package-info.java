/** Suggests settings for a folder. */
@NullMarked
package dev.saggar.cli.internal.init;

import org.jspecify.annotations.NullMarked;
