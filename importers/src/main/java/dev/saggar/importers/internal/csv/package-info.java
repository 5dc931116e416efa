/** The rows of a spreadsheet, however it was saved. */
@NullMarked
package dev.saggar.importers.internal.csv;

import org.jspecify.annotations.NullMarked;
