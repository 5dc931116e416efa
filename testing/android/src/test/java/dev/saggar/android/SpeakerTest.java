package dev.saggar.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.media.AudioManager;
import android.os.Looper;
import dev.saggar.engine.sound.Audio;
import dev.saggar.engine.sound.Voice;
import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SoundTools;
import dev.saggar.testing.Wav;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.ShadowAudioManager;

@RunWith(PhoneRunner.class)
@Config(sdk = {24, 35})
public class SpeakerTest {
  /** As many as the pool holds in 1 MB, and one more. */
  private static final int TOO_LONG = 262_145;

  @Rule public final Phone phone = new Phone();
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private AndroidServices services;
  private ShadowAudioManager manager;
  private Audio audio;
  private Pack pack;

  @Before
  public void start() throws IOException {
    AssetFolder assets =
        new AssetFolder(folder.getRoot().toPath())
            .text("saggar.toml", "edition = 2")
            .bytes("short.wav", Wav.of(48_000, 1, 48_000, i -> 1000))
            .bytes("long.wav", Wav.of(48_000, 2, 2 * TOO_LONG, i -> 2000))
            .bytes(
                "loop.flac",
                new SoundTools(folder.newFolder().toPath())
                    .convert(
                        "in.wav",
                        Wav.of(48_000, 1, 3001, i -> 1 + i),
                        "flac -s in.wav -o out.flac"));
    assets.build();
    Activity activity = Robolectric.buildActivity(Activity.class).setup().get();
    AndroidPacks packs = new AndroidPacks(activity);
    pack = packs.openFile(assets.output().resolve("main.pack").toFile());
    manager = shadowOf(activity.getSystemService(AudioManager.class));
    services = new AndroidServices(activity, packs, visible -> {});
    services.setVisible(true);
    audio = new Audio(services.speaker());
    FakeAudioTrack.take();
  }

  @After
  public void stop() {
    services.close();
    assertThat(Phone.log()).isEmpty();
  }

  @Test
  public void aShortSoundGoesToThePoolAndEndsByItsLength() {
    Voice voice = audio.voice(pack.sound("short.wav")).setVolume(0.5f).play();
    audio.update(0);
    FakeSoundPool.last.finishDecoding(1, 0);
    voice.setPan(1).pause();
    pass(5000);
    voice.resume();
    pass(900);
    assertThat(voice.isPlaying()).isTrue();
    pass(400);

    assertThat(voice.isPlaying()).isFalse();
    assertThat(FakeSoundPool.last.calls)
        .containsExactly("play 1 at 0.5", "pause 1", "volume 0.0 0.5", "resume 1");
  }

  @Test
  public void aSoundThatThePoolWouldCutIsMixedWhole() {
    Voice voice = audio.voice(pack.sound("long.wav")).setPitch(2).play();

    phone.await(
        "its end",
        () -> {
          audio.update(0);
          return !voice.isPlaying();
        });

    short[] heard = FakeAudioTrack.take();
    assertThat(IntStream.range(0, heard.length).filter(i -> heard[i] == 2000).count())
        .isBetween(TOO_LONG / 2L - 256, TOO_LONG / 2L + 1);
  }

  @Test
  public void musicLoopsThroughTheCodecAndGivesWayToACall() {
    audio.playMusic(pack.sound("loop.flac"));
    audio.update(0);
    phone.await("music", () -> FakeAudioTrack.count() > 20_000);
    AudioManager.OnAudioFocusChangeListener focus = manager.getLastAudioFocusRequest().listener;

    focus.onAudioFocusChange(AudioManager.AUDIOFOCUS_LOSS_TRANSIENT);
    audio.play(pack.sound("long.wav"));
    audio.update(0);
    awaitBlocks();
    short[] before = FakeAudioTrack.take();
    focus.onAudioFocusChange(AudioManager.AUDIOFOCUS_GAIN);
    awaitBlocks();
    short[] after = FakeAudioTrack.take();

    assertThat(before).endsWith(new short[1000]);
    int[] heard =
        Stream.of(before, after)
            .flatMapToInt(part -> IntStream.range(0, part.length).map(i -> part[i]))
            .filter(sample -> sample != 0)
            .toArray();
    assertThat(after[after.length - 1]).isNotZero();
    assertThat(heard).isEqualTo(IntStream.range(0, heard.length).map(i -> 1 + i % 3001).toArray());
  }

  @Test
  public void musicThatStartsDuringACallWaitsForItsEnd() {
    manager.setNextFocusRequestResponse(AudioManager.AUDIOFOCUS_REQUEST_FAILED);
    audio.playMusic(pack.sound("short.wav"));
    pass(0);
    pass(3000);
    assertThat(FakeAudioTrack.count()).isZero();

    manager.setNextFocusRequestResponse(AudioManager.AUDIOFOCUS_REQUEST_GRANTED);
    pass(1000);
    awaitBlocks();

    assertThat(FakeAudioTrack.take()).endsWith(1000);
    services.setVisible(false);
    assertThat(manager.getLastAbandonedAudioFocusListener()).isNotNull();
  }

  @Test
  public void silentMusicLeavesOtherAppsAloneAndACallStillHoldsEffects() {
    audio.setMusicVolume(0);
    audio.playMusic(pack.sound("loop.flac"));
    RuntimeEnvironment.getApplication()
        .getSystemService(AudioManager.class)
        .setMode(AudioManager.MODE_IN_CALL);
    Voice effect = audio.voice(pack.sound("short.wav")).play();
    pass(0);
    pass(0);

    assertThat(manager.getLastAudioFocusRequest()).isNull();
    assertThat(effect.isPlaying()).isFalse();
  }

  private void awaitBlocks() {
    int before = FakeAudioTrack.count();
    phone.await("sound", () -> FakeAudioTrack.count() > before + 10_000);
  }

  private void pass(long millis) {
    shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(millis));
    audio.update(0);
  }
}
