package dev.saggar.importers.internal.glyph;

import dev.saggar.pack.Page;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.GlyphPicture;
import dev.saggar.pipeline.content.Picture;
import dev.saggar.pipeline.content.Rect;
import dev.saggar.pipeline.content.Region;
import dev.saggar.pipeline.content.Tone;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A font at one size, in the look that the rules give it. Lengths are points. It must be closed.
 */
public final class SizedFont implements AutoCloseable {
  /** The fewest pixels to the em of a distance field, whose thinnest strokes need a few. */
  private static final double FIELD_EM = 48;

  private static final int MAX_SIDE = 4096;
  private static final long MAX_PIXELS = 1 << 27;
  private static final int MAX_FIELD_POINTS = 4096;

  private final Source source;
  private final String asset;
  private final ImportContext context;
  private final Typeface typeface;
  private final double size;
  private final double unit;
  private final boolean smooth;
  private final boolean field;
  private final Backing backing;

  /** The pictures' pixels to a point. */
  private final float scale;

  private final Map<Integer, GlyphPicture> pictures = new HashMap<>();
  private long pixels;

  /** {@code asset} is the name that rules go by: the file's, or that with a size for its label. */
  public SizedFont(Source source, String asset, double size, ImportContext context) {
    this.source = source;
    this.asset = asset;
    this.context = context;
    this.size = size;
    field = context.setting(asset, FontRules.DISTANCE_FIELD);
    smooth = context.setting(asset, FontRules.SMOOTHING);
    List<Integer> shadow = context.setting(asset, FontRules.SHADOW);
    backing =
        new Backing(
            context.setting(asset, FontRules.OUTLINE).floatValue(),
            context.setting(asset, FontRules.OUTLINE_COLOR),
            shadow.get(0).floatValue(),
            shadow.get(1).floatValue(),
            context.setting(asset, FontRules.SHADOW_COLOR));
    if (field && (!backing.isEmpty() || !smooth)) {
      throw new ContentException(
          "bad-font-rule",
          source.location(),
          "a distance field cannot have outline, shadow or smoothing = false",
          "leave those out: a game gives a distance field its outline and its glow");
    }
    // A table's glyphs take the scale of the font's file, whichever size it names.
    scale =
        (float)
            (field
                ? Math.max(1, FIELD_EM / size)
                : context.setting(source.name(), FontRules.SCALE));
    typeface =
        Typeface.open(
            source,
            context.setting(asset, FontRules.FACE),
            context.setting(asset, FontRules.AXES),
            context::report);
    unit = size / typeface.unitsPerEm();
    if (typeface.isColored()) {
      context.warn(
          "odd-font",
          source.location(),
          "this font's colours are left out, and its glyphs are drawn in one",
          "for glyphs in several colours, use a BMFont");
    }
  }

  public Typeface typeface() {
    return typeface;
  }

  /** The characters that the rules choose, of those that it has. */
  public BitSet repertoire() {
    return Repertoire.of(source, asset, codePoint -> typeface.glyph(codePoint) != 0, context);
  }

  /** From the top of a line to its baseline. It is whole, so that baselines fall between pixels. */
  public float ascent() {
    return (float) Math.ceil(typeface.extents()[0] * unit - 0.01);
  }

  /** From a baseline to the top of the next line. */
  public float descent() {
    return (float) Math.ceil(typeface.extents()[1] * unit - 0.01);
  }

  /** A length in the font's units. A font that is not smoothed keeps to whole points. */
  public float points(int units) {
    return (float) (smooth ? units * unit : Math.rint(units * unit));
  }

  /** Refuses, before any is drawn, more glyphs than could be stored. */
  public void checkRoomFor(int glyphs) {
    double side = size * scale + (field ? 2 * Page.FIELD_REACH : 2 * backing.outline() * scale);
    if (glyphs * side * side > MAX_PIXELS) {
      throw tooLarge(
          glyphs
              + " glyphs of "
              + FontRules.spell(size)
              + " points would take more than "
              + MAX_PIXELS
              + " pixels");
    }
  }

  public GlyphPicture picture(int glyph) {
    GlyphPicture picture = pictures.get(glyph);
    if (picture == null) {
      picture = draw(typeface.outline(glyph), points(typeface.advance(glyph)));
      pictures.put(glyph, picture);
    }
    return picture;
  }

  @Override
  public void close() {
    typeface.close();
  }

  private GlyphPicture draw(Outline outline, float advance) {
    if (outline.isEmpty()) {
      Picture blank =
          embed(
              new GlyphRecipe(GlyphRecipe.Layer.FILL, true, 1, 1, 0, 0, 0, Backing.NONE, outline));
      return new GlyphPicture(Region.cut(blank, new Rect(0, 0, 0, 0)), null, 0, 0, advance);
    } else if (field && outline.pointCount() > MAX_FIELD_POINTS) {
      throw new ContentException(
          "too-large",
          source.location(),
          "a glyph has more than "
              + MAX_FIELD_POINTS
              + " points, which is too fine for a distance field",
          "leave out distance-field");
    }
    // A plain picture starts and ends on whole points, and so on whole pixels at any whole scale.
    double step = field ? 1.0 / scale : 1;
    double margin = field ? Page.FIELD_REACH : 0;
    Rectangle2D box = backing.around(outline.bounds(unit));
    double left = (Math.floor(box.getMinX() / step) - margin) * step;
    double top = (Math.floor(box.getMinY() / step) - margin) * step;
    int width = side((Math.ceil(box.getMaxX() / step) + margin) * step - left);
    int height = side((Math.ceil(box.getMaxY() / step) + margin) * step - top);
    pixels += (long) width * height;
    if (pixels > 2 * MAX_PIXELS) {
      throw tooLarge("its glyphs take more than " + 2 * MAX_PIXELS + " pixels");
    }
    Function<GlyphRecipe.Layer, Region> layer =
        kind -> {
          Backing drawn =
              kind == GlyphRecipe.Layer.BACKING ? backing.scaled(scale, scale) : Backing.NONE;
          Picture picture =
              embed(
                  new GlyphRecipe(
                      kind,
                      smooth,
                      width,
                      height,
                      unit * scale,
                      (float) (left * scale),
                      (float) (top * scale),
                      drawn,
                      outline));
          return Region.cut(picture, new Rect(0, 0, width, height));
        };
    return new GlyphPicture(
        field
            ? layer.apply(GlyphRecipe.Layer.FIELD).withTone(new Tone.DistanceField(scale))
            : layer.apply(GlyphRecipe.Layer.FILL),
        backing.isEmpty() ? null : layer.apply(GlyphRecipe.Layer.BACKING),
        (float) left,
        (float) top,
        advance);
  }

  private int side(double points) {
    if (points * scale > MAX_SIDE) {
      throw tooLarge("a glyph would be more than " + MAX_SIDE + " pixels across");
    }
    return Math.max(1, (int) Math.ceil(points * scale - 1e-3));
  }

  private Picture embed(GlyphRecipe recipe) {
    return context.embeddedPicture(recipe.toBytes(), source.location());
  }

  private ContentException tooLarge(String message) {
    return new ContentException(
        "too-large", source.location(), message, "choose fewer characters, or a smaller font-size");
  }
}
