package dev.saggar.pack;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Chooses among a pack's variants. */
final class Variants {
  /** A variant still suits a screen that is this much denser, rather than one twice its size. */
  private static final float STRETCH = 1.15f;

  private Variants() {}

  static Pack best(List<Pack> variants, float scale, Set<TextureFormat> supported) {
    Pack best = null;
    Set<TextureFormat> lacking = EnumSet.noneOf(TextureFormat.class);
    // Scales fall along the list, and within a scale the preferred formats come first.
    for (Pack variant : variants) {
      if (!supported.containsAll(variant.formats())) {
        lacking.addAll(variant.formats());
      } else if (best == null
          || (variant.scale() < best.scale() && variant.scale() * STRETCH >= scale)) {
        best = variant;
      }
    }
    if (best == null) {
      lacking.removeAll(supported);
      TextureFormat instead =
          supported.contains(TextureFormat.ETC2) ? TextureFormat.ETC2 : TextureFormat.RGBA8;
      TextureFormat first = lacking.iterator().next();
      throw new PackException(
          variants.get(0).name()
              + " has pages in "
              + lacking.toString().replaceAll("[\\[\\]]", "")
              + ", which this GPU lacks. Build it with --texture-format "
              + instead
              + ", or keep both with texture-format = [\""
              + first
              + "\", \""
              + instead
              + "\"] in saggar.toml");
    }
    return best;
  }
}
