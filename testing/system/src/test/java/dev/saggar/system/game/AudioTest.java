package dev.saggar.system.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.desktop.GameTester;
import dev.saggar.engine.sound.Audio;
import dev.saggar.engine.sound.Voice;
import dev.saggar.engine.stage.Scene;
import dev.saggar.pack.Sound;
import dev.saggar.testing.Allocation;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SoundTools;
import dev.saggar.testing.Wav;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** By the mixed samples. A frame of the game is 735 of sound. */
class AudioTest {
  private static final int RATE = GameTester.SOUND_RATE;
  private static final byte[] LEVEL = Wav.of(RATE, 1, 2 * RATE, i -> 10_000);

  @TempDir Path directory;
  private GameTester tester;
  private Audio audio;

  @AfterEach
  void stop() {
    tester.close();
  }

  @Test
  void soundsAddUpByVolumeAndPanAndClip() throws IOException {
    Sound sound = start(Wav.of(RATE, 2, 4, i -> i < 2 ? 1000 : -30_000), "");
    audio.setEffectsVolume(0.5f);
    audio.play(sound, 7, 0, 1);
    audio.play(sound);
    audio.play(sound, 1, -0.75f, 1);
    audio.play(sound, Float.NaN, 0, 1);

    assertThat(hear(0)).startsWith(1500, 1125, -32_768, -32_768, 0, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "100, 20, 70",
    "600000, 0, 600000",
    "700000, 50001, 650000",
    "600000, 590000, 590300"
  })
  void aLoopHasNoGapWhetherItIsKeptOrStreamed(int frames, int start, int end) throws IOException {
    Sound sound =
        start(
            Wav.of(RATE, 1, frames, i -> i % 30_011),
            "[[rule]]\nmatch = 'a.wav'\nsound-loop = ["
                + (double) start / RATE
                + ", "
                + (double) end / RATE
                + "]");

    audio.playMusic(sound);

    short[] heard = hear(45);
    assertThat(
            IntStream.range(0, heard.length / 2)
                .filter(
                    i -> heard[2 * i] != (i < end ? i : start + (i - end) % (end - start)) % 30_011)
                .findFirst())
        .isEmpty();
  }

  @Test
  void aVoicePausesResumesEndsAndPlaysAgain() throws IOException {
    Voice voice = voice(start(Wav.of(RATE, 1, 2000, i -> i + 1), "")).play();
    assertThat(hear(0)).endsWith(735);
    voice.pause();
    assertThat(hear(1)).containsOnly(0);
    voice.resume();
    tester.hide(1);
    assertThat(tester.takeSound()).containsOnly(0);
    assertThat(hear(0.1f)).startsWith(736).contains(2000).endsWith(0);
    assertThat(voice.isPlaying()).isFalse();

    voice.play();
    assertThat(hear(0)).startsWith(1);
    voice.stop();
    assertThat(hear(0)).containsOnly(0);
  }

  @ParameterizedTest
  @CsvSource({"44100, 2, 880, 0.5", "22050, 1, 440, 1", "48000, 0.5, 220, 2"})
  void pitchAndRateGiveTheRightToneForTheRightTime(int rate, float pitch, int hertz, float seconds)
      throws IOException {
    voice(
            start(
                Wav.of(rate, 1, rate, i -> (int) (9000 * Math.sin(2 * Math.PI * 440 * i / rate))),
                ""))
        .setPitch(pitch)
        .play();

    short[] heard = hear(2.5f);
    short[] expected = new short[heard.length];
    for (int i = 0; i < 2 * RATE * seconds; i++) {
      expected[i] = (short) (9000 * Math.sin(2 * Math.PI * hertz * (i / 2) / RATE));
    }
    assertThat(SoundTools.decibels(expected, heard)).isGreaterThan(55);
  }

  @Test
  void musicCrossFadesSmoothlyAtItsOwnVolume() throws IOException {
    Sound sound = start(LEVEL, "");
    audio.setMusicVolume(0.5f);
    audio.setEffectsVolume(0);
    Voice old = audio.playMusic(sound).setPan(-1);
    assertThat(audio.playMusic(sound)).isSameAs(old);
    hear(0);

    old.fadeOut(1);
    audio.playMusic(sound).setPan(1).setVolume(0).fadeTo(1, 1);

    short[] heard = hear(1.1f);
    assertThat(List.of((int) heard[RATE], (int) heard[RATE + 1]))
        .allMatch(sample -> Math.abs(sample - 2500) < 100);
    assertThat(IntStream.range(2, heard.length).map(i -> Math.abs(heard[i] - heard[i - 2])).max())
        .hasValue(1);
    assertThat(heard).endsWith(0, 5000);
    assertThat(old.isPlaying()).isFalse();
    assertThat(old.volume()).isEqualTo(1);
  }

  @Test
  void theOldestEffectGivesWayAndNeverTheMusicAndNoneAllocates() throws IOException {
    Sound sound = start(LEVEL, "");
    Voice music = audio.playMusic(sound).setVolume(0.1f);
    Voice oldest = audio.voice(sound).play();
    for (int i = 0; i < 31; i++) {
      audio.play(sound, 0.01f, 0, 1);
    }

    assertThat(hear(0)).containsOnly(1000 + 31 * 100);
    assertThat(List.of(music.isPlaying(), oldest.isPlaying())).containsExactly(true, false);
    hear(1);
    assertThat(
            Allocation.of(
                () -> {
                  audio.play(tester.context().content().sound("a.wav"));
                  tester.pass(0);
                }))
        .isZero();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "mp3, lame --quiet in.wav",
    "ogg, oggenc -Q in.wav -o",
    "flac, flac -s in.wav -o",
    "aiff, sox in.wav",
    "au, sox in.wav",
    "opus, opusenc --quiet in.wav"
  })
  void everyFormatPlaysRawByBothWays(String extension, String encoder) throws IOException {
    SoundTools tools = new SoundTools(directory.resolve("tools"));
    byte[] wav = SoundTools.tones(RATE, 2, RATE);
    run(
        new AssetFolder(directory)
            .bytes("a." + extension, tools.convert("in.wav", wav, encoder + " out." + extension)));
    Sound sound = tester.context().content().sound("a");
    short[] expected = tools.decode("wav", wav);

    audio.playMusic(sound);
    short[] looped = hear(2);
    audio.music().stop();
    assertThat(tester.context().services().sounds().play(sound.file(), 1)).isTrue();

    assertThat(sound.format()).isEqualTo(Sound.Format.UNKNOWN);
    assertThat(SoundTools.decibels(expected, Arrays.copyOfRange(looped, 2 * RATE, 4 * RATE)))
        .isGreaterThan(20);
    assertThat(SoundTools.decibels(expected, hear(1))).isGreaterThan(20);
  }

  @Test
  void aSoundThatCannotBePlayedFailsTheTestByName() throws IOException {
    run(new AssetFolder(directory).bytes("empty.wav", Wav.of(RATE, 2, 0, i -> 0)));

    audio.playMusic(tester.context().content().sound("empty.wav"));

    assertThatThrownBy(() -> hear(0)).hasMessage("cannot play \"empty.wav\": it is empty");
    hear(0.1f);
    assertThat(audio.music().isPlaying()).isFalse();
  }

  private Voice voice(Sound sound) {
    return audio.voice(sound);
  }

  private Sound start(byte[] wav, String settings) throws IOException {
    run(
        new AssetFolder(directory)
            .bytes("a.wav", wav)
            .text("saggar.toml", "edition = 2\n" + settings));
    return tester.context().content().sound("a.wav");
  }

  private void run(AssetFolder folder) throws IOException {
    assertThat(folder.build().codes()).isSubsetOf("later-edition");
    tester =
        new GameTester(8, 8)
            .pack(folder.output().resolve("main.pack"))
            .start(new TestStage(new Scene() {}));
    audio = tester.context().audio();
    tester.takeSound();
  }

  private short[] hear(float seconds) {
    tester.pass(seconds);
    return tester.takeSound();
  }
}
