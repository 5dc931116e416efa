package dev.saggar.importers.internal.sound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.saggar.audio.Loop;
import dev.saggar.audio.Pcm;
import dev.saggar.audio.SoundFile;
import dev.saggar.audio.UnsupportedSoundException;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Importer;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.ValueType;
import dev.saggar.pipeline.content.RawContent;
import dev.saggar.pipeline.content.SoundContent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a sound by its content. A lossy file is kept as it is, and so is a FLAC that Android plays.
 */
public final class SoundImporter implements Importer<Object> {
  /** What becomes of a lossless file. */
  private enum Encoding {
    LOSSLESS,
    OPUS
  }

  private static final Set<String> LOSSLESS = Set.of("wav", "wave", "aif", "aiff", "aifc", "flac");
  private static final Set<String> READ =
      Stream.concat(LOSSLESS.stream(), Stream.of("mp3", "ogg", "oga", "opus"))
          .collect(Collectors.toUnmodifiableSet());

  private static final Setting<Encoding> FORMAT =
      Setting.of("sound-format", ValueType.choice(Encoding.class), Encoding.LOSSLESS)
          .forExtensions(LOSSLESS)
          .yielding();
  private static final Setting<Optional<Integer>> BIT_RATE =
      Setting.optional(
              "sound-bit-rate",
              ValueType.integer(6, 256).expecting("kilobits a second, from 6 to 256"))
          .forExtensions(LOSSLESS)
          .yielding();
  private static final Setting<Boolean> MONO =
      Setting.of("sound-mono", ValueType.FLAG, false).forExtensions(LOSSLESS).yielding();
  private static final Setting<Optional<List<Double>>> LOOP =
      Setting.optional(
              "sound-loop",
              ValueType.number(0, 86_400)
                  .list(1, 2)
                  .expecting("[start] or [start, end], in seconds"))
          .forExtensions(READ)
          .inRulesOnly()
          .yielding();

  /** Opus has no other, and Android promises no higher one for FLAC. */
  private static final int TOP_RATE = 48_000;

  private static final int KILOBITS_A_CHANNEL = 48;
  private static final long MOST_LOSSLESS_SAMPLES = 1 << 28;
  static final String EXPORT =
      "export it as a mono or stereo WAV of 16 bits, or as FLAC, MP3 or Ogg";

  @Override
  public Set<String> extensions() {
    return READ;
  }

  @Override
  public int edition() {
    return 2;
  }

  @Override
  public int priority() {
    return BUILT_IN;
  }

  @Override
  public List<Setting<?>> typedSettings() {
    return List.of(FORMAT, BIT_RATE, MONO, LOOP);
  }

  @Override
  public Object read(Source source, ImportContext context) {

    try {
      return compile(source, SoundFile.read(ByteBuffer.wrap(source.bytes())), context);
    } catch (IOException e) {
      if (e instanceof UnsupportedSoundException && startsLikeSound(source)) {
        context.warn(
            "raw-sound",
            source.location(),
            "this sound stays raw, and may not play: " + e.getMessage(),
            EXPORT);
        return new RawContent(source.bytes());
      }
      throw new ContentException(
          "bad-sound",
          source.location(),
          "the sound cannot be read: " + e.getMessage(),
          "get a fresh copy, or export it again");
    }
  }

  /**
   * Anything else under a sound's name, such as a web page or a pointer of Git LFS, is a mistake.
   */
  private static boolean startsLikeSound(Source source) {
    String start = new String(source.bytes(), 0, Math.min(8, source.bytes().length), ISO_8859_1);
    return start.matches(
        "(?s)(RIF[FX]|RF64|FORM|fLaC|OggS|ID3|caff|\\xff[\\xe0-\\xff]|....ftyp).*");
  }

  private static SoundContent compile(Source source, SoundFile file, ImportContext context)
      throws IOException {
    Sound.Format lossy =
        switch (file.format()) {
          case MP3 -> Sound.Format.MP3;
          case VORBIS -> Sound.Format.VORBIS;
          case OPUS -> Sound.Format.OPUS;
          case WAV, AIFF, FLAC -> null;
        };
    requireLength(source, file, lossy == null);
    file.flaw()
        .ifPresent(
            flaw ->
                context.warn(
                    "flawed-sound",
                    source.location(),
                    "the sound may skip or end early: " + flaw,
                    "listen to it, and export it again if it does"));
    Optional<Loop> loop = loop(source, file, context);
    if (lossy != null) {
      // Its structure has been walked, and decoding the rest would show nothing more.
      file.check(file.rate() / 4);
      return content(lossy, source.bytes(), file.rate(), file.channels(), file.frames(), loop);
    }
    boolean opus = context.setting(source.name(), FORMAT) == Encoding.OPUS;
    boolean mono = context.setting(source.name(), MONO) && file.channels() > 1;
    if (file.format() == SoundFile.Format.FLAC && !opus && !mono && file.rate() <= TOP_RATE) {
      file.check(file.frames());
      return content(
          Sound.Format.FLAC, source.bytes(), file.rate(), file.channels(), file.frames(), loop);
    }
    Pcm pcm =
        (mono ? file.decode().mono() : file.decode())
            .resampled(opus ? TOP_RATE : Math.min(TOP_RATE, file.rate()));
    Optional<Loop> moved =
        loop.map(old -> resampled(old, (double) pcm.rate() / file.rate(), pcm.frames()));
    byte[] bytes =
        opus
            ? pcm.toOpus(
                1000
                    * context
                        .setting(source.name(), BIT_RATE)
                        .orElse(KILOBITS_A_CHANNEL * pcm.channels()),
                moved.orElse(null))
            : pcm.toWav(moved.orElse(null));
    return content(
        opus ? Sound.Format.OPUS : Sound.Format.WAV,
        bytes,
        pcm.rate(),
        pcm.channels(),
        pcm.frames(),
        moved);
  }

  private static void requireLength(Source source, SoundFile file, boolean lossless)
      throws IOException {
    double samples =
        (double) file.frames() * file.channels() * Math.max(1, (double) TOP_RATE / file.rate());
    long most = lossless ? MOST_LOSSLESS_SAMPLES : Integer.MAX_VALUE - 1;
    if (file.frames() == 0) {
      throw new IOException("it holds no samples");
    } else if (samples > most) {
      throw new ContentException(
          "too-large",
          source.location(),
          "the sound lasts "
              + file.frames() / file.rate() / 60
              + " minutes, which is more than "
              + most
              + " samples",
          "cut it into parts" + (lossless ? ", or export it as MP3 or Ogg" : ""));
    }
  }

  /** A rule's loop, or else the file's. */
  private static Optional<Loop> loop(Source source, SoundFile file, ImportContext context) {
    Optional<Loop> stated =
        context
            .setting(source.name(), LOOP)
            .map(
                times ->
                    new Loop(
                        Math.round(times.get(0) * file.rate()),
                        times.size() == 1 ? file.frames() : Math.round(times.get(1) * file.rate())))
            .or(file::loop);
    // Editors differ by a frame on where a loop ends, and people round times to a hundredth.
    Optional<Loop> fitting =
        stated
            .filter(loop -> loop.end() <= file.frames() + file.rate() / 100)
            .map(loop -> new Loop(loop.start(), Math.min(loop.end(), file.frames())))
            .filter(loop -> loop.start() >= 0 && loop.start() < loop.end());
    if (stated.isPresent() && fitting.isEmpty()) {
      double rate = file.rate();
      context.warn(
          "bad-loop",
          source.location(),
          String.format(
              Locale.ROOT,
              "its loop from %.3f s to %.3f s is no part of its %.3f s, so all of it loops",
              stated.get().start() / rate,
              stated.get().end() / rate,
              file.frames() / rate),
          "set the loop again in a sound editor, or with sound-loop in a rule");
    }
    return fitting;
  }

  /** It keeps the loop's length as well as it can, since that is heard as the beat. */
  private static Loop resampled(Loop loop, double ratio, int frames) {
    long length = Math.max(1, Math.min(frames, Math.round((loop.end() - loop.start()) * ratio)));
    long start = Math.min(frames - length, Math.round(loop.start() * ratio));
    return new Loop(start, start + length);
  }

  private static SoundContent content(
      Sound.Format format, byte[] bytes, int rate, int channels, long frames, Optional<Loop> loop) {
    Loop part = loop.orElse(new Loop(0, frames));
    return new SoundContent(
        format, bytes, rate, channels, (int) frames, (int) part.start(), (int) part.end());
  }
}
