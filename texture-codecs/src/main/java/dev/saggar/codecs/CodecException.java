package dev.saggar.codecs;

/** Data that its pixel format does not allow. */
public final class CodecException extends RuntimeException {
  CodecException(String message) {
    super(message);
  }
}
