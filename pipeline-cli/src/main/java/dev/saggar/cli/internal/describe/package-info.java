/** Says what assets hold, in words and in JSON. */
@NullMarked
package dev.saggar.cli.internal.describe;

import org.jspecify.annotations.NullMarked;
