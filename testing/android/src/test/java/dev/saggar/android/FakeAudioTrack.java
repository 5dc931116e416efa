package dev.saggar.android;

import android.media.AudioTrack;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowAudioTrack;

/** Keeps the left samples that it is given, at about the pace of a device. */
@Implements(AudioTrack.class)
public class FakeAudioTrack extends ShadowAudioTrack {
  private static final List<Short> HEARD = new ArrayList<>();

  /** What has been heard since the last call. */
  static short[] take() {
    synchronized (HEARD) {
      short[] samples = new short[HEARD.size()];
      for (int i = 0; i < samples.length; i++) {
        samples[i] = HEARD.get(i);
      }
      HEARD.clear();
      return samples;
    }
  }

  static int count() {
    synchronized (HEARD) {
      return HEARD.size();
    }
  }

  @Implementation
  protected int write(short[] samples, int offset, int size) {
    synchronized (HEARD) {
      for (int i = 0; i < size; i += 2) {
        HEARD.add(samples[offset + i]);
      }
    }
    LockSupport.parkNanos(3_000_000);
    return size;
  }
}
