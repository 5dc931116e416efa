/** What a pack's assets cost, for budgets and reports. */
@NullMarked
package dev.saggar.build.internal.cost;

import org.jspecify.annotations.NullMarked;
