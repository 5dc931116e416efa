package dev.saggar.pack;

import dev.saggar.pack.internal.SoundLayout;
import dev.saggar.pack.layout.AssetBlock;
import org.jspecify.annotations.Nullable;

/**
 * A sound or a piece of music, as a file that Android and the desktop host play. It is never
 * compressed again in the pack. A frame is one sample of each channel.
 */
public final class Sound {
  /** What the file is. */
  public enum Format {
    /** The build has not read it: see {@link Raw#asSound}. */
    UNKNOWN,
    /** WAV of 16 bits, whose samples start at byte 44. */
    WAV,
    /** FLAC. */
    FLAC,
    /** MPEG audio. */
    MP3,
    /** Vorbis in Ogg. */
    VORBIS,
    /** Opus in Ogg. */
    OPUS
  }

  private static final Format[] FORMATS = Format.values();

  private final @Nullable AssetBlock block;
  private final Raw file;

  Sound(AssetBlock block) {
    this.block = block;
    int size = SoundLayout.FILE.count(block, 0);
    file = new Raw(block, size == 0 ? 0 : SoundLayout.FILE.row(block, 0, 0), size);
  }

  Sound(Raw file) {
    this.block = null;
    this.file = file;
  }

  /** Its path below the asset folder. */
  public String name() {
    return file.name();
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return file.pack();
  }

  /** The encoded file. It is the same object each time. */
  public Raw file() {
    return file;
  }

  /** What {@link #file} is. */
  public Format format() {
    return FORMATS[field(SoundLayout.FORMAT, FORMATS.length)];
  }

  /** Frames a second. */
  public int rate() {
    return field(SoundLayout.RATE, SoundLayout.MAX_RATE + 1);
  }

  /** 1 or 2. */
  public int channels() {
    return field(SoundLayout.CHANNELS, 3);
  }

  /** Its exact length, without an encoder's delay and padding. */
  public int frames() {
    return field(SoundLayout.FRAMES, Integer.MAX_VALUE);
  }

  /** Its length in time. */
  public float seconds() {
    return frames() / (float) Math.max(1, rate());
  }

  /** The frame that a loop goes back to; 0 unless the artist set one. */
  public int loopStart() {
    return field(SoundLayout.LOOP_START, loopEnd());
  }

  /** The frame before which a loop goes back; {@link #frames} unless the artist set one. */
  public int loopEnd() {
    return field(SoundLayout.LOOP_END, frames() + 1);
  }

  private int field(int at, int count) {
    return block == null ? 0 : block.index(at, count);
  }
}
