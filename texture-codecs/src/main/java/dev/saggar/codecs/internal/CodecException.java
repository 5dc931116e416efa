package dev.saggar.codecs.internal;

/** Data that its pixel format does not allow, or an encoder that cannot run on this machine. */
public final class CodecException extends RuntimeException {
  CodecException(String message) {
    super(message);
  }

  CodecException(String message, Throwable cause) {
    super(message, cause);
  }
}
