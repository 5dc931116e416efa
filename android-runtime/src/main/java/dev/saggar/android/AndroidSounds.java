package dev.saggar.android;

import android.content.res.AssetFileDescriptor;
import android.media.AudioAttributes;
import android.media.MediaPlayer;
import android.media.SoundPool;
import dev.saggar.engine.services.Sounds;
import dev.saggar.pack.Raw;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plays from inside the pack's file: short sounds with a {@code SoundPool}, and music with a {@code
 * MediaPlayer}. The game thread calls it, and the players answer on the UI thread.
 */
final class AndroidSounds implements Sounds {
  private static final int VOICES = 16;

  private static final class Sample {
    final String name;

    /** The pool's number for it, or 0 if it cannot be played. */
    int id;

    boolean decoded;

    /** The volume at which it was asked for while it was being decoded, or 0. */
    float wanted;

    Sample(String name) {
      this.name = name;
    }
  }

  private final AndroidPacks packs;
  private final Map<Raw, Sample> samples = new HashMap<>();
  private @Nullable SoundPool pool;
  private @Nullable MediaPlayer music;
  private boolean musicPrepared;
  private boolean visible;

  AndroidSounds(AndroidPacks packs) {
    this.packs = packs;
  }

  @Override
  public synchronized boolean load(Raw sound) {
    return sample(sound).id != 0;
  }

  @Override
  public synchronized boolean play(Raw sound, float volume) {
    Sample sample = sample(sound);
    if (sample.id == 0 || !visible) {
      return false;
    }
    sample.wanted = clamp(volume);
    playIfWanted(sample);
    return true;
  }

  @Override
  public synchronized boolean playMusic(Raw sound, float volume) {
    stopMusic();
    MediaPlayer player = new MediaPlayer();
    music = player;
    try (AssetFileDescriptor bytes = packs.openFd(sound)) {
      player.setAudioAttributes(attributes());
      player.setDataSource(bytes.getFileDescriptor(), bytes.getStartOffset(), bytes.getLength());
      player.setLooping(true);
      player.setVolume(clamp(volume), clamp(volume));
      player.setOnPreparedListener(this::prepared);
      player.setOnErrorListener((same, what, extra) -> failed(same, sound.name(), what));
      player.prepareAsync();
      return true;
    } catch (IOException e) {
      warn(sound.name(), e.getMessage());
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
    if (pool != null && visible) {
      pool.autoResume();
    } else if (pool != null) {
      pool.autoPause();
    }
    updateMusic();
  }

  synchronized void close() {
    stopMusic();
    samples.clear();
    if (pool != null) {
      pool.release();
      pool = null;
    }
  }

  private Sample sample(Raw sound) {
    Sample sample = samples.get(sound);
    if (sample == null) {
      sample = new Sample(sound.name());
      samples.put(sound, sample);
      try (AssetFileDescriptor bytes = packs.openFd(sound)) {
        sample.id = pool().load(bytes, 1);
      } catch (IOException e) {
        warn(sound.name(), e.getMessage());
      }
    }
    return sample;
  }

  private SoundPool pool() {
    if (pool == null) {
      pool = new SoundPool.Builder().setMaxStreams(VOICES).setAudioAttributes(attributes()).build();
      pool.setOnLoadCompleteListener((same, id, status) -> decoded(id, status));
    }
    return pool;
  }

  private synchronized void decoded(int id, int status) {
    for (Sample sample : samples.values()) {
      if (sample.id == id && status == 0) {
        sample.decoded = true;
        playIfWanted(sample);
      } else if (sample.id == id) {
        sample.id = 0;
        warn(sample.name, "Android cannot decode it (error " + status + ")");
      }
    }
  }

  private void playIfWanted(Sample sample) {
    if (sample.decoded) {
      if (sample.wanted > 0 && visible) {
        pool().play(sample.id, sample.wanted, sample.wanted, 0, 0, 1);
      }
      sample.wanted = 0;
    }
  }

  private synchronized void prepared(MediaPlayer player) {
    if (player.equals(music)) {
      musicPrepared = true;
      updateMusic();
    }
  }

  private synchronized boolean failed(MediaPlayer player, String name, int error) {
    if (player.equals(music)) {
      warn(name, "Android's player failed (error " + error + ")");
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

  private static AudioAttributes attributes() {
    return new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build();
  }

  private static float clamp(float volume) {
    return volume > 0 ? Math.min(1, volume) : 0;
  }

  private static void warn(String name, @Nullable String cause) {
    Logcat.warn("cannot play \"" + name + "\": " + cause);
  }
}
