package dev.saggar.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.ToIntFunction;

/** What Vorbis and Opus share: how pages' positions cut their packets to a length. */
final class OggTrack {
  private OggTrack() {}

  static Track read(ByteBuffer file) throws IOException {
    List<OggPages.Packet> packets = OggPages.read(file);
    ByteBuffer first = ByteBuffer.wrap(packets.get(0).bytes());
    if (Tags.has(first, 0, "OpusHead")) {
      return OpusFile.read(packets);
    } else if (Tags.has(first, 1, "vorbis")) {
      return VorbisFile.read(packets);
    }
    throw new UnsupportedSoundException("it is an Ogg file, but holds neither Vorbis nor Opus");
  }

  /**
   * The decoded frames that count. A stream that was cut from a longer one starts at a later
   * position, and one that starts before 0 has frames to drop.
   *
   * @param framesOf is asked about each packet once, in order
   */
  static Loop span(List<OggPages.Packet> audio, ToIntFunction<byte[]> framesOf) {
    long decoded = 0;
    long origin = 0;
    long granule = -1;
    for (int i = 0; i < audio.size(); i++) {
      OggPages.Packet packet = audio.get(i);
      decoded += framesOf.applyAsInt(packet.bytes());
      if (granule < 0 && packet.granule() >= 0) {
        origin = packet.granule() - decoded;
        // In a stream of one page, what falls short is at the end.
        origin = i == audio.size() - 1 ? Math.max(0, origin) : origin;
      }
      granule = Math.max(granule, packet.granule());
    }
    long start = Math.max(0, -origin);
    return new Loop(start, Math.max(start, Math.min(decoded, granule - origin)));
  }
}
