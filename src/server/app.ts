import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../document/input-error.js";
import { servedPage } from "../rendering/html.js";
import type { OutputFormat } from "../writers.js";
import { discardBody, fieldsOf } from "./body.js";
import { guard } from "./guard.js";
import { checkCall, ROUTES } from "./request.js";
import type { Workers } from "./workers.js";

export interface AppOptions {
  readonly hostNames: readonly string[];
  readonly maxBytes: number;
  readonly onError?: (error: unknown) => void;
}

const MEDIA_TYPES: Readonly<Partial<Record<OutputFormat, string>>> = {
  json: "application/json",
  rs3: "application/xml",
  rs4: "application/xml",
  table: "text/tab-separated-values",
  svg: "image/svg+xml",
  html: "text/html",
};

/** The routes. Every refusal is `{"error": "cause and remedy"}`. */
export function createApp(
  workers: Workers,
  { hostNames, maxBytes, onError }: AppOptions,
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(secureHeaders({ strictTransportSecurity: false, referrerPolicy: "same-origin" }), guard(hostNames));
  app.get("/", (context) => context.html(servedPage()));
  app.get("/health", (context) => context.json({ status: "ok", pending: workers.pending() }));
  for (const route of ROUTES) {
    app.post(`/${route}`, async (context) => {
      const call = checkCall(route, await fieldsOf(context, maxBytes));
      const reply = await workers.run(route, call, context.req.raw.signal);
      if ("problem" in reply) throw new HTTPException(422, { message: reply.problem });
      return context.body(reply.body, 200, {
        "Content-Type": `${MEDIA_TYPES[call.format ?? "json"] ?? "text/plain"}; charset=utf-8`,
        ...(reply.warnings.length > 0 && { "Rhetor-Warnings": asHeader(reply.warnings) }),
      });
    });
    app.all(`/${route}`, (context) => context.json({ error: "use POST here." }, 405, { Allow: "POST" }));
  }
  app.notFound((context) => context.json({ error: "nothing is here. Use POST /parse or POST /coherence." }, 404));
  app.onError(async (error, context) => {
    await discardBody(context.env.incoming);
    if (error instanceof InputError) return context.json({ error: error.message }, 400);
    if (error instanceof HTTPException) {
      return context.json({ error: error.message }, error.status, error.status === 503 ? { "Retry-After": "1" } : {});
    }
    // A client that hangs up in mid-body is no fault of ours.
    if (error !== context.env.incoming.errored) onError?.(error);
    return context.json({ error: "internal error. The server's log has the cause; please report it." }, 500);
  });
  return app;
}

/** Headers take only ASCII, and clients refuse long ones. */
function asHeader(warnings: readonly string[]): string {
  return warnings
    .join(" | ")
    .slice(0, 1000)
    .replace(/[^ -~]/g, "?");
}
