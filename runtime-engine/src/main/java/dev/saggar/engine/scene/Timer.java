package dev.saggar.engine.scene;

/** Runs code after a time, once or again and again. */
final class Timer implements Action {
  /** Keeps an update short where the interval is almost nothing. */
  private static final int MOST_RUNS_AT_ONCE = 1000;

  private final float interval;
  private final boolean repeats;
  private final Runnable code;

  Timer(float interval, boolean repeats, Runnable code) {
    if (!(interval >= 0)) {
      throw new IllegalArgumentException("a timer cannot take " + interval + " seconds");
    }
    this.interval = interval;
    this.repeats = repeats;
    this.code = code;
  }

  @Override
  public Run bind(Playback playback) {
    return new Run() {
      private double waited;

      @Override
      public void start() {
        waited = 0;
      }

      @Override
      public float advance(float seconds) {
        waited += seconds;
        int most = repeats && interval > 0 ? MOST_RUNS_AT_ONCE : 1;
        int runs = 0;
        for (; runs < most && waited >= interval && playback.isRunning(); runs++) {
          waited -= interval;
          code.run();
        }
        return repeats || runs == 0 ? UNFINISHED : (float) waited;
      }
    };
  }
}
