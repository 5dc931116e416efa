/** OBJ and glTF models. */
@NullMarked
package dev.saggar.importers.internal.model;

import org.jspecify.annotations.NullMarked;
