package dev.saggar.sample;

import dev.saggar.engine.ContentManager;
import dev.saggar.engine.services.Services;
import dev.saggar.pack.Raw;

/** What the player hears and feels. A device with no speaker or motor needs no care here. */
final class Feedback {
  private static final int BUZZ_MILLIS = 40;

  private final Services services;
  private final Raw pickup;
  private final Raw fanfare;

  Feedback(ContentManager content, Services services) {
    this.services = services;
    pickup = content.get(Assets.Sounds.PICKUP);
    fanfare = content.get(Assets.Sounds.FIRED);
    services.sounds().load(pickup);
    services.sounds().load(fanfare);
  }

  float fanfareSeconds() {
    return Wave.seconds(fanfare);
  }

  void pickedUp() {
    services.sounds().play(pickup, 0.7f);
  }

  void fired() {
    services.sounds().play(fanfare, 1);
    services.vibrator().vibrate(BUZZ_MILLIS);
  }
}
