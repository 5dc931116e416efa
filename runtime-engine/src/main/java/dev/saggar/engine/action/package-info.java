/** Things for nodes to do over time, as in cocos2d. */
@NullMarked
package dev.saggar.engine.action;

import org.jspecify.annotations.NullMarked;
