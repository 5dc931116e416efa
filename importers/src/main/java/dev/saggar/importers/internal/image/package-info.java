/** Picture files of every kind, told apart by their content. */
@NullMarked
package dev.saggar.importers.internal.image;

import org.jspecify.annotations.NullMarked;
