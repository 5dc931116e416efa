/** JSON and XML, as exporters write them. */
@NullMarked
package dev.saggar.exporters.internal.text;

import org.jspecify.annotations.NullMarked;
