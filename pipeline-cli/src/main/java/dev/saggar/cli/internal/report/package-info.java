/** Writes the HTML report. Its page, styles and scripts are this package's resources. */
@NullMarked
package dev.saggar.cli.internal.report;

import org.jspecify.annotations.NullMarked;
