package dev.saggar.pack.internal;

/**
 * How many codes each choice in a pack has. A code is the ordinal of an enum in the views, which
 * are built on the layouts and so cannot be named by them. {@code CodesTest} keeps the two equal.
 */
public final class Codes {
  public static final int COMPRESSIONS = 3;
  public static final int TEXTURE_FORMATS = 7;
  public static final int FILTERS = 4;
  public static final int WRAPS = 3;
  public static final int ORIENTATIONS = 5;
  public static final int RENDER_ORDERS = 4;
  public static final int LAYER_KINDS = 4;
  public static final int BLEND_MODES = 13;
  public static final int SHAPES = 8;
  public static final int ALIGNMENTS = 10;
  public static final int SCALINGS = 4;
  public static final int UNIFORM_TYPES = 9;
  public static final int GLYPH_KINDS = 5;
  public static final int GLYPH_BREAKS = 3;
  public static final int SOUND_FORMATS = 6;
  public static final int PARTICLE_MODES = 2;
  public static final int PARTICLE_TRAITS = 24;
  public static final int VALUE_KINDS = 12;

  // The codes of the kinds of value whose payload points to more bytes.
  public static final int STRING_VALUE = 4;
  public static final int BYTES_VALUE = 5;
  public static final int LIST_VALUE = 7;
  public static final int DICTIONARY_VALUE = 8;
  public static final int FILE_VALUE = 10;

  private Codes() {}
}
