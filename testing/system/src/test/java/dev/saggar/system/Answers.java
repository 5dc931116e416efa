package dev.saggar.system;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** What every accessor of a pack's views says, a line for each view. */
final class Answers {
  private static final int MOST_ROWS = 8;

  /** Each view's answers by its path. */
  final Map<String, SortedSet<String>> byView = new TreeMap<>();

  Answers(Pack whole) {
    for (int number = 0; number < whole.variants().size(); number++) {
      Pack pack = whole.variants().get(number);
      note(
          number + "",
          "scale=" + pack.scale(),
          "formats=" + pack.formats(),
          "pageCount=" + pack.pageCount());
      ask(number + " regions", pack.regions(), pack.regions().count());
      for (int page = 0; page < pack.pageCount(); page++) {
        ask(number + " page " + page, pack.page(page), 1);
      }
      for (Entry entry : pack.entries()) {
        String path = number + " " + entry.name();
        ask(path + " entry", entry, MOST_ROWS);
        // The variants differ in the panel alone.
        for (AssetType<?> type :
            List.of(
                AssetType.SPRITE,
                AssetType.SHEET,
                AssetType.ANIMATIONS,
                AssetType.PARTICLES,
                AssetType.FONT,
                AssetType.TILESET,
                AssetType.MAP,
                AssetType.DATA,
                AssetType.RAW,
                AssetType.SHADER,
                AssetType.STRINGS,
                AssetType.SOUND,
                AssetType.MODEL)) {
          if (entry.is(type) && (number == 0 || type == AssetType.SPRITE)) {
            ask(path, pack.get(type, entry.name()), MOST_ROWS);
          }
        }
      }
    }
  }

  private void note(String path, String... answers) {
    byView.computeIfAbsent(path, key -> new TreeSet<>()).addAll(List.of(answers));
  }

  private void ask(String path, Object view, int rows) {
    for (Method method : view.getClass().getDeclaredMethods()) {
      Class<?>[] parameters = method.getParameterTypes();
      boolean storage = method.getName().matches("storedSize|offsetInPack");
      if (!Modifier.isPublic(method.getModifiers())
          || storage
          || method.getName().matches("pack|toString|describe|asSound")) {
        continue;
      }
      if (parameters.length == 0) {
        answer(path, method.getName(), view, method);
      } else if (parameters.length == 1 && parameters[0].isEnum()) {
        for (Object constant : parameters[0].getEnumConstants()) {
          answer(path, method.getName() + "(" + constant + ")", view, method, constant);
        }
      } else if (Stream.of(parameters).allMatch(type -> type == int.class)) {
        for (int i = 0; i < (parameters.length == 1 ? rows : 6); i++) {
          Object[] arguments =
              switch (parameters.length) {
                case 1 -> new Object[] {i};
                case 2 -> new Object[] {i % 3 - 1, i / 3};
                default -> new Object[] {i / 3, i % 2, i % 3};
              };
          answer(
              path,
              method.getName() + Arrays.toString(arguments).replace(" ", ""),
              view,
              method,
              arguments);
        }
      }
    }
  }

  private void answer(
      String path, String question, Object view, Method method, Object... arguments) {
    Object answer;
    try {
      answer = method.invoke(view, arguments);
    } catch (ReflectiveOperationException e) {
      // A row past the end, or a value of another kind. A golden answer that is lost so still
      // shows.
      return;
    }
    List<?> items = answer instanceof List<?> list ? list : Collections.singletonList(answer);
    for (int i = 0; i < items.size(); i++) {
      Object item = items.get(i);
      String label = answer instanceof List ? question + "[" + i + "]" : question;
      if (item instanceof ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        note(path, label + "=crc " + Long.toHexString(crc.getValue()));
      } else if (item != null
          && !(item instanceof Enum)
          && item.getClass().getPackage() == Pack.class.getPackage()) {
        ask(path + " " + label, item, MOST_ROWS);
      } else {
        note(path, label + "=" + (item instanceof Enum<?> constant ? constant.name() : item));
      }
    }
  }
}
