package dev.saggar.sample;

/** Where the potter stands and looks. */
final class Potter {
  /** Named as the walks are. */
  enum Facing {
    DOWN,
    UP,
    LEFT,
    RIGHT
  }

  float x;
  float y;
  Facing facing = Facing.DOWN;

  /** Seconds since the potter last stood still. */
  float walked;

  /** Takes a step. Each axis is tried alone, so the potter slides along walls. */
  void walk(Yard yard, float stepX, float stepY, float seconds) {
    if (stepX == 0 && stepY == 0) {
      walked = 0;
      return;
    }
    walked += seconds;
    if (Math.abs(stepX) >= Math.abs(stepY)) {
      facing = stepX < 0 ? Facing.LEFT : Facing.RIGHT;
    } else {
      facing = stepY < 0 ? Facing.UP : Facing.DOWN;
    }
    // An edited map may have put a wall on the potter, who must be able to leave it.
    boolean stuck = !yard.isFree(x, y);
    x += stuck || yard.isFree(x + stepX, y) ? stepX : 0;
    y += stuck || yard.isFree(x, y + stepY) ? stepY : 0;
  }
}
