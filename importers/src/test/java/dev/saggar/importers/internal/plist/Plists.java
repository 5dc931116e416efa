package dev.saggar.importers.internal.plist;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.NSObject;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes Java's maps, lists and scalars as property lists, with dd-plist's writers. */
final class Plists {
  private Plists() {}

  static String xml(Object value) {
    return NSObject.fromJavaObject(value).toXMLPropertyList();
  }

  static byte[] binary(Object value) {
    try {
      return BinaryPropertyListWriter.writeToArray(NSObject.fromJavaObject(value));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An opaque colour that tells where in its picture a pixel is. */
  static int at(int x, int y) {
    return 0xff000000 | (x << 8) | y;
  }
}
