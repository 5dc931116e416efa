package dev.saggar.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.Manifest;
import android.app.Activity;
import android.app.Application;
import android.content.Intent;
import android.hardware.Sensor;
import android.hardware.SensorManager;
import android.media.MediaPlayer;
import android.net.ConnectivityManager;
import android.os.BatteryManager;
import android.os.Looper;
import android.os.Vibrator;
import android.view.Surface;
import android.view.WindowManager;
import dev.saggar.engine.services.Accelerometer;
import dev.saggar.engine.services.Network;
import dev.saggar.engine.services.Sounds;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Raw;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.SensorEventBuilder;
import org.robolectric.shadows.ShadowDisplay;
import org.robolectric.shadows.ShadowMediaPlayer;
import org.robolectric.shadows.ShadowSensor;
import org.robolectric.shadows.ShadowSensorManager;

@RunWith(PhoneRunner.class)
@SuppressWarnings("deprecation") // Robolectric feigns a battery and a network through old calls.
public class ServicesTest {
  private final Application app = RuntimeEnvironment.getApplication();
  private Activity activity;
  private AndroidServices services;
  private Pack pack;

  @Before
  public void start() throws IOException {
    activity = Robolectric.buildActivity(Activity.class).setup().get();
    AndroidPacks packs = new AndroidPacks(activity);
    pack = packs.openAsset("main.pack");
    services = new AndroidServices(activity, packs, visible -> {});
    services.setVisible(true);
  }

  @Test
  public void whatIsMissingOrForbiddenIsAnAnswer() {
    shadowOf(app).checkActivities(true);

    assertThat(services.accelerometer().setEnabled(true)).isFalse();
    assertThat(services.battery().level()).isEqualTo(-1);
    assertThat(services.battery().isCharging()).isFalse();
    assertThat(services.network().state()).isEqualTo(Network.State.UNKNOWN);
    assertThat(services.vibrator().vibrate(10)).isFalse();
    assertThat(services.system().openLink("https://saggar.invalid/")).isFalse();
  }

  @Test
  public void theAccelerometerPullsDownTheScreenAndRestsWhileHidden() {
    ShadowSensorManager sensors = shadowOf(activity.getSystemService(SensorManager.class));
    Sensor sensor = ShadowSensor.newInstance(Sensor.TYPE_ACCELEROMETER);
    sensors.addSensor(sensor);
    Accelerometer tilt = services.accelerometer();
    assertThat(tilt.setEnabled(true)).isTrue();

    // Upright, with its right edge a little raised.
    sensors.sendSensorEventToListeners(
        SensorEventBuilder.newBuilder(sensor, new float[] {1, 9, 2}).build());
    assertThat(List.of(tilt.x(), tilt.y(), tilt.z())).containsExactly(-1f, 9f, 2f);

    // Turned a quarter to the left: its right edge is the top, and its top the left, a little
    // raised.
    shadowOf(ShadowDisplay.getDefaultDisplay()).setRotation(Surface.ROTATION_90);
    sensors.sendSensorEventToListeners(
        SensorEventBuilder.newBuilder(sensor, new float[] {9, 1, 2}).build());
    assertThat(List.of(tilt.x(), tilt.y(), tilt.z())).containsExactly(1f, 9f, 2f);

    services.setVisible(false);
    assertThat(sensors.getListeners()).isEmpty();
    assertThat(tilt.y()).isZero();
    services.setVisible(true);
    assertThat(sensors.getListeners()).hasSize(1);
  }

  @Test
  public void theBatteryNetworkAndMotorAnswer() {
    shadowOf(app)
        .grantPermissions(Manifest.permission.ACCESS_NETWORK_STATE, Manifest.permission.VIBRATE);
    app.sendStickyBroadcast(
        new Intent(Intent.ACTION_BATTERY_CHANGED)
            .putExtra(BatteryManager.EXTRA_LEVEL, 50)
            .putExtra(BatteryManager.EXTRA_SCALE, 200)
            .putExtra(BatteryManager.EXTRA_STATUS, BatteryManager.BATTERY_STATUS_CHARGING));
    assertThat(services.battery().level()).isEqualTo(0.25f);
    assertThat(services.battery().isCharging()).isTrue();

    assertThat(services.network().state()).isEqualTo(Network.State.METERED);
    shadowOf(activity.getSystemService(ConnectivityManager.class)).setDefaultNetworkActive(false);
    assertThat(services.network().state()).isEqualTo(Network.State.OFFLINE);

    assertThat(services.vibrator().vibrate(0)).isFalse();
    assertThat(services.vibrator().vibrate(40)).isTrue();
    assertThat(shadowOf(activity.getSystemService(Vibrator.class)).getMilliseconds()).isEqualTo(40);
  }

  @Test
  @Config(qualifiers = "pt-rBR-xhdpi")
  public void theScreenAndTheSystemAnswer() {
    assertThat(services.display().density()).isEqualTo(2);
    assertThat(services.system().locale()).isEqualTo(Locale.forLanguageTag("pt-BR"));

    services.display().keepAwake(true);
    assertThat(isKeptAwake()).isTrue();
    services.display().keepAwake(false);
    assertThat(isKeptAwake()).isFalse();

    assertThat(services.system().openLink("intent://x#Intent;end")).isFalse();
    assertThat(services.system().openLink("https://saggar.invalid/a")).isTrue();
    assertThat(shadowOf(app).getNextStartedActivity().getDataString())
        .isEqualTo("https://saggar.invalid/a");
    assertThat(shadowOf(app).getNextStartedActivity()).isNull();
  }

  @Test
  public void aSoundIsReadFromInsideTheApkAndPlayedOnceDecoded() throws IOException {
    Sounds sounds = services.sounds();
    Raw pickup = pack.sound("sounds/pickup.wav").file();
    assertThat(sounds.play(pickup, 0.5f)).isTrue();
    FakeSoundPool pool = FakeSoundPool.last;
    assertThat(pool.calls).isEmpty();
    pool.finishDecoding(1, 0);
    sounds.play(pickup, 3);
    services.setVisible(false);
    assertThat(sounds.play(pickup, 1)).isFalse();
    services.close();

    assertThat(pool.loaded)
        .containsExactly(Files.readAllBytes(Path.of("../../samples/assets/sounds/pickup.wav")));
    assertThat(pool.calls).containsExactly("play 1 at 0.5", "play 1 at 1.0", "pause", "release");
  }

  @Test
  public void aSoundThatCannotBeDecodedIsLoggedOnce() {
    Raw sound = pack.sound("sounds/pickup.wav").file();
    services.sounds().load(sound);
    FakeSoundPool.last.finishDecoding(1, -22);

    assertThat(services.sounds().play(sound, 1)).isFalse();
    assertThat(Phone.log())
        .containsExactly("cannot play \"sounds/pickup.wav\": Android cannot decode it (error -22)");
  }

  @Test
  public void musicLoopsAndPausesWhileHidden() {
    List<MediaPlayer> players = new ArrayList<>();
    ShadowMediaPlayer.setCreateListener((player, shadow) -> players.add(player));
    ShadowMediaPlayer.setMediaInfoProvider(source -> new ShadowMediaPlayer.MediaInfo(1000, 0));
    assertThat(services.sounds().playMusic(pack.sound("sounds/fired.wav").file(), 1)).isTrue();
    shadowOf(Looper.getMainLooper()).idle();
    MediaPlayer player = players.get(0);
    assertThat(player.isPlaying() && player.isLooping()).isTrue();

    services.setVisible(false);
    assertThat(player.isPlaying()).isFalse();
    services.setVisible(true);
    assertThat(player.isPlaying()).isTrue();
    services.close();
    assertThat(shadowOf(player).getState()).isEqualTo(ShadowMediaPlayer.State.END);
  }

  private boolean isKeptAwake() {
    int flags = activity.getWindow().getAttributes().flags;
    return (flags & WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON) != 0;
  }
}
