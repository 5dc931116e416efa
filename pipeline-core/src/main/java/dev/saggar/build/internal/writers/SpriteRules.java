package dev.saggar.build.internal.writers;

import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Processor;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Point;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.SpriteContent;
import java.util.List;
import java.util.Optional;

/** Applies the rules for pivots and nine-patches to a loose picture. */
public final class SpriteRules implements Processor<SpriteContent> {
  @Override
  public Class<SpriteContent> contentType() {
    return SpriteContent.class;
  }

  @Override
  public SpriteContent process(SpriteContent sprite, Source source, ImportContext context) {
    return apply(sprite, source.name(), source, context);
  }

  /** {@code name} is what the rules are matched against. */
  static SpriteContent apply(
      SpriteContent sprite, String name, Source source, ImportContext context) {
    Optional<String> pivot = context.setting(name, Settings.PIVOT);
    Optional<String> borders = context.setting(name, Settings.NINE_PATCH);
    if (pivot.isEmpty() && borders.isEmpty()) {
      return sprite;
    }
    return new SpriteContent(
        sprite.region(),
        pivot
            .map(Settings::numbers)
            .map(at -> new Point(at.get(0), at.get(1)))
            .orElse(sprite.pivot()),
        borders.isPresent()
            ? ninePatch(sprite.region(), Settings.numbers(borders.get()), name, source, context)
            : sprite.ninePatch());
  }

  /** The borders are points, so that one rule suits every variant. */
  private static SpriteContent.NinePatch ninePatch(
      Region region, List<Float> points, String name, Source source, ImportContext context) {
    float scale = Float.parseFloat(context.setting(source.name(), Settings.SCALE).orElse("1"));
    int[] pixels = points.stream().mapToInt(border -> Math.round(border * scale)).toArray();
    if (pixels[0] + pixels[2] >= region.fullWidth()
        || pixels[1] + pixels[3] >= region.fullHeight()) {
      throw new ContentException(
          "bad-settings",
          source.location(),
          "the nine-patch borders leave no middle to stretch in "
              + name.replace(Settings.FRAME, "/")
              + ", which is "
              + region.fullWidth()
              + " by "
              + region.fullHeight()
              + " pixels",
          "make the borders smaller in saggar.toml, or the rule's match narrower");
    }
    SpriteContent.Insets insets =
        new SpriteContent.Insets(pixels[0], pixels[1], pixels[2], pixels[3]);
    return new SpriteContent.NinePatch(insets, insets);
  }
}
