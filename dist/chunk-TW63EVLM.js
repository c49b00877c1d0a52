import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  isHttpUrl
} from "./chunk-UTQKII6W.js";

// src/network/proxy-variables.ts
var proxySetting = /^(?:(?:npm_config_|yarn_)?(?:https?|all|ftp|no)[_-]?|npm_config_|yarn_|pip_)proxy$/i;
var jvmOptions = /^(?:JAVA_TOOL_OPTIONS|_JAVA_OPTIONS|JDK_JAVA_OPTIONS|MAVEN_ARGS|(?:JAVA|MAVEN|GRADLE|SBT)_OPTS)$/;
var jvmProxyOption = /(?<!\S)["']?-D(?:(?:https?|ftp)\.(?:proxy|nonProxy)|socksProxy)\w+=(?:"[^"]*"|'[^']*'|\S)*/g;
var ownLocalhost = "localhost,.localhost,127.0.0.1,::1,0.0.0.0";
var noProxy = `${ownLocalhost},all://localhost/ [::1] [::]`;
function withProxyVariables(env, port, jobVariables) {
  const proxy = `http://127.0.0.1:${port}`;
  const jobProxies = Object.entries(jobVariables).filter(([name, value]) => proxySetting.test(name) && isHttpUrl(value)).map(([, value]) => value.trim().replace(/\/$/, ""));
  function rewritten(name, value) {
    const replaced = value.replace(
      /https?:\/\/[^\s"']+/gi,
      (url) => jobProxies.includes(url.replace(/\/$/, "")) ? proxy : url
    );
    return jvmOptions.test(name) ? replaced.replace(jvmProxyOption, "").trim() : replaced;
  }
  const kept = Object.fromEntries(
    Object.entries(env).filter(([name]) => !proxySetting.test(name)).map(([name, value]) => [name, rewritten(name, value)])
  );
  const jvm = [
    ...["http", "https"].flatMap((scheme) => [`-D${scheme}.proxyHost=127.0.0.1`, `-D${scheme}.proxyPort=${port}`]),
    "-Dhttp.nonProxyHosts=localhost|*.localhost|127.*|[::1]|0.0.0.0",
    // Maven 3.9 reads the others only with this.
    "-Daether.connector.http.useSystemProperties=true"
  ];
  return {
    ...kept,
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    NO_PROXY: noProxy,
    http_proxy: proxy,
    https_proxy: proxy,
    no_proxy: noProxy,
    NODE_USE_ENV_PROXY: "1",
    // Yarn 2 and later read only these.
    YARN_HTTP_PROXY: proxy,
    YARN_HTTPS_PROXY: proxy,
    // These outrank a proxy that a settings file names.
    npm_config_proxy: proxy,
    npm_config_https_proxy: proxy,
    npm_config_noproxy: ownLocalhost,
    CARGO_HTTP_PROXY: proxy,
    JAVA_TOOL_OPTIONS: [kept.JAVA_TOOL_OPTIONS, ...jvm].filter(Boolean).join(" ")
  };
}

export {
  withProxyVariables
};
