package dev.saggar.android;

import android.content.res.AssetFileDescriptor;
import android.media.SoundPool;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** Reads what it is given as Android's pool would, and notes what is played. */
@Implements(SoundPool.class)
public class FakeSoundPool {
  static volatile FakeSoundPool last;

  final List<byte[]> loaded = new CopyOnWriteArrayList<>();
  final List<String> calls = new CopyOnWriteArrayList<>();
  private volatile SoundPool.OnLoadCompleteListener listener;

  static byte[] read(AssetFileDescriptor file) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate((int) file.getLength());
    new FileInputStream(file.getFileDescriptor()).getChannel().read(bytes, file.getStartOffset());
    return bytes.array();
  }

  void finishDecoding(int id, int status) {
    listener.onLoadComplete(null, id, status);
  }

  @Implementation
  protected void setOnLoadCompleteListener(SoundPool.OnLoadCompleteListener listener) {
    this.listener = listener;
    last = this;
  }

  @Implementation
  protected int load(AssetFileDescriptor file, int priority) throws IOException {
    loaded.add(read(file));
    return loaded.size();
  }

  @Implementation
  protected int play(int id, float left, float right, int priority, int loop, float rate) {
    calls.add("play " + id + " at " + left);
    return 1;
  }

  @Implementation
  protected void pause(int stream) {
    calls.add("pause " + stream);
  }

  @Implementation
  protected void resume(int stream) {
    calls.add("resume " + stream);
  }

  @Implementation
  protected void stop(int stream) {
    calls.add("stop " + stream);
  }

  @Implementation
  protected void setVolume(int stream, float left, float right) {
    calls.add("volume " + left + " " + right);
  }

  @Implementation
  protected void autoPause() {
    calls.add("pause");
  }

  @Implementation
  protected void release() {
    calls.add("release");
  }
}
