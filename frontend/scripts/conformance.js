// Puts a proxy that adds a key in front of a Parlor, since the suite can send none, and runs the suite against that.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

// Every other scenario calls a tool, a prompt or a resource that only the suite's own server has, or needs a session.
const scenarios = [
  "server-initialize",
  "server-stateless",
  "logging-set-level",
  "ping",
  "tools-list",
  "resources-list",
  "prompts-list",
  "sep-2164-resource-not-found",
  "dns-rebinding-protection",
  "caching",
  "http-header-validation",
];
// So do these checks of one scenario.
const untestable = [
  "server-rejects-undeclared-capability",
  "missing-capability-http-400",
  "http-server-no-independent-requests-on-stream",
  "server-no-log-without-loglevel",
].map((check) => `server-stateless:sep-2575-${check}`);

const [parlor, suite] = process.argv.slice(2);
const data = mkdtempSync(join(tmpdir(), "parlor-"));
const key = `${execFileSync(parlor, ["key", "create", "--scope", "ai", "--data", data])}`.trim();
const server = spawn(parlor, ["serve", "--json", "--offline", "--addr", "127.0.0.1:0", "--data", data]);
const [announcement] = await once(createInterface(server.stdout), "line");
const proxy = createServer((asked, answer) => {
  const options = { method: asked.method, headers: [...asked.rawHeaders, "Authorization", `Bearer ${key}`] };
  const passed = request(new URL(asked.url, JSON.parse(announcement).url), options, (answered) =>
    answered.pipe(answer.writeHead(answered.statusCode, answered.rawHeaders)),
  );
  asked.pipe(passed).on("error", () => answer.destroy());
}).listen(0, "127.0.0.1");
await once(proxy, "listening");

const excused = join(data, "excused.yml");
writeFileSync(excused, JSON.stringify({ server: untestable }));
for (const scenario of scenarios) {
  const url = `http://127.0.0.1:${proxy.address().port}/api/mcp/`;
  const flags = ["--url", url, "--scenario", scenario, "--expected-failures", excused];
  const [status] = await once(spawn(suite, ["server", ...flags], { stdio: "inherit" }), "exit");
  if (status !== 0) process.exitCode = 1;
}
proxy.close();
server.kill();
await once(server, "exit");
rmSync(data, { recursive: true });
