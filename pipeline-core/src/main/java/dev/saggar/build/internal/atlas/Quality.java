package dev.saggar.build.internal.atlas;

import dev.saggar.build.internal.settings.Style;
import dev.saggar.codecs.internal.Loss;

/**
 * What a lossy format does to one region.
 *
 * @param pixelArt looked for only under a floor
 */
public record Quality(Loss loss, boolean pixelArt) {

  /** Whether the region may be stored in this style. */
  boolean suits(Style style) {
    return !pixelArt && loss.psnr() >= style.minPsnr();
  }
}
