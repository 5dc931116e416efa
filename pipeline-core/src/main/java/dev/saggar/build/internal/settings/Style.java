package dev.saggar.build.internal.settings;

import dev.saggar.pack.Page;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pack.internal.IndexLayout;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** How regions are laid out and stored. Only regions of one style share a page. */
public final class Style {
  /** What {@code mipmaps = true} gives an atlas, where each level doubles the padding. */
  private static final int USUAL_MIPMAPS = 2;

  private static final int EVERY_MIPMAP = -1;

  private final Function<String, Optional<String>> values;
  private final TextureFormat format;
  private final Page.Wrap wrap;
  private final Page.Filter filter;
  private final boolean dither;
  private final boolean rotation;
  private final double minPsnr;
  private final int mipmaps;
  private final int padding;
  private final String key;

  Style(TextureFormat format, Function<String, Optional<String>> values) {
    this(format, choice(Page.Wrap.class, values.apply(Settings.WRAP).orElse("clamp")), values);
  }

  private Style(TextureFormat format, Page.Wrap wrap, Function<String, Optional<String>> values) {
    this.values = values;
    this.format = format;
    this.wrap = wrap;
    filter = choice(Page.Filter.class, values.apply(Settings.FILTER).orElse("any"));
    rotation = Boolean.parseBoolean(values.apply(Settings.ROTATION).orElse("true"));
    padding = Integer.parseInt(values.apply(Settings.PADDING).orElse("1"));
    String levels = values.apply(Settings.MIPMAPS).orElse("false");
    mipmaps =
        levels.equals("true")
            ? EVERY_MIPMAP
            : levels.equals("false") ? 0 : Integer.parseInt(levels);
    // What a format has no use for must not keep its regions apart.
    dither =
        isLossy()
            && format.blockSide() == 1
            && Boolean.parseBoolean(values.apply(Settings.DITHER).orElse("false"));
    Optional<String> floor = values.apply(Settings.MIN_PSNR);
    minPsnr = isLossy() && floor.isPresent() ? Double.parseDouble(floor.get()) : 0;
    key =
        pixelKey()
            + " "
            + wrap
            + " "
            + filter
            + " "
            + rotation
            + " "
            + Double.doubleToLongBits(minPsnr);
  }

  public Style with(TextureFormat other) {
    return new Style(other, wrap, values);
  }

  public Style with(Page.Wrap other) {
    return new Style(format, other, values);
  }

  /** Equal for equal styles. */
  public String key() {
    return key;
  }

  /** Equal for styles that give a layout the same bytes. */
  public String pixelKey() {
    return format.ordinal() + " " + padding + " " + mipmaps + " " + dither;
  }

  public TextureFormat format() {
    return format;
  }

  public boolean isLossy() {
    return format != TextureFormat.RGBA8;
  }

  public Page.Wrap wrap() {
    return wrap;
  }

  public Page.Filter filter() {
    return filter;
  }

  public boolean dithers() {
    return dither;
  }

  public boolean rotates() {
    return rotation;
  }

  /** The quality below which an atlas is stored losslessly; 0 for none. */
  public double minPsnr() {
    return minPsnr;
  }

  /** The mipmaps of a page that regions share. */
  public int mipmaps() {
    return mipmaps == EVERY_MIPMAP ? USUAL_MIPMAPS : mipmaps;
  }

  /** The mipmaps of a page that is one picture, and so has no neighbour to keep out. */
  public int mipmapsAlone(int width, int height) {
    int most = IndexLayout.mostMipmaps(width, height);
    return mipmaps == EVERY_MIPMAP ? most : Math.min(mipmaps, most);
  }

  /** What cells are multiples of, so that no block spans two regions at any level. */
  public int unit() {
    return format.blockSide() << mipmaps();
  }

  /** The pixels before a region in its cell. Filtering reaches half a texel of the last mipmap. */
  public int border() {
    return Math.max(padding, (1 << mipmaps()) / 2);
  }

  /** The units that a region's side takes with its borders. */
  public int units(int side) {
    return (side + 2 * border() + unit() - 1) / unit();
  }

  /** The longest side of a region that fits a page with its borders. */
  public int longestSide(int maxPageSize) {
    return maxPageSize / unit() * unit() - 2 * border();
  }

  private static <E extends Enum<E>> E choice(Class<E> type, String word) {
    return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
  }
}
