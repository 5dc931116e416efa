package dev.saggar.build.internal.settings;

import dev.saggar.pack.Compression;
import dev.saggar.pack.Page;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.ValueType;
import dev.saggar.pipeline.content.Data;
import java.util.List;
import java.util.Optional;

/** How regions are laid out and stored. Only regions of one style share a page. */
public final class Style {
  /** The longest list of texture formats. */
  public static final int MAX_FORMATS = 4;

  /** What {@code mipmaps = true} gives an atlas, where each level doubles the padding. */
  private static final int USUAL_MIPMAPS = 2;

  private static final int MOST_MIPMAPS = 6;
  private static final int EVERY_MIPMAP = -1;

  public static final Setting<List<TextureFormat>> TEXTURE_FORMAT =
      Setting.of(
          "texture-format",
          ValueType.choice(TextureFormat.class).list(1, MAX_FORMATS),
          List.of(TextureFormat.RGBA8));
  public static final Setting<Double> MIN_PSNR =
      Setting.of(
          "min-psnr",
          ValueType.number(0, 100).expecting("a number of decibels from 0 to 100"),
          0.0);
  public static final Setting<Boolean> TRIM = Setting.of("trim", ValueType.FLAG, true);
  public static final Setting<Boolean> MESH = Setting.of("mesh", ValueType.FLAG, false).yielding();
  public static final Setting<Boolean> STANDALONE =
      Setting.of("standalone", ValueType.FLAG, false).inRulesOnly();
  public static final Setting<Boolean> PREMULTIPLIED =
      Setting.of("premultiplied", ValueType.FLAG, false).inRulesOnly().yielding();
  static final Setting<Boolean> TRADE_QUALITY =
      Setting.of("trade-quality", ValueType.FLAG, false).yielding();
  private static final Setting<Boolean> DITHER = Setting.of("dither", ValueType.FLAG, false);
  static final Setting<Boolean> ROTATION = Setting.of("rotation", ValueType.FLAG, true);
  private static final Setting<Integer> PADDING =
      Setting.of("padding", ValueType.integer(0, 64), 1);
  private static final Setting<Page.Filter> FILTER =
      Setting.of(
          "filter",
          ValueType.choice(Page.Filter.class)
              .filter(filter -> filter != Page.Filter.DISTANCE_FIELD)
              .expecting("\"any\", \"nearest\" or \"linear\""),
          Page.Filter.ANY);
  private static final Setting<Page.Wrap> WRAP =
      Setting.of("wrap", ValueType.choice(Page.Wrap.class), Page.Wrap.CLAMP).inRulesOnly();
  private static final Setting<Integer> MIPMAPS =
      Setting.of(
          "mipmaps",
          ValueType.of(
              "true, false, or a number of levels up to " + MOST_MIPMAPS,
              data ->
                  data instanceof Data.Bool flag
                      ? Optional.of(flag.value() ? EVERY_MIPMAP : 0)
                      : ValueType.integer(0, MOST_MIPMAPS).parse(data)),
          0);

  /** Those that go by a picture's file, whichever asset shows it. */
  public static final List<Setting<?>> SETTINGS =
      List.of(
          TEXTURE_FORMAT,
          MIN_PSNR,
          TRADE_QUALITY,
          TRIM,
          MESH,
          STANDALONE,
          PREMULTIPLIED,
          DITHER,
          ROTATION,
          PADDING,
          FILTER,
          WRAP,
          MIPMAPS);

  private final Settings settings;
  private final String picture;
  private final TextureFormat format;
  private final Page.Wrap wrap;
  private final Page.Filter filter;
  private final boolean dither;
  private final boolean rotation;
  private final boolean trades;
  private final double minPsnr;
  private final int mipmaps;
  private final int padding;
  private final String key;

  Style(TextureFormat format, Settings settings, String picture) {
    this(format, settings.get(picture, WRAP), settings.get(picture, FILTER), settings, picture);
  }

  private Style(
      TextureFormat format, Page.Wrap wrap, Page.Filter filter, Settings settings, String picture) {
    this.settings = settings;
    this.picture = picture;
    this.format = format;
    this.wrap = wrap;
    this.filter = filter;
    rotation = settings.get(picture, ROTATION);
    padding = settings.get(picture, PADDING);
    mipmaps = filter == Page.Filter.DISTANCE_FIELD ? 0 : settings.get(picture, MIPMAPS);
    // What a format has no use for must not keep its regions apart.
    dither = isLossy() && format.blockSide() == 1 && settings.get(picture, DITHER);
    minPsnr = isLossy() ? settings.get(picture, MIN_PSNR) : 0;
    trades =
        format == TextureFormat.ETC2
            && minPsnr > 0
            && settings.compression() == Compression.DEFLATE
            && settings.get(picture, TRADE_QUALITY);
    key = pixelKey() + " " + wrap + " " + filter + " " + rotation;
  }

  public Style with(TextureFormat other) {
    return new Style(other, wrap, filter, settings, picture);
  }

  public Style with(Page.Wrap other) {
    return new Style(format, other, filter, settings, picture);
  }

  /** The same for distance fields, which any loss or averaging would bend. */
  public Style forFields() {
    return new Style(
        TextureFormat.RGBA8, Page.Wrap.CLAMP, Page.Filter.DISTANCE_FIELD, settings, picture);
  }

  /** Equal for equal styles. */
  public String key() {
    return key;
  }

  /** Equal for styles that give a layout the same bytes and the same verdicts. */
  public String pixelKey() {
    return format.ordinal()
        + " "
        + padding
        + " "
        + mipmaps
        + " "
        + dither
        + " "
        + trades
        + " "
        + Double.doubleToLongBits(minPsnr);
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

  /** Whether some of the quality above the floor is given up for a smaller pack. */
  public boolean tradesQuality() {
    return trades;
  }

  public boolean rotates() {
    return rotation;
  }

  /** The quality below which a region is stored losslessly; 0 for none. */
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
}
