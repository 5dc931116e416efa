package dev.saggar.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import org.jflac.FLACDecoder;
import org.jflac.frame.Frame;
import org.jflac.util.CRC16;

/** Reads FLAC. jFLAC decodes it, and is given no metadata but the stream's own. */
final class FlacFile {
  private static final int COMMENTS = 4;
  private static final int HEADER_SIZE = 42;

  private FlacFile() {}

  static Track read(ByteBuffer file) throws IOException {
    long facts = file.getLong(18);
    int channels = (int) (facts >>> 41 & 7) + 1;
    int bits = (int) (facts >>> 36 & 31) + 1;
    long frames = facts & 0xf_ffff_ffffL;
    if (bits > 24) {
      throw new UnsupportedSoundException("its samples have " + bits + " bits");
    } else if (frames == 0) {
      throw new UnsupportedSoundException("it does not state its length");
    }
    Loop loop = null;
    int at = 4;
    for (int header = 0; header >= 0; at += 4 + (header & 0xffffff)) {
      header = file.getInt(at);
      if ((header >>> 24 & 0x7f) == COMMENTS) {
        loop = Tags.loop(file.slice(at + 4, header & 0xffffff), frames, (int) (facts >>> 44));
      }
    }
    ByteBuffer audio = file.slice(at, Tags.beforeId3v1(file) - at);
    // Each frame ends with its checksum, which brings the running one back to 0.
    short sum = 0;
    for (int i = 0; i < audio.limit(); i++) {
      sum = CRC16.update(audio.get(i), sum);
    }
    if (sum != 0) {
      throw new IOException("a checksum is wrong, so it is cut short or has been changed");
    }
    ByteBuffer header =
        ByteBuffer.allocate(HEADER_SIZE).put(file.slice(0, HEADER_SIZE)).put(4, (byte) 0x80).flip();
    return new Track(
        SoundFile.Format.FLAC,
        (int) (facts >>> 44),
        channels,
        0,
        frames,
        loop,
        "",
        () -> open(List.of(header, audio), channels, bits));
  }

  private static Track.Decoder open(List<ByteBuffer> stream, int channels, int bits)
      throws IOException {
    FLACDecoder decoder = new FLACDecoder(new BufferStream(stream));
    decoder.readStreamInfo();
    double scale = Math.scalb(1.0, 16 - bits);
    return () -> {
      Frame frame = decoder.readNextFrame();
      if (frame == null || decoder.getBadFrames() > 0 || frame.header.channels != channels) {
        return null;
      }
      short[] samples = new short[frame.header.blockSize * channels];
      for (int channel = 0; channel < channels; channel++) {
        int[] decoded = decoder.getChannelData()[channel].getOutput();
        for (int i = 0; i < frame.header.blockSize; i++) {
          samples[i * channels + channel] = Pcm.round(decoded[i] * scale);
        }
      }
      return ShortBuffer.wrap(samples);
    };
  }
}
