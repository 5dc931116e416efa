/**
 * What every engine's exporter does alike: naming files, copying plain ones, and saying what is
 * lost.
 */
@NullMarked
package dev.saggar.exporters.internal.output;

import org.jspecify.annotations.NullMarked;
