package dev.saggar.android;

import android.media.AudioFormat;
import android.media.AudioTrack;
import android.os.Process;
import dev.saggar.engine.internal.mixing.Playout;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An {@code AudioTrack} at the device's own rate, which is made when it is first written to. */
final class TrackDevice implements Playout.Device {
  private final int rate;
  private @Nullable AudioTrack track;
  private boolean playing;

  TrackDevice(int rate) {
    this.rate = rate;
  }

  @Override
  public void write(short[] block) throws IOException {
    int result = write(block, track == null ? open() : track);
    // The output has changed, as when headphones are paired.
    if (result == AudioTrack.ERROR_DEAD_OBJECT) {
      close();
      result = write(block, open());
    }
    if (result < 0) {
      close();
      throw new IOException("Android's track failed (error " + result + ")");
    }
  }

  @Override
  public void rest() {
    if (track != null) {
      track.pause();
    }
    playing = false;
  }

  @Override
  public void close() {
    if (track != null) {
      track.release();
    }
    track = null;
    playing = false;
  }

  private int write(short[] block, AudioTrack to) {
    if (!playing) {
      to.play();
      playing = true;
    }
    return to.write(block, 0, block.length);
  }

  private AudioTrack open() throws IOException {
    Process.setThreadPriority(Process.THREAD_PRIORITY_AUDIO);
    AudioFormat format =
        new AudioFormat.Builder()
            .setSampleRate(rate)
            .setChannelMask(AudioFormat.CHANNEL_OUT_STEREO)
            .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
            .build();
    int bytes =
        AudioTrack.getMinBufferSize(
            rate, AudioFormat.CHANNEL_OUT_STEREO, AudioFormat.ENCODING_PCM_16BIT);
    try {
      track =
          new AudioTrack.Builder()
              .setAudioAttributes(EffectPool.attributes())
              .setAudioFormat(format)
              .setBufferSizeInBytes(bytes)
              .build();
      return track;
    } catch (UnsupportedOperationException | IllegalArgumentException e) {
      throw new IOException("Android gives no track", e);
    }
  }
}
