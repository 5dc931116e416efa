package dev.saggar.android;

import android.media.MediaExtractor;
import android.media.MediaFormat;
import dev.saggar.audio.Samples;
import dev.saggar.audio.SoundFile;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/**
 * Reads the part of a file that it is given, as Android's would. Its packets are decoded already,
 * for {@link FakeCodec} to pass on.
 */
@Implements(MediaExtractor.class)
public class FakeExtractor {
  private final short[] packet = new short[1152];
  private SoundFile file;
  private Samples samples;

  @Implementation
  protected void setDataSource(FileDescriptor descriptor, long offset, long length)
      throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate((int) length);
    new FileInputStream(descriptor).getChannel().read(bytes, offset);
    file = SoundFile.read(bytes.flip());
  }

  @Implementation
  protected MediaFormat getTrackFormat(int track) {
    return MediaFormat.createAudioFormat("audio/raw", file.rate(), file.channels());
  }

  @Implementation
  protected void selectTrack(int track) {
    samples = file.open();
  }

  @Implementation
  protected int readSampleData(ByteBuffer into, int offset) throws IOException {
    int count = samples.read(packet);
    into.order(ByteOrder.nativeOrder()).asShortBuffer().put(packet, 0, count);
    return count == 0 ? -1 : 2 * count;
  }
}
