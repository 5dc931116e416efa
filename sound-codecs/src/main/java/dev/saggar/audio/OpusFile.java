package dev.saggar.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.jaredmdobson.concentus.OpusApplication;
import io.github.jaredmdobson.concentus.OpusDecoder;
import io.github.jaredmdobson.concentus.OpusEncoder;
import io.github.jaredmdobson.concentus.OpusException;
import io.github.jaredmdobson.concentus.OpusPacketInfo;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes Opus packets as RFC 7845 lays them out, through Concentus. */
final class OpusFile {
  static final int RATE = 48_000;

  private static final int PACKET_FRAMES = 960;
  private static final int MOST_PACKET_FRAMES = 5760;
  private static final int MOST_PACKET_BYTES = 1275;

  /** That many of the largest packets fit a page. */
  private static final int PAGE_PACKETS = 40;

  private static final int MAGIC = 8;

  private OpusFile() {}

  static Track read(List<OggPages.Packet> packets) throws IOException {
    ByteBuffer head = ByteBuffer.wrap(packets.get(0).bytes()).order(ByteOrder.LITTLE_ENDIAN);
    int channels = Byte.toUnsignedInt(head.get(9));
    if (head.get(18) != 0 && channels <= 2) {
      throw new UnsupportedSoundException("its channels are separate Opus streams");
    }
    List<OggPages.Packet> audio = packets.subList(Math.min(2, packets.size()), packets.size());
    Loop span =
        OggTrack.span(
            audio,
            bytes -> Math.max(0, OpusPacketInfo.getNumSamples(bytes, 0, bytes.length, RATE)));
    long skip = span.start() + head.getChar(10);
    long frames = Math.max(0, span.end() - skip);
    byte[] tags = packets.get(1).bytes();
    Loop loop = Tags.loop(ByteBuffer.wrap(tags, MAGIC, tags.length - MAGIC), frames, RATE);
    return new Track(
        SoundFile.Format.OPUS,
        RATE,
        channels,
        skip,
        frames,
        loop,
        "",
        () -> open(audio.iterator(), channels, head.getShort(16)));
  }

  /** The sound must be at {@link #RATE}. */
  static byte[] write(Pcm sound, int bitsPerSecond, @Nullable Loop loop) {
    try {
      OpusEncoder encoder =
          new OpusEncoder(RATE, sound.channels(), OpusApplication.OPUS_APPLICATION_AUDIO);
      encoder.setBitrate(bitsPerSecond);
      encoder.setComplexity(10);
      encoder.setUseConstrainedVBR(false);
      // Players skip a packet, in which the encoder settles on a lead-in. With that and a lead-out,
      // a loop's seam is no edge to it.
      int skip = PACKET_FRAMES;
      int lead = skip - encoder.getLookahead();
      List<OggPages.Packet> packets = new ArrayList<>(List.of(head(sound, skip), tags(loop)));
      short[] samples = new short[PACKET_FRAMES * sound.channels()];
      byte[] bytes = new byte[MOST_PACKET_BYTES];
      int end = skip + sound.frames();
      for (int at = 0; at < end; at += PACKET_FRAMES) {
        for (int i = 0; i < samples.length; i++) {
          samples[i] = sound.continued(at - lead + i / sound.channels(), i % sound.channels());
        }
        int size = encoder.encode(samples, 0, PACKET_FRAMES, bytes, 0, bytes.length);
        int reached = Math.min(end, at + PACKET_FRAMES);
        boolean endsPage = reached == end || reached % (PAGE_PACKETS * PACKET_FRAMES) == 0;
        packets.add(new OggPages.Packet(Arrays.copyOf(bytes, size), endsPage ? reached : -1));
      }
      return OggPages.write(packets);
    } catch (OpusException e) {
      throw new IllegalStateException(e);
    }
  }

  private static OggPages.Packet head(Pcm sound, int skip) {
    ByteBuffer head = ByteBuffer.allocate(19).order(ByteOrder.LITTLE_ENDIAN);
    head.put("OpusHead\1".getBytes(US_ASCII))
        .put((byte) sound.channels())
        .putShort((short) skip)
        .putInt(RATE);
    return new OggPages.Packet(head.array(), 0);
  }

  private static OggPages.Packet tags(@Nullable Loop loop) {
    List<String> comments =
        loop == null
            ? List.of()
            : List.of("LOOPSTART=" + loop.start(), "LOOPLENGTH=" + (loop.end() - loop.start()));
    ByteBuffer tags = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);
    tags.put("OpusTags\6\0\0\0Saggar".getBytes(US_ASCII)).putInt(comments.size());
    comments.forEach(comment -> tags.putInt(comment.length()).put(comment.getBytes(US_ASCII)));
    return new OggPages.Packet(Arrays.copyOf(tags.array(), tags.position()), 0);
  }

  private static Track.Decoder open(Iterator<OggPages.Packet> audio, int channels, int gain)
      throws OpusException {
    OpusDecoder decoder = new OpusDecoder(RATE, channels);
    decoder.setGain(gain);
    ShortBuffer samples = ShortBuffer.allocate(MOST_PACKET_FRAMES * channels);
    return () -> {
      if (!audio.hasNext()) {
        return null;
      }
      byte[] bytes = audio.next().bytes();
      int frames =
          decoder.decode(bytes, 0, bytes.length, samples.array(), 0, MOST_PACKET_FRAMES, false);
      return samples.clear().limit(frames * channels);
    };
  }
}
