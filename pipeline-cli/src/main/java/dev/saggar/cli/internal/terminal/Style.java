package dev.saggar.cli.internal.terminal;

/** How a piece of text stands out on a terminal with colour. */
public enum Style {
  STRONG("1"),
  ERROR("1;31"),
  GOOD("1;32"),
  WARNING("1;33"),
  FAINT("34"),
  HINT("1;36");

  final String code;

  Style(String code) {
    this.code = code;
  }
}
