// Serves www/dist until it is interrupted: node serve.js [port]
import { serve } from "./server.js";

const USUAL_PORT = 8080;

const chosen = process.argv[2];
try {
  const server = await (chosen
    ? serve({ port: Number(chosen) })
    : serve({ port: USUAL_PORT }).catch(() => serve()));
  console.log(`Whydoku is at ${server.url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${chosen}: ${error instanceof Error && error.message}`);
  process.exitCode = 1;
}
