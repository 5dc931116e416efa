package dev.saggar.android;

import android.content.res.AssetFileDescriptor;
import android.media.MediaPlayer;
import dev.saggar.engine.services.Sounds;
import dev.saggar.engine.services.Speaker;
import dev.saggar.pack.Raw;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Plays raw assets from inside the pack's file: short ones in the pool, and music with a {@code
 * MediaPlayer}, which answers on the UI thread.
 */
final class AndroidSounds implements Sounds {
  static final int VOICES = 16;

  private final AndroidPacks packs;
  private final EffectPool pool;
  private int nextVoice;
  private @Nullable MediaPlayer music;
  private boolean musicPrepared;
  private boolean visible;

  /** Its shots in the pool are those after the speaker's. */
  AndroidSounds(AndroidPacks packs, EffectPool pool) {
    this.pool = pool;
    this.packs = packs;
  }

  @Override
  public synchronized boolean load(Raw sound) {
    return pool.load(sound);
  }

  @Override
  public synchronized boolean play(Raw sound, float volume) {
    if (!load(sound) || !visible) {
      return false;
    }
    nextVoice = (nextVoice + 1) % VOICES;
    pool.start(Speaker.CHANNELS + nextVoice, sound, 0, clamp(volume), clamp(volume), 1);
    return true;
  }

  @Override
  public synchronized boolean playMusic(Raw sound, float volume) {
    stopMusic();
    MediaPlayer player = new MediaPlayer();
    music = player;
    try (AssetFileDescriptor bytes = packs.openFd(sound)) {
      player.setAudioAttributes(EffectPool.attributes());
      player.setDataSource(bytes.getFileDescriptor(), bytes.getStartOffset(), bytes.getLength());
      player.setLooping(true);
      player.setVolume(clamp(volume), clamp(volume));
      player.setOnPreparedListener(this::prepared);
      player.setOnErrorListener((same, what, extra) -> failed(same, sound.name(), what));
      player.prepareAsync();
      return true;
    } catch (IOException e) {
      Logcat.cannotPlay(sound.name(), e.getMessage());
      stopMusic();
      return false;
    }
  }

  @Override
  public synchronized void stopMusic() {
    if (music != null) {
      music.release();
      music = null;
      musicPrepared = false;
    }
  }

  synchronized void setVisible(boolean visible) {
    this.visible = visible;

    updateMusic();
  }

  private synchronized void prepared(MediaPlayer player) {
    if (player.equals(music)) {
      musicPrepared = true;
      updateMusic();
    }
  }

  private synchronized boolean failed(MediaPlayer player, String name, int error) {
    if (player.equals(music)) {
      Logcat.cannotPlay(name, "Android's player failed (error " + error + ")");
      stopMusic();
    }
    return true;
  }

  private void updateMusic() {
    if (music != null && musicPrepared) {
      if (visible) {
        music.start();
      } else if (music.isPlaying()) {
        music.pause();
      }
    }
  }

  private static float clamp(float volume) {
    return volume > 0 ? Math.min(1, volume) : 0;
  }
}
