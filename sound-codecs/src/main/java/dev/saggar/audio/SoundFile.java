package dev.saggar.audio;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file of sound, known by its content and not by its name. Any thread may use it. */
public final class SoundFile {
  /** How a file holds its samples. */
  public enum Format {
    /** Whole or floating-point samples, A-law or mu-law, in a RIFF file. */
    WAV,
    /** The same in an AIFF or AIFF-C file. */
    AIFF,
    /** FLAC in its own container. */
    FLAC,
    /** MPEG audio of any layer. */
    MP3,
    /** Vorbis in Ogg. */
    VORBIS,
    /** Opus in Ogg. */
    OPUS
  }

  private static final int LOWEST_RATE = 1000;
  private static final int HIGHEST_RATE = 384_000;
  private static final int CHUNK = 4096;

  private final Track track;

  private SoundFile(Track track) {
    this.track = track;
  }

  /**
   * Reads a file's structure and checks its checksums, without decoding it. The buffer's remaining
   * bytes must not change afterwards.
   *
   * @throws UnsupportedSoundException for another format or encoding, or more than two channels
   * @throws IOException if it is damaged; the message is a clause that says how
   */
  public static SoundFile read(ByteBuffer bytes) throws IOException {
    Track track;
    try {
      track = track(bytes.slice());
    } catch (IndexOutOfBoundsException | BufferUnderflowException e) {
      throw new IOException("it ends in the middle of a header", e);
    }
    if (track.channels() < 1 || track.rate() < LOWEST_RATE || track.rate() > HIGHEST_RATE) {
      throw new IOException(
          "it claims " + track.channels() + " channels at " + track.rate() + " Hz");
    } else if (track.channels() > 2) {
      throw new UnsupportedSoundException("it has " + track.channels() + " channels");
    }
    return new SoundFile(track);
  }

  /** What its content is. */
  public Format format() {
    return track.format();
  }

  /** Frames a second. Opus always has 48,000. */
  public int rate() {
    return track.rate();
  }

  /** 1 or 2. */
  public int channels() {
    return track.channels();
  }

  /**
   * Its length, less any delay and padding that its encoder declares. A frame is a sample of each
   * channel.
   */
  public long frames() {
    return track.frames();
  }

  /** The loop that the file states, which may not lie within it. */
  public Optional<Loop> loop() {
    return Optional.ofNullable(track.loop());
  }

  /** A clause on damage that players pass over, if it has any. */
  public Optional<String> flaw() {
    return Optional.of(track.flaw()).filter(flaw -> !flaw.isEmpty());
  }

  /** Starts to decode. It gives exactly {@link #frames} frames, or fails. */
  public Samples open() {
    return new Reader();
  }

  /**
   * Decodes all of it into memory.
   *
   * @throws ArithmeticException if no array holds it
   */
  public Pcm decode() throws IOException {
    short[] samples = new short[Math.toIntExact(frames() * channels())];
    open().read(samples);
    return new Pcm(rate(), channels(), samples);
  }

  /** Decodes this many frames at most, and drops them, to see whether that works. */
  public void check(long mostFrames) throws IOException {
    Samples samples = open();
    short[] chunk = new short[CHUNK];
    for (long left = Math.min(mostFrames, frames()) * channels(); left > 0; ) {
      left -= samples.read(chunk);
    }
  }

  private static Track track(ByteBuffer whole) throws IOException {
    ByteBuffer file = Tags.afterId3(whole);
    return switch (file.limit() < 4 ? "" : Tags.word(file, 0)) {
      case "RIFF" -> WavFile.read(file);
      case "FORM" -> AiffFile.read(file);
      case "fLaC" -> FlacFile.read(file);
      case "OggS" -> OggTrack.read(file);
      default -> Mp3File.read(file);
    };
  }

  /** Cuts a decoder's output to the sound's length. */
  private final class Reader implements Samples {
    private Track.@Nullable Decoder decoder;
    private ShortBuffer piece = ShortBuffer.allocate(0);
    private long position = -track.skip() * channels();

    @Override
    public int read(short[] into) throws IOException {
      int wanted = (int) Math.min(into.length, frames() * channels() - Math.max(0, position));
      for (int count = 0; count < wanted; ) {
        if (!piece.hasRemaining()) {
          piece = next();
        }
        int part = (int) Math.min(piece.remaining(), position < 0 ? -position : wanted - count);
        if (position < 0) {
          piece.position(piece.position() + part);
        } else {
          piece.get(into, count, part);
          count += part;
        }
        position += part;
      }
      return wanted;
    }

    private ShortBuffer next() throws IOException {
      Exception cause = null;
      try {
        if (decoder == null) {
          decoder = track.opener().open();
        }
        ShortBuffer next = decoder.next();
        if (next != null) {
          return next;
        }
      } catch (Exception | AssertionError e) {
        // Damage can make a decoder throw anything.
        cause = new IOException(e);
      }
      double seconds = Math.max(0, position) / (double) channels() / rate();
      throw new IOException(
          String.format(Locale.ROOT, "it cannot be decoded past %.2f s", seconds), cause);
    }
  }
}
