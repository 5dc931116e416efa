package dev.saggar.importers.internal.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.audio.SoundFile;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Sound;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.SoundTools;
import dev.saggar.testing.Wav;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files from the formats' own encoders, compared with what their own decoders give. */
@Tag("slow")
class SoundImporterTest {
  private static final int FRAMES = 30_011;
  private static final byte[] STEREO = SoundTools.tones(44_100, 2, FRAMES);

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "44100, 2, mp3, lame --quiet in.wav",
    "44100, 2, mp3, lame --quiet -V2 -p --add-id3v2 --tt Title in.wav",
    "48000, 1, mp3, lame --quiet -b 320 in.wav",
    "32000, 2, mp3, lame --quiet -m s -b 96 in.wav",
    "22050, 2, mp3, lame --quiet -V4 in.wav",
    "24000, 1, mp3, lame --quiet -b 64 in.wav",
    "16000, 1, mp3, lame --quiet -V4 in.wav",
    "11025, 1, mp3, lame --quiet -V4 in.wav",
    "8000, 2, mp3, lame --quiet -V4 in.wav",
    "44100, 2, ogg, oggenc -Q in.wav -o",
    "8000, 1, ogg, oggenc -Q -q 0 in.wav -o",
    "48000, 2, ogg, oggenc -Q -q 10 in.wav -o",
    "48000, 2, opus, opusenc --quiet in.wav",
    "48000, 1, opus, opusenc --quiet --bitrate 12 --framesize 60 in.wav"
  })
  void aLossyFileIsKeptWithItsExactLength(int rate, int channels, String extension, String encoder)
      throws IOException {
    byte[] file =
        tools()
            .convert(
                "in.wav", SoundTools.tones(rate, channels, FRAMES), encoder + " out." + extension);

    Sound sound = build("a." + extension, file, "sound-format = 'opus'\nsound-mono = true");

    assertThat(sound.file().bytes()).isEqualTo(ByteBuffer.wrap(file));
    assertThat(
            List.of(
                sound.rate(), sound.channels(), sound.frames(), sound.loopStart(), sound.loopEnd()))
        .containsExactly(rate, channels, FRAMES, 0, FRAMES);
    assertThat(SoundTools.decibels(tools().decode(extension, file), samples(sound)))
        .isGreaterThan(40);
  }

  @ParameterizedTest
  @CsvSource({
    "wav, sox in.wav -b 24", "wav, sox in.wav -b 32", "wav, sox in.wav -e float -b 32",
        "wav, sox in.wav -e float -b 64",
    "aiff, sox in.wav", "aiff, sox in.wav -b 24", "aifc, sox in.wav -e float -b 32",
        "mp3, sox in.wav -t wav"
  })
  void everySpellingOfPlainSamplesGivesTheSameFile(String extension, String converter) {
    Sound sound =
        build(
            "a." + extension,
            tools().convert("in.wav", STEREO, converter + " out." + extension),
            "");

    assertThat(sound.file().bytes()).isEqualTo(ByteBuffer.wrap(STEREO));
  }

  @ParameterizedTest
  @CsvSource({
    "wav, sox in.wav -b 8",
    "wav, sox in.wav -e u-law",
    "wav, sox in.wav -e a-law",
    "aiff, sox in.wav -b 8",
    "flac, flac -s -8 in.wav -o",
    "flac, flac -s -0 -b 192 in.wav -o",
    "flac, sox -v 0.7 in.wav -b 24",
    "flac, sox in.wav -b 8"
  })
  void otherSamplesAreAsSoxReadsThem(String extension, String converter) throws IOException {
    byte[] file = tools().convert("in.wav", STEREO, converter + " out." + extension);

    assertThat(samples(build("a." + extension, file, "")))
        .isEqualTo(tools().decode(extension, file));
  }

  @Test
  void theSlipsOfWavWritersChangeNothing() {
    byte[] odd = "LIST\3\0\0\0abc".getBytes(US_ASCII);
    for (byte[] file :
        List.of(
            withInt(STEREO, 4, 0),
            withInt(STEREO, 40, 0),
            withInt(STEREO, 40, -1),
            withInt(STEREO, 40, STEREO.length - 8),
            insert(STEREO, 36, odd),
            insert(STEREO, 36, Arrays.copyOf(odd, 12)),
            insert(STEREO, STEREO.length, odd),
            insert(STEREO, 0, "ID3\3\0\0\0\0\0\2ab".getBytes(US_ASCII)))) {
      assertThat(build("a.WAV", file, "").file().bytes()).isEqualTo(ByteBuffer.wrap(STEREO));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "44100, 2, 30011, 32665",
    "48000, 1, 960, 960",
    "22050, 1, 50000, 108844",
    "96000, 2, 20001, 10001"
  })
  void opusDecodesToTheExactLengthAndTheSameSound(
      int rate, int channels, int frames, int expected) {
    byte[] wav = SoundTools.tones(rate, channels, frames);

    Sound sound = build("a.wav", wav, "sound-format = 'opus'");

    short[] decoded = tools().decode("opus", bytes(sound));
    assertThat(List.of(sound.format(), sound.rate(), sound.frames()))
        .containsExactly(Sound.Format.OPUS, 48_000, expected);
    assertThat(decoded).hasSize(expected * channels);
    assertThat(
            SoundTools.decibels(
                tools().decode("wav", SoundTools.tones(48_000, channels, expected)), decoded))
        .isGreaterThan(20);
    assertThat(bytes(build("b.wav", wav, "sound-format = 'opus'"))).isEqualTo(bytes(sound));
  }

  @Test
  void theBitRateAndMonoCount() {
    Random random = new Random(1);
    byte[] noise = Wav.of(48_000, 2, 4 * 48_000, i -> random.nextInt(8000) - 4000);

    Sound sound =
        build("a.wav", noise, "sound-format = 'opus'\nsound-bit-rate = 32\nsound-mono = true");

    assertThat(sound.channels()).isEqualTo(1);
    assertThat(sound.file().size() * 8 / 2).isBetween(24_000, 40_000);
  }

  @Test
  void aHighRateComesDownWithNothingFoldedBack() throws IOException {
    byte[] high =
        Wav.of(
            96_000,
            1,
            96_000,
            i -> (int) (9000 * (Math.sin(i * Math.PI / 48) + Math.sin(i * Math.PI * 2 / 3))));
    short[] low =
        tools()
            .decode(
                "wav", Wav.of(48_000, 1, 48_000, i -> (int) (9000 * Math.sin(i * Math.PI / 24))));

    short[] samples = samples(build("a.wav", high, ""));

    assertThat(
            SoundTools.decibels(
                Arrays.copyOfRange(low, 100, 47_900), Arrays.copyOfRange(samples, 100, 47_900)))
        .isGreaterThan(70);
  }

  @Test
  void loopPointsComeFromEachFormatAndSurviveEncoding() {
    ByteBuffer sampler =
        ByteBuffer.allocate(68)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put("smpl".getBytes(US_ASCII))
            .putInt(60);
    byte[] wav =
        insert(
            STEREO,
            STEREO.length,
            sampler.putInt(36, 1).putInt(52, 4410).putInt(56, 22_049).array());
    ByteBuffer markers =
        ByteBuffer.allocate(56).put("MARK".getBytes(US_ASCII)).putInt(20).putShort((short) 2);
    markers
        .putShort((short) 7)
        .putInt(4410)
        .put("\2in\0".getBytes(US_ASCII))
        .putShort((short) 8)
        .putInt(22_050)
        .putShort((short) 0);
    markers
        .put("INST".getBytes(US_ASCII))
        .putInt(20)
        .putLong(0)
        .putShort((short) 1)
        .putShort((short) 7)
        .putShort((short) 8);

    for (Sound sound :
        List.of(
            build("a.wav", wav, ""),
            build(
                "a.aif",
                insert(
                    tools().convert("in.wav", STEREO, "sox in.wav out.aif"), 12, markers.array()),
                ""),
            build(
                "a.ogg",
                tools()
                    .convert(
                        "in.wav",
                        STEREO,
                        "oggenc -Q -c LOOPSTART=4410 -c LOOPLENGTH=17640 in.wav -o out.ogg"),
                ""),
            build(
                "a.flac",
                tools()
                    .convert(
                        "in.wav",
                        STEREO,
                        "flac -s -T loop_start=4410 -T LOOPEND=22050 in.wav -o out.flac"),
                ""),
            build(
                "t.ogg",
                tools()
                    .convert(
                        "in.wav",
                        STEREO,
                        "oggenc -Q -c LOOPSTART=0.1 -c LOOP_END=00:00.500 in.wav -o out.ogg"),
                ""),
            build("b.wav", STEREO, "[[rule]]\nmatch = 'b.wav'\nsound-loop = [0.1, 0.5]"),
            build("c.wav", bytes(build("a.wav", wav, "")), ""))) {
      assertThat(List.of(sound.loopStart(), sound.loopEnd()))
          .as(sound.name())
          .containsExactly(4410, 22_050);
    }
    Sound again = build("a.opus", bytes(build("a.wav", wav, "sound-format = 'opus'")), "");
    assertThat(List.of(again.loopStart(), again.loopEnd())).containsExactly(4800, 24_000);
    assertThat(
            folder("b.wav", STEREO, "[[rule]]\nmatch = 'b.wav'\nsound-loop = [9]").build().codes())
        .containsExactly("bad-loop");
  }

  @ParameterizedTest
  @CsvSource({
    "wav, sox in.wav",
    "aiff, sox in.wav",
    "flac, flac -s in.wav -o",
    "ogg, oggenc -Q in.wav -o",
    "opus, opusenc --quiet in.wav",
    "mp3, lame --quiet in.wav"
  })
  void aFileThatIsCutShortNeverPassesInSilence(String extension, String encoder) {
    byte[] file = tools().convert("in.wav", STEREO, encoder + " out." + extension);

    for (int length : new int[] {3, 20, 50, file.length / 2, file.length * 9 / 10}) {
      Built built =
          folder("a." + extension, Arrays.copyOf(file, length), "").text("other.txt", "").build();

      assertThat(built.diagnostics())
          .as("%d bytes", length)
          .singleElement()
          .satisfies(
              problem -> {
                assertThat(problem.code()).isIn("bad-sound", "flawed-sound", "raw-sound");
                assertThat(problem.location().file()).isEqualTo("a." + extension);
              });
    }
  }

  @ParameterizedTest
  @CsvSource({
    "flac, flac -s in.wav -o",
    "ogg, oggenc -Q in.wav -o",
    "opus, opusenc --quiet in.wav"
  })
  void aChangedByteFailsAChecksum(String extension, String encoder) {
    byte[] file = tools().convert("in.wav", STEREO, encoder + " out." + extension);
    file[file.length - 100] ^= 4;

    assertThat(folder("a." + extension, file, "").build().diagnostics())
        .singleElement()
        .matches(problem -> problem.isError() && problem.message().contains("checksum"));
  }

  @Test
  void whatIsNotReadStaysRawAndSaysWhereItPlays() {
    Built built =
        folder(
                "adpcm.wav",
                tools().convert("in.wav", STEREO, "sox in.wav -e ima-adpcm out.wav"),
                "")
            .bytes("six.wav", SoundTools.tones(8000, 6, 10))
            .text("a.caf", "caff")
            .text("b.m4a", "x")
            .text("page.mp3", "<html>Not found</html>")
            .build();

    assertThat(built.diagnostics())
        .extracting(problem -> problem.severity() + " " + problem.message())
        .containsExactly(
            "NOTE this sound stays raw and unchecked; it plays neither on Android nor on the desktop",
            "WARNING this sound stays raw, and may not play: it is compressed with ADPCM",
            "NOTE this sound stays raw and unchecked; it plays on Android, but not on the desktop",
            "ERROR the sound cannot be read: it is not WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus",
            "WARNING this sound stays raw, and may not play: it has 6 channels");
    assertThat(built.pack().entries()).hasSize(4).allMatch(entry -> entry.is(AssetType.RAW));
  }

  @Test
  void aSoundIsRawInEditionOneAndIsNeverCompressed() throws IOException {
    assertThat(
            new AssetFolder(directory.resolve("old"))
                .bytes("a.wav", STEREO)
                .build()
                .pack()
                .raw("a.wav")
                .size())
        .isEqualTo(STEREO.length);

    Built built = folder("a.wav", STEREO, "compress = 'deflate'").build();

    int at = (int) built.pack().sound("a.wav").file().offsetInPack();
    assertThat(Arrays.copyOfRange(built.bytes(), at, at + STEREO.length)).isEqualTo(STEREO);
  }

  private SoundTools tools() {
    return new SoundTools(directory.resolve("tools"));
  }

  private AssetFolder folder(String name, byte[] file, String settings) {
    try {
      return new AssetFolder(Files.createTempDirectory(directory, "build"))
          .bytes(name, file)
          .text("saggar.toml", "edition = 2\n" + settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Sound build(String name, byte[] file, String settings) {
    Built built = folder(name, file, settings).build();
    assertThat(built.diagnostics()).isEmpty();
    return built.pack().sound(name);
  }

  private static short[] samples(Sound sound) throws IOException {
    short[] samples = new short[sound.frames() * sound.channels()];
    assertThat(SoundFile.read(sound.file().bytes()).open().read(samples)).isEqualTo(samples.length);
    return samples;
  }

  private static byte[] bytes(Sound sound) {
    return ByteBuffer.allocate(sound.file().size()).put(sound.file().bytes()).array();
  }

  private static byte[] withInt(byte[] file, int at, int value) {
    return ByteBuffer.wrap(file.clone()).order(ByteOrder.LITTLE_ENDIAN).putInt(at, value).array();
  }

  private static byte[] insert(byte[] file, int at, byte[] more) {
    return ByteBuffer.allocate(file.length + more.length)
        .put(file, 0, at)
        .put(more)
        .put(file, at, file.length - at)
        .array();
  }
}
