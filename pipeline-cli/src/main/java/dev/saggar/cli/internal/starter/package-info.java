/** The project that {@code saggar new} writes. */
@NullMarked
package dev.saggar.cli.internal.starter;

import org.jspecify.annotations.NullMarked;
