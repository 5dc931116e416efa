package dev.saggar.sample;

import dev.saggar.pack.Value;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rules, and all that must be saved. It draws nothing. */
final class Round {
  enum Phase {
    TITLE,
    PLAYING,
    ENDED
  }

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
  private static final int SAVED_HEADER = 1 + 3 * Float.BYTES;

  final Potter potter = new Potter();
  private final Yard yard;
  private final Pot[] pots;
  private final float speed;
  private final int carries;
  private final float length;
  private @Nullable Listener listener;
  private Phase phase = Phase.TITLE;
  private float secondsLeft;

  Round(Yard yard, Value rules) {
    this.yard = yard;
    pots = new Pot[yard.pots.size()];
    speed = rules.get("player").get("speed").asFloat();
    carries = rules.get("player").get("carries").asInt();
    length = rules.get("round").get("seconds").asFloat();
    reset(Phase.TITLE);
  }

  void setListener(Listener listener) {
    this.listener = listener;
  }

  Phase phase() {
    return phase;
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

  /** Puts everything back where it starts. */
  void reset(Phase phase) {
    this.phase = phase;
    secondsLeft = length;
    Arrays.fill(pots, Pot.WAITING);
    potter.x = yard.start.x();
    potter.y = yard.start.y();
    potter.facing = Potter.Facing.DOWN;
  }

  void update(float seconds, float towardsX, float towardsY) {
    if (phase != Phase.PLAYING) {
      potter.walked = 0;
      return;
    }
    potter.walk(yard, towardsX * speed * seconds, towardsY * speed * seconds, seconds);
    pickUp();
    fire();
    secondsLeft = Math.max(0, secondsLeft - seconds);
    if (secondsLeft == 0 || count(Pot.FIRED) == pots.length) {
      phase = Phase.ENDED;
    }
  }

  byte[] save() {
    ByteBuffer state = ByteBuffer.allocate(SAVED_HEADER + pots.length);
    state.put((byte) phase.ordinal()).putFloat(secondsLeft).putFloat(potter.x).putFloat(potter.y);
    for (Pot pot : pots) {
      state.put((byte) pot.ordinal());
    }
    return state.array();
  }

  /** A state from a map with another number of pots is ignored. */
  void restore(byte[] saved) {
    if (saved.length == SAVED_HEADER + pots.length) {
      ByteBuffer state = ByteBuffer.wrap(saved);
      phase = Phase.values()[state.get()];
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
