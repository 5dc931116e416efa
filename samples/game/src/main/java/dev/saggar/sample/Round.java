package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.pack.Value;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rules, and all that must be saved. It draws nothing. */
final class Round {

  enum Pot {
    WAITING,
    CARRIED,
    FIRED
  }

  /** Hears of what deserves a flourish. */
  interface Listener {
    void pickedUp(int pot);

    void fired();
  }

  private static final float REACH = 11;
  private static final int SAVED_HEADER = 3 * Float.BYTES;

  final Potter potter = new Potter();
  final Yard yard;
  private final Pot[] pots;
  private final float speed;
  private final int carries;

  private @Nullable Listener listener;

  private float secondsLeft;

  Round(ContentManager content) {
    Value rules = content.get(Assets.RULES);
    yard = new Yard(content.get(Assets.Maps.YARD));
    pots = new Pot[yard.pots.size()];
    speed = rules.get("player").get("speed").asFloat();
    carries = rules.get("player").get("carries").asInt();
    secondsLeft = rules.get("round").get("seconds").asFloat();
    Arrays.fill(pots, Pot.WAITING);
    potter.x = yard.start.x();
    potter.y = yard.start.y();
  }

  void setListener(Listener listener) {
    this.listener = listener;
  }

  boolean isWon() {
    return count(Pot.FIRED) == pots.length;
  }

  boolean isOver() {
    return secondsLeft == 0 || isWon();
  }

  /** A hundred for each pot, and for a full kiln ten for each second that is left. */
  int score() {
    return 100 * count(Pot.FIRED) + (isWon() ? 10 * secondsLeft() : 0);
  }

  int secondsLeft() {
    return (int) Math.ceil(secondsLeft);
  }

  int potCount() {
    return pots.length;
  }

  Pot pot(int pot) {
    return pots[pot];
  }

  int count(Pot state) {
    int count = 0;
    for (Pot pot : pots) {
      count += pot == state ? 1 : 0;
    }
    return count;
  }

  void update(float seconds, float towardsX, float towardsY) {

    potter.walk(yard, towardsX * speed * seconds, towardsY * speed * seconds, seconds);
    pickUp();
    fire();
    secondsLeft = Math.max(0, secondsLeft - seconds);
  }

  byte[] save() {
    ByteBuffer state = ByteBuffer.allocate(SAVED_HEADER + pots.length);
    state.putFloat(secondsLeft).putFloat(potter.x).putFloat(potter.y);
    for (Pot pot : pots) {
      state.put((byte) pot.ordinal());
    }
    return state.array();
  }

  /** A state from a map with another number of pots is ignored. */
  void restore(byte[] saved) {
    if (saved.length == SAVED_HEADER + pots.length) {
      ByteBuffer state = ByteBuffer.wrap(saved);

      secondsLeft = state.getFloat();
      potter.x = state.getFloat();
      potter.y = state.getFloat();
      for (int pot = 0; pot < pots.length; pot++) {
        pots[pot] = Pot.values()[state.get()];
      }
    }
  }

  private void pickUp() {
    for (int pot = 0; pot < pots.length && count(Pot.CARRIED) < carries; pot++) {
      float awayX = yard.pots.get(pot).x() - potter.x;
      float awayY = yard.pots.get(pot).y() - potter.y;
      if (pots[pot] == Pot.WAITING && awayX * awayX + awayY * awayY < REACH * REACH) {
        pots[pot] = Pot.CARRIED;
        if (listener != null) {
          listener.pickedUp(pot);
        }
      }
    }
  }

  private void fire() {
    if (count(Pot.CARRIED) > 0 && yard.kiln.contains(potter.x, potter.y)) {
      for (int pot = 0; pot < pots.length; pot++) {
        pots[pot] = pots[pot] == Pot.CARRIED ? Pot.FIRED : pots[pot];
      }
      if (listener != null) {
        listener.fired();
      }
    }
  }
}
