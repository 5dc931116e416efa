/** The one entry point that the command line and the Maven goals share. */
@NullMarked
package dev.saggar.build;

import org.jspecify.annotations.NullMarked;
