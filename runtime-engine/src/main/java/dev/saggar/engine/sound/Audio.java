package dev.saggar.engine.sound;

import dev.saggar.engine.services.Speaker;
import dev.saggar.pack.Sound;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game's sounds and its music, up to 32 at once. They start at the end of the update that
 * asks for them, and pause with the game. It belongs to the game thread.
 *
 * <pre>{@code
 * audio.play(content.sound("jump.wav"));
 * audio.playMusic(content.sound("theme.ogg")).setVolume(0).fadeTo(2, 1);
 * }</pre>
 */
public final class Audio {
  final Speaker speaker;

  /** The voice on each channel, or null. */
  private final @Nullable Voice[] voices = new Voice[Speaker.CHANNELS];

  /** A voice for each channel, for sounds that the game does not keep. */
  private final @Nullable Voice[] unkept = new Voice[Speaker.CHANNELS];

  private @Nullable Voice music;
  private float musicVolume = 1;
  private float effectsVolume = 1;
  private boolean suspended;
  private long plays;

  /** For hosts. A game gets one from its {@code GameContext}. */
  public Audio(Speaker speaker) {
    this.speaker = speaker;
  }

  /** Starts to decode a short sound, so that it is not late when it is first played. */
  public void load(Sound sound) {
    speaker.prepare(sound);
  }

  /** Frees a decoded sound's memory. It can still be played. */
  public void unload(Sound sound) {
    speaker.forget(sound);
  }

  /** Plays an effect once. It allocates nothing once it has been played. */
  public void play(Sound sound) {
    play(sound, 1, 0, 1);
  }

  /** The same, with a volume, a pan and a pitch as a {@link Voice} takes them. */
  public void play(Sound sound, float volume, float pan, float pitch) {
    int channel = suspended ? -1 : freeChannel();
    if (channel >= 0) {
      Voice voice = unkept[channel];
      if (voice == null) {
        voice = new Voice(this, sound, false);
        unkept[channel] = voice;
      }
      voice.sound = sound;
      occupy(channel, voice.setVolume(volume).setPan(pan).setPitch(pitch));
    }
  }

  /** An effect to keep and control, which is silent until {@link Voice#play}. */
  public Voice voice(Sound sound) {
    return new Voice(this, sound, false);
  }

  /**
   * Loops a piece in place of the last, which stops unless it is {@linkplain Voice#fadeOut fading
   * out}. If the piece is playing or paused already, it just goes on.
   */
  public Voice playMusic(Sound sound) {
    if (music != null && !music.isFadingOut()) {
      if (music.channel >= 0 && music.sound.file().equals(sound.file())) {
        music.resume();
        return music;
      }
      music.stop();
    }
    music = new Voice(this, sound, true).setLooping(true).play();
    return music;
  }

  /** What {@link #playMusic} last returned, or null. */
  public @Nullable Voice music() {
    return music;
  }

  /** From 0 to 1; 1 at first. */
  public float musicVolume() {
    return musicVolume;
  }

  /** Multiplies the volume of all music. */
  public void setMusicVolume(float volume) {
    musicVolume = Voice.share(volume);
  }

  /** From 0 to 1; 1 at first. */
  public float effectsVolume() {
    return effectsVolume;
  }

  /** Multiplies the volume of all but music. */
  public void setEffectsVolume(float volume) {
    effectsVolume = Voice.share(volume);
  }

  /** For hosts: the game's update is over. It starts what was asked for, and moves fades on. */
  public void update(float seconds) {
    for (Voice voice : voices) {
      if (voice != null) {
        voice.update(seconds);
      }
    }
  }

  /** For hosts: the game pauses or resumes. */
  public void setSuspended(boolean suspended) {
    this.suspended = suspended;
    speaker.setSuspended(suspended);
  }

  void admit(Voice voice) {
    int channel = freeChannel();
    if (channel >= 0) {
      occupy(channel, voice);
    }
  }

  void vacate(int channel) {
    voices[channel] = null;
    speaker.stop(channel);
  }

  private void occupy(int channel, Voice voice) {
    voices[channel] = voice;
    voice.channel = channel;
    voice.order = plays++;
  }

  /** With all taken, the oldest effect that does not loop gives way. It is -1 if there is none. */
  private int freeChannel() {
    Voice oldest = null;
    for (int channel = 0; channel < voices.length; channel++) {
      Voice voice = voices[channel];
      if (voice == null) {
        return channel;
      } else if (voice.givesWay() && (oldest == null || voice.order < oldest.order)) {
        oldest = voice;
      }
    }
    if (oldest == null) {
      return -1;
    }
    int channel = oldest.channel;
    oldest.stop();
    return channel;
  }
}
