package dev.saggar.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;

/** Finds an MP3's frames and its exact length. JLayer decodes the frames. */
final class Mp3File {
  /** The frames by which every decoder of layer 3 is late. */
  private static final int DECODER_DELAY = 529;

  /** Other data passes for a frame now and then, but hardly for this many in a row. */
  private static final int CONVINCING_RUN = 4;

  private static final int MOST_BYTES_BEFORE = 1 << 17;

  private Mp3File() {}

  static Track read(ByteBuffer whole) throws IOException {
    ByteBuffer file = whole.slice(0, Tags.beforeId3v1(whole));
    int start = findRun(file, 0, MOST_BYTES_BEFORE);
    if (start < 0) {
      throw new UnsupportedSoundException("it is not WAV, AIFF, FLAC, MP3, Ogg Vorbis or Opus");
    }
    Mp3Header first = header(file, start);
    int tag = start + first.tagOffset();
    boolean isTagged = Tags.has(file, tag, "Xing") || Tags.has(file, tag, "Info");
    List<ByteBuffer> runs = new ArrayList<>();
    long count = 0;
    int at = start + (isTagged || Tags.has(file, start + 36, "VBRI") ? first.bytes() : 0);
    for (; at >= 0; at = findRun(file, at + 1, file.limit())) {
      int from = at;
      for (; isWhole(file, at, first); at += header(file, at).bytes()) {
        count++;
      }
      if (at > from) {
        runs.add(file.slice(from, at - from));
      } else if (count > 0) {
        throw new UnsupportedSoundException(
            "its rate or its channels change part of the way through");
      }
    }

    long skip = isTagged ? DECODER_DELAY : 0;
    long padding = 0;
    String flaw = runs.size() > 1 ? "it has other data between its frames" : "";
    int flags = isTagged ? file.getInt(tag + 4) : 0;
    long stated = (flags & 1) == 0 ? count : Integer.toUnsignedLong(file.getInt(tag + 8));
    // Some encoders count the tag's own frame.
    if (stated > count + 1) {
      flaw = "it has " + count + " of the " + stated + " frames that it states";
    }
    int encoder = tag + 8 + 4 * Integer.bitCount(flags & 11) + ((flags & 4) == 0 ? 0 : 100);
    if (isTagged && (Tags.has(file, encoder, "LAME") || Tags.has(file, encoder, "Lav"))) {
      int gaps = file.getInt(encoder + 20);
      skip += gaps >>> 12 & 0xfff;
      padding = stated > count + 1 ? 0 : Math.max(0, (gaps & 0xfff) - DECODER_DELAY);
    }
    return new Track(
        SoundFile.Format.MP3,
        first.rate(),
        first.channels(),
        skip,
        Math.max(0, count * first.frames() - skip - padding),
        null,
        flaw,
        () -> open(runs, first));
  }

  /** Where frames start that go on convincingly, or to the end of a short file; or -1. */
  private static int findRun(ByteBuffer file, int from, int before) {
    for (int start = from; start < Math.min(before, file.limit() - 4); start++) {
      Mp3Header first = header(file, start);
      int run = 0;
      int at = start;
      for (; first.isValid() && run < CONVINCING_RUN && isWhole(file, at, first); run++) {
        at += header(file, at).bytes();
      }
      if (run == CONVINCING_RUN || (run > 1 && start == 0)) {
        return start;
      }
    }
    return -1;
  }

  private static boolean isWhole(ByteBuffer file, int at, Mp3Header like) {
    return at + 4 <= file.limit()
        && like.isLike(header(file, at))
        && at + header(file, at).bytes() <= file.limit();
  }

  private static Mp3Header header(ByteBuffer file, int at) {
    return new Mp3Header(file.getInt(at));
  }

  private static Track.Decoder open(List<ByteBuffer> runs, Mp3Header first) {
    Bitstream stream = new Bitstream(new BufferStream(runs));
    OutputBuffer output = new OutputBuffer(first.channels(), false);
    MP3Decoder decoder = new MP3Decoder();
    decoder.setOutputBuffer(output);
    ShortBuffer samples =
        ByteBuffer.wrap(output.getBuffer()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    return () -> {
      Header header = stream.readFrame();
      if (header == null) {
        return null;
      }
      // A frame whose bits lay in one that was cut off decodes to nothing, and so is silent.
      Arrays.fill(output.getBuffer(), (byte) 0);
      decoder.decodeFrame(header, stream);
      stream.closeFrame();
      output.reset();
      return samples.clear().limit(first.frames() * first.channels());
    };
  }
}
