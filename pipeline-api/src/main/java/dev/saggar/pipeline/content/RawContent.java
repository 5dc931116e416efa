package dev.saggar.pipeline.content;

/** Bytes to store as they are. */
public record RawContent(byte[] bytes) {}
