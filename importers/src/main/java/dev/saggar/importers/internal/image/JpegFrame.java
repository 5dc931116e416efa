package dev.saggar.importers.internal.image;

import java.util.BitSet;

/** A JPEG's frame header, and which of its colour components the scans have covered. */
final class JpegFrame {
  private final PictureFile file;
  private final int start;
  private final int width;
  private final int height;
  private final BitSet covered = new BitSet();
  private int maxAcross = 1;
  private int maxDown = 1;

  JpegFrame(PictureFile file, int start) {
    this.file = file;
    this.start = start;
    this.height = file.be16(start + 1);
    this.width = file.be16(start + 3);
    if (file.u8(start) != 8) {
      throw file.unsupported("JPEG with " + file.u8(start) + " bits in a sample");
    }
    file.checkSize(width, height);
    // Every 8 by 8 pixels take at least one bit.
    if ((long) width * height / 64 > 8L * file.length()) {
      throw file.tooLittleData(width, height);
    }
    for (int i = 0; i < componentCount(); i++) {
      maxAcross = Math.max(maxAcross, sampling(i) >> 4);
      maxDown = Math.max(maxDown, sampling(i) & 15);
    }
  }

  int componentCount() {
    return file.u8(start + 5);
  }

  /** Takes in a scan's header, and returns how many coding units the scan must hold. */
  int noteScan(int header) {
    int count = file.u8(header);
    // Later scans of a progressive file only refine the first.
    boolean first = file.u8(header + 1 + 2 * count) == 0 && file.u8(header + 3 + 2 * count) < 16;
    int sampling = 0x11;
    for (int i = 0; i < count; i++) {
      int component = indexOf(file.u8(header + 1 + 2 * i));
      covered.set(component, first || covered.get(component));
      sampling = count == 1 ? sampling(component) : sampling;
    }
    return units(width * (sampling >> 4), maxAcross) * units(height * (sampling & 15), maxDown);
  }

  void checkComplete() {
    if (covered.cardinality() < componentCount()) {
      throw file.damaged("some of its colour channels have no pixels");
    }
  }

  private static int units(int samples, int maxSampling) {
    return (samples + 8 * maxSampling - 1) / (8 * maxSampling);
  }

  private int indexOf(int id) {
    for (int i = 0; i < componentCount(); i++) {
      if (file.u8(start + 6 + 3 * i) == id) {
        return i;
      }
    }
    throw file.damaged("a scan names the unknown colour channel " + id);
  }

  private int sampling(int component) {
    return file.u8(start + 7 + 3 * component);
  }
}
