import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";

/**
 * Keeps other sites' pages out. A browser names the page behind a POST in Origin, which must be this server. A site
 * can also point its own name at our address (DNS rebinding), and then Host has that name. An address cannot be
 * rebound, so any address passes. Programs send no Origin.
 */
export function guard(names: readonly string[]): MiddlewareHandler {
  const allowed = new Set(names.map((name) => name.toLowerCase()));
  return async ({ req }, next) => {
    const { host, hostname } = new URL(req.url);
    if (hostname !== "localhost" && !allowed.has(hostname) && !isIP(hostname.replace(/^\[|\]$/g, ""))) {
      const message = `this server does not answer to the name ${hostname}. Start it with --allow-host ${hostname}.`;
      throw new HTTPException(403, { message });
    }
    const origin = req.header("origin");
    if (origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host)) {
      throw new HTTPException(403, { message: "pages of other sites may not call this server." });
    }
    await next();
  };
}
