package dev.saggar.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.jcraft.jogg.Packet;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Iterator;
import java.util.List;

/** Reads Vorbis packets, which JOrbis decodes. */
final class VorbisFile {
  private static final int HEADERS = 3;

  /** The type of a packet and the word "vorbis". */
  private static final int PREFIX = 7;

  private VorbisFile() {}

  static Track read(List<OggPages.Packet> packets) throws IOException {
    Info info = info(packets);
    List<OggPages.Packet> audio = packets.subList(HEADERS, packets.size());
    int[] previous = {0};
    Loop span =
        OggTrack.span(
            audio,
            bytes -> {
              // Each block overlaps the one before by half.
              int block = info.blocksize(packet(bytes));
              int frames = block > 0 && previous[0] > 0 ? (previous[0] + block) / 4 : 0;
              previous[0] = block > 0 ? block : previous[0];
              return frames;
            });
    long frames = span.end() - span.start();
    Loop loop =
        Tags.loop(ByteBuffer.wrap(packets.get(1).bytes()).position(PREFIX), frames, info.rate);
    return new Track(
        SoundFile.Format.VORBIS,
        info.rate,
        info.channels,
        span.start(),
        frames,
        loop,
        "",
        () -> open(info(packets), audio.iterator()));
  }

  private static Info info(List<OggPages.Packet> packets) throws IOException {
    Info info = new Info();
    info.init();
    Comment comment = new Comment();
    // JOrbis trusts the sizes in comments, so it gets none.
    byte[] noComments = "\3vorbis\0\0\0\0\0\0\0\0\1".getBytes(US_ASCII);
    try {
      for (int i = 0; i < HEADERS; i++) {
        if (info.synthesis_headerin(comment, packet(i == 1 ? noComments : packets.get(i).bytes()))
            < 0) {
          throw new IOException("its Vorbis headers are wrong");
        }
      }
    } catch (RuntimeException e) {
      throw new IOException("its Vorbis headers are wrong", e);
    }
    return info;
  }

  private static Track.Decoder open(Info info, Iterator<OggPages.Packet> audio) {
    DspState state = new DspState();
    state.synthesis_init(info);
    Block block = new Block(state);
    float[][][] output = new float[1][][];
    int[] starts = new int[info.channels];
    return () -> {
      if (!audio.hasNext()) {
        return null;
      }
      if (block.synthesis(packet(audio.next().bytes())) == 0) {
        state.synthesis_blockin(block);
      }
      int frames = state.synthesis_pcmout(output, starts);
      short[] samples = new short[frames * info.channels];
      for (int i = 0; i < samples.length; i++) {
        int channel = i % info.channels;
        samples[i] = Pcm.round(output[0][channel][starts[channel] + i / info.channels] * 0x1p15);
      }
      state.synthesis_read(frames);
      return ShortBuffer.wrap(samples);
    };
  }

  private static Packet packet(byte[] bytes) {
    Packet packet = new Packet();
    packet.packet_base = bytes;
    packet.bytes = bytes.length;
    packet.b_o_s = 1;
    packet.granulepos = -1;
    return packet;
  }
}
