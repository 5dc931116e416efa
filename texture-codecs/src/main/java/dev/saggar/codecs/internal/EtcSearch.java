package dev.saggar.codecs.internal;

import java.util.Arrays;

/**
 * Finds the bits of one ETC2 block after another, on one thread. Most of a picture's error lies in
 * a few blocks, so the effort follows the error.
 */
final class EtcSearch {
  private static final int[] EVERY_TEXEL = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  /** Below this squared error, colours of four bits have little chance. */
  private static final int TRY_PAIRS = 450;

  private static final int POLISH = 800;
  private static final int POLISH_ROUNDS = 3;

  /** Above this, a block whose alpha bends its colours is worth blind steps. */
  private static final int WANDER = 2000;

  /** A plane that is this close is taken at once: under a level in each channel. */
  private static final int GOOD = 24;

  long alphaBits;
  long colourBits;

  /** Squared, over all four channels, as the block is drawn. */
  int error;

  private final boolean hasAlpha;
  private final int tolerance;
  private final int[] decodedAlphas = new int[16];
  private final EacSearch alpha = new EacSearch();
  private final EtcTexels block = new EtcTexels();
  private final EtcGroup all = new EtcGroup();
  private final EtcHalves halves = new EtcHalves(block);
  private final EtcPairs pairs = new EtcPairs(block, all);
  private final EtcPlane plane = new EtcPlane();

  /** {@code tolerance} is the further error at which a plane is still preferred. */
  EtcSearch(boolean hasAlpha, int tolerance) {
    this.hasAlpha = hasAlpha;
    this.tolerance = tolerance;
    Arrays.fill(decodedAlphas, 255);
  }

  /** Takes texels down columns, as a block numbers them. */
  void search(int[] texels) {
    if (hasAlpha) {
      alphaBits = alpha.encode(texels, decodedAlphas);
    }
    block.load(texels, decodedAlphas);
    error = alpha.error + block.hidden;
    if (block.visible == 0) {
      colourBits = EtcHalves.BLACK;
    } else {
      searchColour();
    }
  }

  private void searchColour() {
    // A plane colours the clear texels, which filtering would bring out.
    int bias =
        block.visible != 0xFFFF || tolerance == 0 ? 0 : isDrawn() ? tolerance / 8 : tolerance;
    all.select(block, EVERY_TEXEL, 16);
    int planeFloor = plane.bound(block, all);
    int planeError =
        planeFloor <= Math.max(bias, GOOD) ? plane.search(block, all, bias > 0) : Integer.MAX_VALUE;
    if (planeError <= Math.max(bias, GOOD)) {
      choose(plane.bits(), planeError);
      return;
    }
    int halvesError = halves.search();
    if (planeError == Integer.MAX_VALUE && planeFloor - bias < halvesError) {
      planeError = plane.search(block, all, bias > 0);
    }
    int least = Math.min(halvesError, planeError - bias);
    int pairsError = least > TRY_PAIRS ? pairs.search(least) : Integer.MAX_VALUE;
    least = Math.min(least, pairsError);
    if (least > POLISH) {
      // Polishing seldom takes off more than this.
      int hopeless = least + least * 3 / 8;
      halvesError = halvesError > hopeless ? halvesError : halves.polish(POLISH_ROUNDS);
      pairsError = pairsError > hopeless ? pairsError : pairs.polish(POLISH_ROUNDS);
    }
    if (block.translucent && Math.min(halvesError, pairsError) > WANDER) {
      if (pairsError < halvesError) {
        pairsError = pairs.wander();
      } else {
        halvesError = halves.wander();
      }
    }
    if (planeError - bias < Math.min(halvesError, pairsError)) {
      choose(plane.bits(), planeError);
    } else if (pairsError < halvesError) {
      choose(pairs.bits(), pairsError);
    } else {
      choose(halves.bits(), halvesError);
    }
  }

  /**
   * Whether most texels repeat the one before, as beside a crisp edge, where a plane would show as
   * a smear.
   */
  private boolean isDrawn() {
    int same = 0;
    for (int i = 1; i < 16; i++) {
      same += block.colours[i] == block.colours[i - 1] ? 1 : 0;
    }
    return same >= 7;
  }

  private void choose(long bits, int colourError) {
    colourBits = bits;
    error += colourError;
  }
}
