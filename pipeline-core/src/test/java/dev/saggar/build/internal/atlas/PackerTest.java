package dev.saggar.build.internal.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackerTest {
  @Test
  void everyBoxIsPlacedOnceInsideItsPageAndOverlapsNoOther() {
    Random random = new Random(7);
    for (int round = 0; round < 60; round++) {
      int side = 32 + random.nextInt(200);
      int largest = 1 + random.nextInt(side);
      List<Packer.Box> boxes = new ArrayList<>();
      for (int id = random.nextInt(400); id >= 0; id--) {
        boxes.add(new Packer.Box(id, 1 + random.nextInt(largest), 1 + random.nextInt(largest)));
      }
      List<Packer.Box> placed = new ArrayList<>();
      for (Packer.Bin bin : Packer.pack(boxes, side, true)) {
        assertThat(Math.max(bin.width(), bin.height())).isLessThanOrEqualTo(side);
        BitSet covered = new BitSet();
        long area = 0;
        for (Packer.Placed p : bin.contents()) {
          int width = p.rotated() ? p.box().height() : p.box().width();
          int height = p.rotated() ? p.box().width() : p.box().height();
          assertThat(p.x()).isBetween(0, bin.width() - width);
          assertThat(p.y()).isBetween(0, bin.height() - height);
          for (int y = p.y(); y < p.y() + height; y++) {
            covered.set(y * side + p.x(), y * side + p.x() + width);
          }
          area += width * height;
          placed.add(p.box());
        }
        assertThat(covered.cardinality()).isEqualTo(area);
      }
      assertThat(new HashSet<>(placed)).hasSize(placed.size()).isEqualTo(new HashSet<>(boxes));
    }
  }

  @Test
  void turningLetsFourBarsShareAPageThatUprightTheyCouldNot() {
    List<Packer.Box> boxes =
        List.of(
            new Packer.Box(0, 40, 10),
            new Packer.Box(1, 10, 40),
            new Packer.Box(2, 40, 10),
            new Packer.Box(3, 10, 40));
    assertThat(Packer.pack(boxes, 40, true)).hasSize(1);
  }

  @Test
  void partFilledPageWastesLittle() {
    Random random = new Random(3);
    List<Packer.Box> boxes =
        IntStream.range(0, 500)
            .mapToObj(id -> new Packer.Box(id, 8 + random.nextInt(56), 8 + random.nextInt(56)))
            .toList();
    long content = boxes.stream().mapToLong(box -> box.width() * box.height()).sum();
    assertThat(Packer.pack(boxes, 2048, true))
        .singleElement()
        .satisfies(bin -> assertThat(bin.area()).isLessThan(content * 110 / 100));
  }
}
