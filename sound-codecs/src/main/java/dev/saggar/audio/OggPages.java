package dev.saggar.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Ogg's container: packets within pages, each of which has a checksum. */
final class OggPages {
  /**
   * A packet of one stream.
   *
   * @param granule the stream's position after it if it is the last that ends in its page, and
   *     otherwise -1
   */
  record Packet(byte[] bytes, long granule) {}

  private static final int HEADER = 27;
  private static final int CHECKSUM = 22;
  private static final int FULL = 255;
  private static final int FIRST = 2;
  private static final int LAST = 4;
  private static final int[] CRC = new int[256];

  static {
    for (int i = 0; i < CRC.length; i++) {
      CRC[i] = i << 24;
      for (int bit = 0; bit < 8; bit++) {
        CRC[i] = CRC[i] << 1 ^ (CRC[i] < 0 ? 0x04c11db7 : 0);
      }
    }
  }

  private OggPages() {}

  /** The packets of a file that holds one stream. */
  static List<Packet> read(ByteBuffer file) throws IOException {
    file.order(ByteOrder.LITTLE_ENDIAN);
    List<Packet> packets = new ArrayList<>();
    ByteArrayOutputStream packet = new ByteArrayOutputStream();
    byte[] segment = new byte[FULL];
    boolean ended = false;
    int at = 0;
    for (int number = file.getInt(18);
        at < file.limit() && (!ended || Tags.has(file, at, "OggS"));
        number++) {
      ByteBuffer page = page(file, at);
      if (at > 0 && ((page.get(5) & FIRST) != 0 || page.getInt(14) != file.getInt(14))) {
        throw new UnsupportedSoundException("it holds several streams");
      } else if (page.getInt(18) != number) {
        throw new IOException("a page is missing at byte " + at);
      }
      int segments = Byte.toUnsignedInt(page.get(HEADER - 1));
      int before = packets.size();
      page.position(HEADER + segments);
      for (int i = 0; i < segments; i++) {
        int size = Byte.toUnsignedInt(page.get(HEADER + i));
        page.get(segment, 0, size);
        packet.write(segment, 0, size);
        if (size < FULL && packet.size() > 0) {
          packets.add(new Packet(packet.toByteArray(), -1));
          packet.reset();
        }
      }
      if (packets.size() > before) {
        packets.add(new Packet(packets.remove(packets.size() - 1).bytes, page.getLong(6)));
      }
      ended = (page.get(5) & LAST) != 0;
      at += page.limit();
    }
    // Some encoders do not mark their last page, so only half a packet shows that one is missing.
    if (!ended && packet.size() > 0) {
      throw new IOException("it is cut short: its last page is missing");
    }
    return packets;
  }

  /** Writes packets of under 65,025 bytes, and ends a page at each that has a granule. */
  static byte[] write(List<Packet> packets) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ByteArrayOutputStream sizes = new ByteArrayOutputStream();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (int i = 0, number = 0; i < packets.size(); i++) {
      Packet packet = packets.get(i);
      for (int left = packet.bytes.length; left >= 0; left -= FULL) {
        sizes.write(Math.min(left, FULL));
      }
      body.writeBytes(packet.bytes);
      if (packet.granule >= 0) {
        ByteBuffer page =
            ByteBuffer.allocate(HEADER + sizes.size() + body.size()).order(ByteOrder.LITTLE_ENDIAN);
        page.put("OggS\0".getBytes(US_ASCII))
            .put((byte) (i == 0 ? FIRST : i == packets.size() - 1 ? LAST : 0));
        // A fixed serial number, where encoders draw one at random.
        page.putLong(packet.granule).putInt(1).putInt(number++).putInt(0);
        page.put((byte) sizes.size()).put(sizes.toByteArray()).put(body.toByteArray());
        file.writeBytes(page.putInt(CHECKSUM, checksum(page)).array());
        sizes.reset();
        body.reset();
      }
    }
    return file.toByteArray();
  }

  private static ByteBuffer page(ByteBuffer file, int at) throws IOException {
    int rest = file.limit() - at;
    int size = HEADER + (rest < HEADER ? 0 : Byte.toUnsignedInt(file.get(at + HEADER - 1)));
    for (int i = HEADER, end = size; i < Math.min(end, rest); i++) {
      size += Byte.toUnsignedInt(file.get(at + i));
    }
    if (size > rest) {
      throw new IOException("it is cut short, in the page at byte " + at);
    }
    ByteBuffer page = file.slice(at, size).order(ByteOrder.LITTLE_ENDIAN);
    if (page.getInt(CHECKSUM) != checksum(page)) {
      throw new IOException("the checksum of the page at byte " + at + " is wrong");
    }
    return page;
  }

  private static int checksum(ByteBuffer page) {
    int sum = 0;
    for (int i = 0; i < page.limit(); i++) {
      sum =
          sum << 8
              ^ CRC[(sum >>> 24 ^ (i >= CHECKSUM && i < CHECKSUM + 4 ? 0 : page.get(i))) & 0xff];
    }
    return sum;
  }
}
