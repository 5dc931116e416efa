/**
 * The build's second output: gives an exporter the placed assets, paints its pictures, and keeps
 * its folder.
 */
@NullMarked
package dev.saggar.build.internal.export;

import org.jspecify.annotations.NullMarked;
