import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  bubblewrapArguments,
  isInside,
  loaderVariable,
  realFileTest,
  realPath,
  runInBubblewrap
} from "./chunk-O6H7TCF7.js";
import {
  isRestrictedAddress
} from "./chunk-FN7JM4WF.js";
import {
  withProxyVariables
} from "./chunk-TW63EVLM.js";
import {
  STATUS_CODES,
  createServer
} from "./chunk-364LZJ6A.js";
import {
  canonicalHost,
  isListed,
  localHosts,
  lowestPort,
  parseHostEntry
} from "./chunk-NV6VVPW2.js";
import {
  Problem,
  UsageProblem,
  proxiesIn,
  proxySelector
} from "./chunk-UTQKII6W.js";
import {
  __callDispose,
  __using
} from "./chunk-WSBANQQ7.js";

// src/sandbox/closed-network.ts
import { existsSync, readFileSync as readFileSync2 } from "node:fs";
import { Server } from "node:net";
import { dirname as dirname2 } from "node:path";

// src/network/command-network.ts
import { lookup } from "node:dns/promises";

// src/network/choose-route.ts
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
var optionalLookupMs = 1e3;
function routeChooser(rules, jobVariables, addressesOf) {
  const local = rules.ports.flatMap((port) => localHosts.map((host) => authorityOf({ host, port })));
  const entries = [...rules.hosts, ...local].flatMap((entry) => parseHostEntry(entry) ?? []);
  const exempt = proxiesIn(jobVariables).exempt.flatMap((entry) => [entry, `.${entry}`]);
  const proxyFor = proxySelector({ ...jobVariables, no_proxy: [...exempt, ...localHosts, "[::1]"].join(",") });
  const optionalLookups = /* @__PURE__ */ new Map();
  function knownAddressesOf(name) {
    const known = optionalLookups.get(name) ?? Promise.race([addressesOf(name).catch(() => []), delay(optionalLookupMs, [], { ref: false })]);
    if (optionalLookups.size < 1e3) optionalLookups.set(name, known);
    return known;
  }
  return async (destination) => {
    const { host, port, scheme } = destination;
    if (!isListed(entries, host, port)) return { refused: { host, port, reason: "not-listed" } };
    const proxy = proxyFor(new URL(`${scheme}://${authorityOf(destination)}`));
    const found = isIP(host) ? [host] : await (proxy ? knownAddressesOf(host) : addressesOf(host));
    const own = Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
    const addresses = found.flatMap((address) => canonicalHost(address) ?? []);
    const allowed = addresses.filter((each) => !isRestrictedAddress(each, own) || isListed(entries, each, port));
    if (allowed.length === 0 && (found.length > 0 || !proxy)) {
      return { refused: { host, port, reason: "address", address: addresses[0] } };
    }
    return proxy ? { jobProxy: new URL(proxy) } : { addresses: allowed };
  };
}
function authorityOf({ host, port }) {
  return `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

// src/network/connections.ts
import { once } from "node:events";
import { connect, isIP as isIP2 } from "node:net";
import { unescape } from "node:querystring";
import { connect as connectTls } from "node:tls";
var { request: sendHttpRequest } = process.getBuiltinModule("node:http");
var Connections = class {
  #sockets = /* @__PURE__ */ new Set();
  #isDisposed = false;
  add(socket) {
    this.#sockets.add(socket);
    socket.on("error", () => {
    }).on("close", () => this.#sockets.delete(socket));
    if (this.#isDisposed) socket.destroy(new Error("The command has ended."));
    return socket;
  }
  /** To the first of these that answers. No name is looked up again. */
  async toAddresses(addresses, port) {
    const all = addresses.map((address) => ({ address, family: isIP2(address) }));
    const socket = connect({
      host: "judged.invalid",
      port,
      lookup: (_name, _options, found) => setImmediate(found, null, all),
      autoSelectFamily: true,
      // Node gives up on an address after this, and its own 250 ms is too short for a distant server.
      autoSelectFamilyAttemptTimeout: 2e3,
      noDelay: true
    });
    await once(this.add(socket), "connect");
    return socket;
  }
  /** To the destination, or to the job's proxy. */
  async toNextHop(route, port) {
    if ("addresses" in route) return this.toAddresses(route.addresses, port);
    const { protocol, hostname, port: given } = route.jobProxy;
    const host = hostname.replace(/^\[|\]$/g, "");
    const isSecure = protocol === "https:";
    const socket = isSecure ? connectTls({ host, port: Number(given || 443), servername: isIP2(host) ? void 0 : host }) : connect({ host, port: Number(given || 80) });
    await once(this.add(socket).setNoDelay(), isSecure ? "secureConnect" : "connect");
    return socket;
  }
  /** All the way to the destination. */
  async tunnel(route, destination) {
    const socket = await this.toNextHop(route, destination.port);
    if ("addresses" in route) return socket;
    const path = authorityOf(destination);
    const headers = { host: path, connection: "keep-alive", ...proxyAuthorization(route) };
    const request = sendHttpRequest({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
    const [{ statusCode = 0 }, , head] = await once(request, "connect");
    if (statusCode < 200 || statusCode > 299) {
      socket.destroy();
      throw new JobProxyRefusal(statusCode);
    }
    socket.unshift(head);
    return socket;
  }
  /** A tunnel in which aid speaks TLS for the client, and checks the certificate as it does for its own requests. */
  async secureTunnel(route, destination) {
    const { host } = destination;
    const socket = await this.tunnel(route, destination);
    const secured = connectTls({ socket, host, servername: isIP2(host) ? void 0 : host });
    await once(this.add(secured), "secureConnect");
    return secured;
  }
  [Symbol.dispose]() {
    this.#isDisposed = true;
    for (const socket of this.#sockets) socket.destroy();
  }
};
var JobProxyRefusal = class extends Error {
  constructor(status) {
    super(`the job's own proxy answered ${status}`);
  }
};
function proxyAuthorization(route) {
  if ("addresses" in route) return void 0;
  const { username, password } = route.jobProxy;
  if (!username && !password) return void 0;
  return { "proxy-authorization": `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString("base64")}` };
}
function joinSockets(one, other) {
  pipeSocket(one, other);
  pipeSocket(other, one);
}
function pipeSocket(from, to) {
  function close() {
    if (from.readableEnded) to.destroySoon();
    else to.destroy();
  }
  from.allowHalfOpen = true;
  from.on("close", close).pipe(to);
  if (from.destroyed) close();
}

// src/network/filtering-proxy.ts
import { once as once2 } from "node:events";
import { pipeline } from "node:stream/promises";
var mostRefused = 50;
var hopByHop = /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
var Denial = class extends Error {
  status;
  constructor(status, message) {
    super(message);
    this.status = status;
  }
};
function openFilteringProxy(chooseRoute, connections) {
  const refused = /* @__PURE__ */ new Map();
  async function routeTo(destination) {
    const route = await chooseRoute(destination);
    if (!("refused" in route)) return route;
    if (refused.size < mostRefused) refused.set(authorityOf(destination), route.refused);
    const why = route.refused.reason === "address" ? "leads to an address that is not" : "is not";
    throw new Denial(403, `This host ${why} on aid's network allow-list.`);
  }
  async function tunnel(request, client, head) {
    const { host, port, isWildcard } = parseHostEntry(request.url ?? "") ?? {};
    if (!host || !port || isWildcard) throw new Denial(400, "CONNECT takes a host and a port.");
    const destination = { host, port, scheme: port === 80 ? "http" : "https" };
    const upstream = await connections.tunnel(await routeTo(destination), destination);
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    upstream.write(head);
    joinSockets(client, upstream);
  }
  async function relay(request, response) {
    const { url: target = "", method } = request;
    const url = /^https?:\/\//i.test(target) && URL.canParse(target) ? new URL(target) : void 0;
    const host = url && canonicalHost(url.hostname);
    if (!url || !host) throw new Denial(400, "aid's proxy takes a whole http:// or https:// address, or CONNECT.");
    if (method === "TRACE") throw new Denial(405, "aid's proxy does not pass on TRACE.");
    const [scheme, usualPort] = url.protocol === "https:" ? ["https", 443] : ["http", 80];
    const destination = { host, port: Number(url.port || usualPort), scheme };
    const route = await routeTo(destination);
    const socket = await (scheme === "https" ? connections.secureTunnel(route, destination) : connections.toNextHop(route, destination.port));
    if (request.socket.destroyed) return void socket.destroy();
    response.on("close", () => socket.destroy());
    const authority = authorityOf(destination).replace(new RegExp(`:${usualPort}$`), "");
    const asksJobProxy = scheme === "http" && "jobProxy" in route;
    const authorization = asksJobProxy ? proxyAuthorization(route) : void 0;
    const framing = request.headers["transfer-encoding"] ? { "transfer-encoding": "chunked" } : {};
    const onward = sendHttpRequest({
      method,
      path: `${asksJobProxy ? `http://${authority}` : ""}${url.pathname}${url.search}`,
      // With a Host of its choice, a command could reach another site at the same address.
      headers: { ...endToEnd(request), ...framing, host: authority, ...authorization },
      createConnection: () => socket
    });
    request.pipe(onward.on("error", () => {
    }));
    const [answer] = await once2(onward, "response");
    const status = answer.statusCode ?? 502;
    if (asksJobProxy && status === 407) throw new JobProxyRefusal(status);
    const headers = endToEnd(answer);
    if (authorization && status >= 400) return void response.writeHead(status, withoutContent(headers)).end();
    await pipeline(answer, response.writeHead(status, headers));
  }
  const server = createServer({ requestTimeout: 0, requireHostHeader: false }, (request, response) => {
    relay(request, response).catch((error) => {
      const { status, message } = denialFor(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { "content-type": "text/plain", connection: "close" }).end(`${message}
`);
    });
  }).on("connect", (request, client, head) => {
    tunnel(request, client, head).catch((error) => {
      const { status, message } = denialFor(error);
      const headers = `Content-Type: text/plain\r
Content-Length: ${message.length + 1}\r
Connection: close`;
      client.resume().end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r
${headers}\r
\r
${message}
`);
    });
  });
  return { accept: (client) => void server.emit("connection", client), refused: () => [...refused.values()] };
}
function denialFor(error) {
  if (error instanceof Denial) return error;
  const cause = error instanceof JobProxyRefusal ? error.message : error.code;
  return new Denial(502, `aid's proxy could not reach the host: ${cause ?? "the connection failed"}.`);
}
function endToEnd({ headers }) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !hopByHop.test(name)));
}
function withoutContent(headers) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !name.startsWith("content-")));
}

// src/network/command-network.ts
var firstProxyPort = 61080;
var mostConnections = 2e3;
function openCommandNetwork(rules, jobVariables) {
  const ports = [...new Set(rules.ports)];
  const privileged = ports.find((port) => port < lowestPort);
  if (privileged !== void 0) {
    throw new UsageProblem(
      `A closed network cannot pass on port ${privileged}, since nothing in the sandbox may listen below ${lowestPort}.`,
      `Give the service a port from ${lowestPort} up.`
    );
  }
  let proxyPort = firstProxyPort;
  while (ports.includes(proxyPort)) proxyPort++;
  const connections = new Connections();
  const proxy = openFilteringProxy(routeChooser(rules, jobVariables, resolveName), connections);
  const listeners = [];
  async function forward(client, { host, port }) {
    const hosts = host === "::1" ? ["::1", "127.0.0.1"] : ["127.0.0.1", "::1"];
    joinSockets(client, await connections.toAddresses(hosts, port));
  }
  return {
    proxyPort,
    addresses: [
      { host: "127.0.0.1", port: proxyPort },
      ...ports.flatMap((port) => ["127.0.0.1", "::1"].map((host) => ({ host, port })))
    ],
    serve(address, listener) {
      listeners.push(listener.unref());
      listener.maxConnections = mostConnections;
      listener.on("error", () => {
      });
      listener.on("connection", (client) => {
        connections.add(client).setNoDelay().allowHalfOpen = true;
        if (address.port === proxyPort) proxy.accept(client);
        else forward(client, address).catch(() => client.destroy());
      });
    },
    refused: () => proxy.refused(),
    [Symbol.dispose]() {
      for (const listener of listeners) listener.close();
      connections[Symbol.dispose]();
    }
  };
}
async function resolveName(name) {
  return (await lookup(name, { all: true })).map(({ address }) => address);
}

// src/sandbox/find-host-sockets.ts
import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
function findHostSockets(isShown) {
  const processes = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const mounts = mountsOf(["self"]);
  const everyMount = mountsOf(processes);
  const bound = boundPaths(processes).flatMap((path) => [path, realPath(path)]);
  const named = [.../* @__PURE__ */ new Set([...bound, ...bound.map((path) => dirname(path))])];
  const mounted = mounts.filter(({ root }) => root !== "/").map(({ point }) => point);
  const places = /* @__PURE__ */ new Set([...named.flatMap((path) => [path, ...aliasesOf(path, everyMount, mounts)]), ...mounted]);
  return [...new Set([...places].filter(isShown).flatMap(socketsAt))].filter(isShown);
}
function boundPaths(processes) {
  const files = processes.map((id) => `/proc/${id}/net/unix`);
  const byInode = new Map(files.flatMap((file) => ifReadable(() => [[statSync(file).ino, file]])));
  const lists = [...byInode.values()].flatMap((file) => ifReadable(() => [readFileSync(file, "utf8")]));
  const text = [readFileSync("/proc/net/unix", "utf8"), ...lists].join("");
  const listed = text.matchAll(/^\w+:(?: +\w+){6} (?<name>[^@\n].*)$/gm);
  const names = [...new Set([...listed].flatMap(({ groups }) => groups?.name ?? []))];
  const folders = names.every((name) => isAbsolute(name)) ? [] : workingFolders(processes);
  return names.flatMap((name) => isAbsolute(name) ? [name] : folders.map((folder) => resolve(folder, name)));
}
function workingFolders(processes) {
  return [...new Set(processes.flatMap((id) => ifReadable(() => [readlinkSync(`/proc/${id}/cwd`)])))];
}
function mountsOf(processes) {
  const tables = new Set(processes.flatMap((id) => ifReadable(() => [readFileSync(`/proc/${id}/mountinfo`, "utf8")])));
  const rows = new Set([...tables].flatMap((table) => table.match(/(?<=^\d+ \d+ )\S+ \S+ \S+/gm) ?? []));
  return [...rows].map((row) => {
    const [device = "", root = "", point = ""] = row.split(" ").map(withoutEscapes);
    return { device, root, point };
  });
}
function withoutEscapes(field) {
  return field.replace(/\\[0-7]{3}/g, (escape) => String.fromCodePoint(Number.parseInt(escape.slice(1), 8)));
}
function aliasesOf(path, holders, mounts) {
  return holders.filter(({ point }) => isInside(path, point)).flatMap((holder) => {
    const onDevice = join(holder.root, relative(holder.point, path));
    return mounts.filter(({ device, root }) => device === holder.device && isInside(onDevice, root)).map(({ root, point }) => join(point, relative(root, onDevice)));
  });
}
function socketsAt(path) {
  return ifReadable(() => {
    if (statSync(path).isSocket()) return [realPath(path)];
    const entries = readdirSync(path, { withFileTypes: true }).filter((entry) => entry.isSocket());
    return entries.map(({ name }) => realPath(join(path, name)));
  });
}
function ifReadable(read) {
  try {
    return read();
  } catch {
    return [];
  }
}

// src/sandbox/closed-network.ts
var makeListeners = `
const { createServer } = require("node:net");
process.on("disconnect", () => process.exit());
(async () => {
  for (const [index, { host, port }] of JSON.parse(process.argv[1]).entries()) {
    const server = createServer();
    const error = await new Promise((done) => server.on("error", done).listen({ host, port }, done));
    if (!error) await new Promise((sent) => process.send(index, server, sent));
    else if (host !== "::1") {
      console.error("sandbox: " + error.message);
      process.exit(1);
    }
  }
  process.send("ready");
})();`;
var listenThenRun = `
(cd / && exec /usr/bin/env -i NODE_CHANNEL_FD=3 "$1" --openssl-config=/dev/null -e "$2" "$3" </dev/null) || exit 1
exec 3<&-
shift 3
unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE
case $1 in */*) [ -f "$1" ] && [ -x "$1" ] ;; *) command -v -- "$1" >/dev/null ;; esac || {
  printf 'sandbox: execvp %s: No such file or directory, or it cannot be run\\n' "$1" >&2
  exit 1
}`;
var shellVariable = /^(?:BASH\w*|SHELLOPTS|IFS|OPTIND|PS4)$|^\d|\W/;
async function runInClosedNetwork(command, { rules, mounts, jobVariables }, launch) {
  var _stack = [];
  try {
    const network = __using(_stack, openCommandNetwork(rules, jobVariables));
    const env = withProxyVariables(command.env, network.proxyPort, jobVariables);
    const shown = [...nodeRules(), ...mounts, requiredRead(process.execPath)];
    async function launchWithMasks(triesLeft) {
      const sockets = findHostSockets(realFileTest(shown));
      const masks = sockets.map((path) => ({ path, access: "hidden" }));
      const exit2 = await launch(afterListeners({ ...command, env }, network), [...shown, ...masks], ["--unshare-net"]);
      const lostSocket = exit2.how === "not-started" && sockets.some((path) => !existsSync(path));
      return lostSocket && triesLeft > 0 ? launchWithMasks(triesLeft - 1) : exit2;
    }
    const exit = await launchWithMasks(2);
    const refused = network.refused();
    return refused.length > 0 ? { ...exit, refused } : exit;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function tryClosedNetwork(bwrap, rules, jobVariables) {
  var _stack = [];
  try {
    const network = __using(_stack, openCommandNetwork(rules, jobVariables));
    let output = "";
    const nothing = {
      argv: ["/bin/sh", "-c", ":"],
      cwd: "/",
      env: {},
      timeoutMs: 6e4,
      signal: new AbortController().signal,
      onOutput: (text) => output += text
    };
    const isolation = ["--unshare-net", ...bubblewrapArguments([], "")];
    const exit = await runInBubblewrap(afterListeners(nothing, network), (args) => [bwrap, ...isolation, ...args]);
    if (exit.code === 0) return;
    throw new Problem(
      `The network cannot be closed, as the sandbox cannot make one of its own here (${exit.detail ?? (output.trim().split("\n")[0] || exit.how)}).`,
      'Let bubblewrap create network namespaces: `user.max_net_namespaces` must not be 0, and a container needs `--privileged`. Or set `mode = "open"` under `[network]`.'
    );
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
function afterListeners(command, network) {
  const variables = Object.entries(command.env);
  const held = variables.filter(isHeldBack).map((pair, index) => [`AID_HELD_${index}`, pair.join("=")]);
  const restore = [...held.map(([name]) => `-u ${name}`), "--", ...held.map(([name]) => `"$${name}"`)].join(" ");
  const argv = command.argv[0].includes("=") ? `/bin/sh -c 'exec "$@"' sh "$@"` : '"$@"';
  const script = `${listenThenRun}
exec /usr/bin/env ${restore} ${argv}`;
  const helper = [process.execPath, makeListeners, JSON.stringify(network.addresses)];
  return {
    ...command,
    argv: ["/bin/sh", "-c", script, "sh", ...helper, ...command.argv],
    env: Object.fromEntries([...variables.filter((pair) => !isHeldBack(pair)), ...held]),
    onChannel: (child) => takeListeners(child, network)
  };
}
function isHeldBack([name]) {
  return loaderVariable.test(name) || shellVariable.test(name);
}
function takeListeners(child, network) {
  child.on("message", (index, handle) => {
    const address = typeof index === "number" ? network.addresses[index] : void 0;
    if (address && handle instanceof Server) network.serve(address, handle);
    else if (child.connected) child.disconnect();
  });
}
function nodeRules() {
  const libraries = readFileSync2("/proc/self/maps", "utf8").match(/\/.*\.so(?:\.\d+)*$/gm) ?? [];
  return [...new Set(libraries.map((library) => dirname2(library)))].map(requiredRead);
}
function requiredRead(path) {
  return { path, access: "read", required: true };
}

export {
  runInClosedNetwork,
  tryClosedNetwork
};
