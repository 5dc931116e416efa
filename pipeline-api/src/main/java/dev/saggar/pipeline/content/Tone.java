package dev.saggar.pipeline.content;

/** How to read a picture's colours, where the file that names the picture has a say. */
public sealed interface Tone {
  /** The usual tone, which changes nothing. */
  Tone PLAIN = new Plain();

  /** As the picture's file says. */
  record Plain() implements Tone {}

  /** Already multiplied by alpha, whatever the picture's file says. */
  record Premultiplied() implements Tone {}

  /** Opaque pixels of one colour, 0xRRGGBB, are transparent. */
  record ColorKey(int rgb) implements Tone {}

  /**
   * Each channel is taken from another, as straight colour.
   *
   * @param color the channel that gives red, green and blue
   * @param alpha the channel that gives alpha
   */
  record Channels(Channel color, Channel alpha) implements Tone {}

  /**
   * No colours, but a {@linkplain dev.saggar.pack.Page.Filter#DISTANCE_FIELD distance field}. It is
   * stored exactly as it is, in every variant.
   *
   * @param scale the picture's pixels to a point
   */
  record DistanceField(float scale) implements Tone {}

  /** Where {@link Channels} takes a value from. */
  enum Channel {
    /** The picture's red. */
    RED,
    /** The picture's green. */
    GREEN,
    /** The picture's blue. */
    BLUE,
    /** The picture's alpha. */
    ALPHA,
    /** Always 255. */
    FULL,
    /** The same channel, unchanged. */
    SAME
  }
}
