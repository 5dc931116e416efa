/** What the built-in importers share. Not API. */
@NullMarked
package dev.saggar.importers.internal;

import org.jspecify.annotations.NullMarked;
