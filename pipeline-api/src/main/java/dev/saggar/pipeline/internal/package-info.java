/** What the pipeline and the built-in importers share. Not API. */
@NullMarked
package dev.saggar.pipeline.internal;

import org.jspecify.annotations.NullMarked;
