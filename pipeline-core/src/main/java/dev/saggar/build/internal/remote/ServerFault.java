package dev.saggar.build.internal.remote;

import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import javax.net.ssl.SSLException;

/** Why a server is given up. It never repeats the server's words, which could echo a secret. */
final class ServerFault extends Exception {
  private static final String CHECK = "check the URL, and that the server is running";

  private final String hint;

  private ServerFault(String what, String hint) {
    super(what);
    this.hint = hint;
  }

  static ServerFault slow() {
    return new ServerFault(
        "is too slow", "check the server and the network, or allow it a longer timeout");
  }

  static ServerFault wrong(String path, String what) {
    return new ServerFault(
        "sent " + what + " for " + path,
        "if the URL is that of a cache, delete this entry on the server");
  }

  static ServerFault status(int status, boolean upload) {
    String hint =
        switch (status) {
          case 401, 403 ->
              "give credentials that may "
                  + (upload ? "write" : "read")
                  + ", in SAGGAR_REMOTE_CACHE_TOKEN or in SAGGAR_REMOTE_CACHE_USER and"
                  + " SAGGAR_REMOTE_CACHE_PASSWORD";
          case 405 -> "the server must allow GET, HEAD and PUT";
          case 413 -> "raise the server's limit on the size of a request";
          default -> status / 100 == 3 ? "give the URL that it redirects to" : CHECK;
        };
    return new ServerFault(
        "answered " + (upload ? "an upload" : "a request") + " with status " + status, hint);
  }

  static ServerFault of(IOException failure) {
    if (failure instanceof SocketTimeoutException) {
      return slow();
    } else if (failure instanceof UnknownHostException) {
      return new ServerFault("has a host name that is not known", CHECK);
    } else if (failure instanceof ConnectException || failure instanceof NoRouteToHostException) {
      return new ServerFault("cannot be reached", CHECK);
    } else if (failure instanceof SSLException) {
      return new ServerFault(
          "made no secure connection", "check that it speaks TLS, and Java trusts its certificate");
    }
    return new ServerFault("broke off a transfer", "check the server's log and its size limits");
  }

  Diagnostic toWarning(Address address) {
    return Diagnostic.warning(
        "remote-cache-failed",
        Location.of("."),
        "the shared cache at " + address + " " + getMessage() + ", so the build went on without it",
        hint);
  }
}
