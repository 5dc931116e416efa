package dev.saggar.android;

import android.content.res.AssetFileDescriptor;
import android.media.AudioAttributes;
import android.media.SoundPool;
import android.os.SystemClock;
import dev.saggar.pack.Raw;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Short sounds in a {@code SoundPool}, read from inside the pack's file. The pool answers on the UI
 * thread.
 */
final class EffectPool {
  /** One playing of a sound, which may be waiting for it to be decoded. */
  private static final class Shot {
    @Nullable Sample sample;
    int stream;
    float left;
    float right;
    float pitch;
    boolean paused;

    /** The seconds that remained at {@link #since}. The pool does not tell when a sound ends. */
    float remaining;

    long since;
  }

  private static final class Sample {
    final String name;

    /** The pool's number for it, or 0 if it cannot be played. */
    int id;

    boolean decoded;

    Sample(String name) {
      this.name = name;
    }
  }

  /** A sound may be heard this much later than it was started. */
  private static final float LATENCY = 0.2f;

  /** Each keeps one of the few tracks that the whole system has. */
  private static final int STREAMS = 16;

  private final AndroidPacks packs;
  private final Shot[] shots;
  private final Map<Raw, Sample> samples = new HashMap<>();
  private @Nullable SoundPool pool;
  private boolean suspended = true;

  EffectPool(AndroidPacks packs, int shotCount) {
    this.packs = packs;
    shots = new Shot[shotCount];
    Arrays.setAll(shots, i -> new Shot());
  }

  static AudioAttributes attributes() {
    return new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build();
  }

  /** Returns false if the sound is known not to play. */
  synchronized boolean load(Raw file) {
    return sample(file).id != 0;
  }

  /** A sound that is still playing stays loaded. */
  synchronized void unload(Raw file) {
    Sample sample = samples.get(file);
    for (int i = 0; i < shots.length; i++) {
      if (!isOver(i) && Objects.equals(shots[i].sample, sample)) {
        return;
      }
    }
    if (sample != null && sample.id != 0) {
      pool().unload(sample.id);
      samples.remove(file);
    }
  }

  /** Takes a shot for a sound. What it was playing goes on by itself. */
  synchronized void start(
      int index, Raw file, float seconds, float left, float right, float pitch) {
    Shot shot = shots[index];
    shot.sample = suspended ? null : sample(file);
    shot.stream = 0;
    shot.paused = false;
    shot.remaining = seconds;
    adjust(index, left, right, pitch);
    playIfDue(shot);
  }

  synchronized void adjust(int index, float left, float right, float pitch) {
    Shot shot = shots[index];
    count(shot);
    shot.left = left;
    shot.right = right;
    shot.pitch = pitch;
    if (shot.stream != 0) {
      pool().setVolume(shot.stream, left, right);
      pool().setRate(shot.stream, pitch);
    }
  }

  synchronized void setPaused(int index, boolean paused) {
    Shot shot = shots[index];
    count(shot);
    shot.paused = paused;
    follow(shot);
  }

  synchronized void stop(int index) {
    Shot shot = shots[index];
    if (shot.stream != 0 && !isOver(index)) {
      pool().stop(shot.stream);
    }
    shot.sample = null;
    shot.stream = 0;
  }

  synchronized boolean isOver(int index) {
    Shot shot = shots[index];
    count(shot);
    return shot.sample == null || shot.sample.id == 0 || shot.remaining < -LATENCY;
  }

  synchronized void setSuspended(boolean suspended) {
    if (suspended == this.suspended) {
      return;
    }
    for (Shot shot : shots) {
      count(shot);
    }
    this.suspended = suspended;
    if (pool != null && suspended) {
      pool.autoPause();
    } else if (pool != null) {
      pool.autoResume();
      for (Shot shot : shots) {
        follow(shot);
      }
    }
  }

  synchronized void close() {
    for (Shot shot : shots) {
      shot.sample = null;
      shot.stream = 0;
    }
    samples.clear();
    if (pool != null) {
      pool.release();
      pool = null;
    }
  }

  private void count(Shot shot) {
    long now = SystemClock.uptimeMillis();
    if (shot.stream != 0 && !shot.paused && !suspended) {
      shot.remaining -= (now - shot.since) / 1000f * shot.pitch;
    }
    shot.since = now;
  }

  private void follow(Shot shot) {
    if (shot.stream == 0) {
      playIfDue(shot);
    } else if (shot.paused) {
      pool().pause(shot.stream);
    } else if (!suspended) {
      pool().resume(shot.stream);
    }
  }

  private void playIfDue(Shot shot) {
    Sample sample = shot.sample;
    if (sample != null && sample.decoded && shot.stream == 0 && !shot.paused && !suspended) {
      count(shot);
      shot.stream = pool().play(sample.id, shot.left, shot.right, 0, 0, shot.pitch);
      shot.sample = shot.stream == 0 ? null : sample;
    }
  }

  private Sample sample(Raw file) {
    Sample sample = samples.get(file);
    if (sample == null) {
      sample = new Sample(file.name());
      samples.put(file, sample);
      try (AssetFileDescriptor bytes = packs.openFd(file)) {
        sample.id = pool().load(bytes, 1);
      } catch (IOException e) {
        Logcat.cannotPlay(file.name(), e.getMessage());
      }
    }
    return sample;
  }

  private SoundPool pool() {
    if (pool == null) {
      pool =
          new SoundPool.Builder().setMaxStreams(STREAMS).setAudioAttributes(attributes()).build();
      pool.setOnLoadCompleteListener((same, id, status) -> decoded(id, status));
    }
    return pool;
  }

  private synchronized void decoded(int id, int status) {
    for (Sample sample : samples.values()) {
      if (sample.id == id && status == 0) {
        sample.decoded = true;
      } else if (sample.id == id) {
        sample.id = 0;
        Logcat.cannotPlay(sample.name, "Android cannot decode it (error " + status + ")");
      }
    }
    for (Shot shot : shots) {
      playIfDue(shot);
    }
  }
}
