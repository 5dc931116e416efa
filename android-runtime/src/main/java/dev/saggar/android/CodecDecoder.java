package dev.saggar.android;

import android.content.res.AssetFileDescriptor;
import android.media.AudioFormat;
import android.media.MediaCodec;
import android.media.MediaExtractor;
import android.media.MediaFormat;
import dev.saggar.engine.internal.mixing.Decoder;
import dev.saggar.pack.Sound;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decodes a sound from inside the pack's file, with the device's own codecs. */
final class CodecDecoder implements Decoder {
  private static final long WAIT_MICROS = 5000;

  /** A codec that gives nothing for this many waits has hung. */
  private static final int MOST_WAITS = 1000;

  private final MediaExtractor extractor = new MediaExtractor();
  private final MediaCodec.BufferInfo info = new MediaCodec.BufferInfo();
  private @Nullable MediaCodec codec;
  private int rate;
  private int channels;
  private int lent = -1;
  private boolean fed;
  private boolean drained;

  private CodecDecoder() {}

  static Decoder open(AndroidPacks packs, Sound sound) throws IOException {
    if (sound.format() == Sound.Format.WAV) {
      return new PlainDecoder(sound);
    }
    CodecDecoder decoder = new CodecDecoder();
    try (AssetFileDescriptor bytes = packs.openFd(sound.file())) {
      decoder.start(bytes);
      return decoder;
    } catch (IOException | RuntimeException e) {
      decoder.close();
      throw new IOException("Android cannot decode it (" + e.getMessage() + ")", e);
    }
  }

  @Override
  public @Nullable ShortBuffer next() throws IOException {
    MediaCodec running = Objects.requireNonNull(codec);
    if (lent >= 0) {
      running.releaseOutputBuffer(lent, false);
      lent = -1;
    }
    for (int waits = 0; !drained; waits++) {
      feed(running);
      int index = running.dequeueOutputBuffer(info, WAIT_MICROS);
      if (index >= 0) {
        lent = index;
        drained = (info.flags & MediaCodec.BUFFER_FLAG_END_OF_STREAM) != 0;
        ByteBuffer output = running.getOutputBuffer(index);
        if (output == null || info.size == 0) {
          return ShortBuffer.allocate(0);
        }
        ((Buffer) output).limit(info.offset + info.size).position(info.offset);
        return output.order(ByteOrder.nativeOrder()).asShortBuffer();
      } else if (index == MediaCodec.INFO_OUTPUT_FORMAT_CHANGED) {
        note(running.getOutputFormat());
      } else if (waits > MOST_WAITS) {
        throw new IOException("Android's decoder gives nothing");
      }
    }
    return null;
  }

  @Override
  public int rate() {
    return rate;
  }

  @Override
  public int channels() {
    return channels;
  }

  @Override
  public void close() {
    if (codec != null) {
      codec.release();
      codec = null;
    }
    extractor.release();
  }

  private void start(AssetFileDescriptor bytes) throws IOException {
    extractor.setDataSource(bytes.getFileDescriptor(), bytes.getStartOffset(), bytes.getLength());
    MediaFormat format = extractor.getTrackFormat(0);
    extractor.selectTrack(0);
    note(format);
    codec =
        MediaCodec.createDecoderByType(
            Objects.requireNonNull(format.getString(MediaFormat.KEY_MIME)));
    codec.configure(format, null, null, 0);
    codec.start();
  }

  private void note(MediaFormat format) throws IOException {
    rate = format.getInteger(MediaFormat.KEY_SAMPLE_RATE);
    channels = format.getInteger(MediaFormat.KEY_CHANNEL_COUNT);
    if (format.containsKey(MediaFormat.KEY_PCM_ENCODING)
        && format.getInteger(MediaFormat.KEY_PCM_ENCODING) != AudioFormat.ENCODING_PCM_16BIT) {
      throw new IOException("its samples do not have 16 bits");
    }
  }

  private void feed(MediaCodec running) {
    while (!fed) {
      int index = running.dequeueInputBuffer(0);
      if (index < 0) {
        return;
      }
      int size = extractor.readSampleData(Objects.requireNonNull(running.getInputBuffer(index)), 0);
      fed = size < 0;
      running.queueInputBuffer(
          index,
          0,
          fed ? 0 : size,
          fed ? 0 : extractor.getSampleTime(),
          fed ? MediaCodec.BUFFER_FLAG_END_OF_STREAM : 0);
      extractor.advance();
    }
  }

  /** A build writes every WAV with its samples at one place, so they are read from the mapping. */
  private static final class PlainDecoder implements Decoder {
    private static final int HEADER = 44;

    private final Sound sound;
    private boolean given;

    PlainDecoder(Sound sound) {
      this.sound = sound;
    }

    @Override
    public @Nullable ShortBuffer next() {
      ByteBuffer file = sound.file().bytes();
      ((Buffer) file).position(given ? file.limit() : HEADER);
      given = true;
      return file.hasRemaining() ? file.order(ByteOrder.LITTLE_ENDIAN).asShortBuffer() : null;
    }

    @Override
    public int rate() {
      return sound.rate();
    }

    @Override
    public int channels() {
      return sound.channels();
    }
  }
}
