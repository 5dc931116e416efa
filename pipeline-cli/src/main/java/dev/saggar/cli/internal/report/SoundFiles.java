package dev.saggar.cli.internal.report;

import dev.saggar.build.Presenters;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Sound;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The sounds that the page can play, each once however many variants have it. */
final class SoundFiles {
  /** The most that they may take, before base64 adds a third. */
  private static final long MOST_BYTES = 12_000_000;

  private final Map<ByteBuffer, Integer> numbers = new LinkedHashMap<>();

  /** The smallest go first, so that one long piece does not crowd out the effects. */
  SoundFiles(Collection<Pack> packs, Presenters presenters) {
    List<ByteBuffer> files =
        packs.stream()
            .flatMap(pack -> pack.variants().stream())
            .flatMap(variant -> variant.entries().stream())
            .flatMap(entry -> presenters.of(entry).sound(entry).stream())
            .map(sound -> sound.file().bytes())
            .sorted(Comparator.comparingInt(ByteBuffer::remaining))
            .toList();
    long room = MOST_BYTES;
    for (ByteBuffer file : files) {
      if (file.remaining() <= room && numbers.putIfAbsent(file, numbers.size()) == null) {
        room -= file.remaining();
      }
    }
  }

  /** A sound's place in {@link #files}, or -1 if there was no room for it. */
  int number(Sound sound) {
    return numbers.getOrDefault(sound.file().bytes(), -1);
  }

  List<byte[]> files() {
    return numbers.keySet().stream()
        .map(file -> ByteBuffer.allocate(file.remaining()).put(file.duplicate()).array())
        .toList();
  }
}
