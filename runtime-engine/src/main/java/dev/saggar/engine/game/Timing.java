package dev.saggar.engine.game;

/** How long the loop and its host wait for things. */
final class Timing {
  /** Android gives up on an app after five seconds, in which it may both save and hand over. */
  static final Timing USUAL = new Timing(2000, 250, 50);

  /** The longest that a host waits for the game thread. */
  final long patienceMillis;

  final long idleMillis;
  final long retryMillis;

  Timing(long patienceMillis, long idleMillis, long retryMillis) {
    this.patienceMillis = patienceMillis;
    this.idleMillis = idleMillis;
    this.retryMillis = retryMillis;
  }
}
