// Playwright's global set-up: serves dist/ under a sub-path on a free port, as the tests' base URL.

import { fileURLToPath } from "node:url";
import { serve } from "../scripts/serve.js";

export default async function serveSite() {
  const site = await serve(fileURLToPath(new URL("../dist", import.meta.url)), { base: "/some/sub/path/" });
  process.env.RIEMOPT_SITE = site.url;
  return site.close;
}
