package dev.saggar.android;

import android.content.Context;
import android.media.AudioManager;
import android.media.AudioTrack;
import dev.saggar.engine.internal.mixing.Mixer;
import dev.saggar.engine.internal.mixing.Playout;
import dev.saggar.engine.services.Speaker;
import dev.saggar.pack.Sound;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Sends a short sound that plays once to the {@code SoundPool}, which starts it soonest. The pool
 * cuts off what is over 1 MB decoded, and knows no loop points, so all else goes through the
 * engine's mixer.
 */
final class AndroidSpeaker implements Speaker {
  /** Short of the pool's limit by what an encoder may have padded. */
  private static final long MOST_POOLED_BYTES = 1_000_000;

  private static final int USUAL_RATE = 48_000;

  final AndroidSounds rawSounds;
  final AudioFocus focus;

  private final EffectPool pool;
  private final Mixer mixer;
  private final int rate;
  private final boolean[] pooled = new boolean[CHANNELS];
  private final boolean[] looping = new boolean[CHANNELS];
  private final BitSet loudLoops = new BitSet(CHANNELS);
  private @Nullable Playout playout;
  private volatile boolean audible;
  private boolean suspended;

  AndroidSpeaker(Context context, AndroidPacks packs) {
    int own = AudioTrack.getNativeOutputSampleRate(AudioManager.STREAM_MUSIC);
    rate = own > 0 ? own : USUAL_RATE;
    pool = new EffectPool(packs, CHANNELS + AndroidSounds.VOICES);
    rawSounds = new AndroidSounds(packs, pool);
    mixer = new Mixer(rate, CHANNELS, sound -> CodecDecoder.open(packs, sound), Logcat::warn);
    focus = new AudioFocus(context, this::setAudible);
  }

  @Override
  public void prepare(Sound sound) {
    if (fitsThePool(sound)) {
      pool.load(sound.file());
    } else {
      runningMixer().prepare(sound);
    }
  }

  @Override
  public void forget(Sound sound) {
    pool.unload(sound.file());
    mixer.forget(sound);
  }

  @Override
  public void start(int channel, Sound sound, boolean loops, float left, float right, float pitch) {
    looping[channel] = loops;
    noteLevel(channel, left + right);
    pooled[channel] = !loops && fitsThePool(sound);
    if (pooled[channel]) {
      pool.start(channel, sound.file(), sound.seconds(), left, right, pitch);
    } else if (loops || audible) {
      runningMixer().start(channel, sound, loops, left, right, pitch);
    }
  }

  @Override
  public void adjust(int channel, float left, float right, float pitch) {
    noteLevel(channel, left + right);
    if (pooled[channel]) {
      pool.adjust(channel, left, right, pitch);
    } else {
      mixer.adjust(channel, left, right, pitch);
    }
  }

  @Override
  public void setPaused(int channel, boolean paused) {
    pool.setPaused(channel, paused);
    mixer.setPaused(channel, paused);
  }

  @Override
  public void stop(int channel) {
    loudLoops.clear(channel);
    pool.stop(channel);
    mixer.stop(channel);
  }

  @Override
  public boolean isOver(int channel) {
    return pooled[channel] ? pool.isOver(channel) : mixer.isOver(channel);
  }

  @Override
  public synchronized void setSuspended(boolean suspended) {
    this.suspended = suspended;
    pool.setSuspended(suspended || !audible);
    mixer.setSuspended(suspended || !audible);
  }

  /** Call it on the game thread, as it ends. */
  void close() {
    focus.setVisible(false);
    rawSounds.stopMusic();
    pool.close();
    if (playout != null) {
      playout.close();
    }
  }

  private synchronized void setAudible(boolean audible) {
    this.audible = audible;
    rawSounds.setVisible(audible);
    setSuspended(suspended);
  }

  /**
   * Only what loops audibly takes the sound from other apps, so a player who turns the music down
   * can hear their own.
   */
  private void noteLevel(int channel, float level) {
    loudLoops.set(channel, looping[channel] && level > 0);
    focus.setWanted(!loudLoops.isEmpty());
  }

  private Mixer runningMixer() {
    if (playout == null) {
      playout = new Playout(mixer, new TrackDevice(rate), Logcat::warn);
    }
    return mixer;
  }

  private static boolean fitsThePool(Sound sound) {
    return sound.frames() > 0
        && sound.rate() <= USUAL_RATE
        && 2L * sound.frames() * sound.channels() <= MOST_POOLED_BYTES;
  }
}
