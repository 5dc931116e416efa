package dev.saggar.engine.services;

/** The network connection. Each call asks the system, so do not ask in every frame. */
public interface Network {
  /** Whether there is a connection. No state promises that a server can be reached. */
  enum State {
    /** The system does not say, or the app lacks the permission to ask. */
    UNKNOWN,
    /** There is no connection. */
    OFFLINE,
    /** The player may be paying for the data. */
    METERED,
    /** Connected, and not known to be metered. */
    ONLINE
  }

  /** The connection now. */
  State state();
}
