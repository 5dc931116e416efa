package dev.saggar.android;

import static org.assertj.core.api.Assertions.assertThat;

import android.media.MediaCodec;
import android.media.MediaCrypto;
import android.media.MediaFormat;
import android.view.Surface;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadow.api.Shadow;

/**
 * Passes its input on through one buffer, which must come back before it is lent again. Its output
 * starts at an offset.
 */
@Implements(MediaCodec.class)
public class FakeCodec {
  static final AtomicInteger OPEN = new AtomicInteger();

  private static final int OFFSET = 6;

  private final ByteBuffer buffer = ByteBuffer.allocate(8192);
  private MediaFormat format;
  private String state = "new";
  private boolean announced;
  private int size;
  private int flags;

  @Implementation
  protected static MediaCodec createDecoderByType(String type) {
    OPEN.incrementAndGet();
    return Shadow.newInstanceOf(MediaCodec.class);
  }

  @Implementation
  protected void configure(MediaFormat format, Surface surface, MediaCrypto crypto, int flags) {
    this.format = format;
    go("new", "configured");
  }

  @Implementation
  protected void start() {
    go("configured", "free");
  }

  @Implementation
  protected int dequeueInputBuffer(long timeout) {
    return state.equals("free") ? go("free", "filling") : MediaCodec.INFO_TRY_AGAIN_LATER;
  }

  @Implementation
  protected ByteBuffer getInputBuffer(int index) {
    return buffer.clear().position(OFFSET).slice();
  }

  @Implementation
  protected void queueInputBuffer(int index, int offset, int size, long time, int flags) {
    this.size = size;
    this.flags = flags;
    go("filling", "full");
  }

  @Implementation
  protected int dequeueOutputBuffer(MediaCodec.BufferInfo info, long timeout) {
    if (!announced) {
      announced = true;
      return MediaCodec.INFO_OUTPUT_FORMAT_CHANGED;
    }
    info.set(OFFSET, size, 0, flags);
    return go("full", "lent");
  }

  @Implementation
  protected MediaFormat getOutputFormat() {
    return format;
  }

  @Implementation
  protected ByteBuffer getOutputBuffer(int index) {
    return buffer.clear().asReadOnlyBuffer();
  }

  @Implementation
  protected void releaseOutputBuffer(int index, boolean render) {
    go("lent", "free");
  }

  @Implementation
  protected void release() {
    OPEN.decrementAndGet();
    state = "released";
  }

  private int go(String from, String to) {
    assertThat(state).isEqualTo(from);
    state = to;
    return 0;
  }
}
