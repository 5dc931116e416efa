package dev.saggar.build.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.UsageException;
import java.net.URI;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A server's URL, with the secret taken out of it.
 *
 * @param base ends in a slash, and is fit to be shown
 * @param login what stood before an {@code @}, decoded; or empty
 */
public record Address(String base, String login) {
  // No @ after the host: it would be the end of a password that has a slash in it.
  private static final Pattern FORM =
      Pattern.compile(
          "(?i)(https?://)(?:([^/?#]*)@)?((?:[\\w.-]+|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?(?:/[^?#@]*)?)");

  public static Address parse(String url) {
    Matcher parts = FORM.matcher(url);
    if (!parts.matches() || (parts.group(4) != null && Integer.parseInt(parts.group(4)) > 0xffff)) {
      throw malformed();
    }
    try {
      String base = URI.create(parts.group(1) + parts.group(3)).toASCIIString();
      String login = parts.group(2) == null ? "" : parts.group(2).replace("+", "%2B");
      return new Address(base.endsWith("/") ? base : base + "/", URLDecoder.decode(login, UTF_8));
    } catch (IllegalArgumentException e) {
      throw malformed();
    }
  }

  @Override
  public String toString() {
    return base;
  }

  /** It does not quote the URL, since nobody can tell which part of a bad one is a password. */
  private static UsageException malformed() {
    return new UsageException(
        "the shared cache's URL must have the form http[s]://[user:password@]host[:port][/path],"
            + " with special characters percent-encoded");
  }
}
