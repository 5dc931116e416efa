/** cocos2d-x and Axmol. */
@NullMarked
package dev.saggar.exporters.internal.cocos2d;

import org.jspecify.annotations.NullMarked;
