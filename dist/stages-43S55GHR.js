import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  authorization,
  canPush,
  committedAmong,
  describeLeaks,
  hasExpired,
  hunkOf,
  mergeTrees,
  protectedMatcher,
  readPastFindings,
  retryingGit,
  scanChange,
  transientGitFailure,
  unfilteredFiles,
  unresolvedIn,
  work
} from "./chunk-G6C34UJ2.js";
import {
  commitTree,
  parentsOf,
  readCommit
} from "./chunk-Y7QJKGDY.js";
import {
  changedFiles,
  eachLine,
  editsBetween,
  withNewContent
} from "./chunk-6DWN6ULN.js";
import {
  renderPullBody,
  renderReport,
  saveReport
} from "./chunk-36KR4OBO.js";
import {
  copyLfsObjects,
  lfsObjectPath,
  matchesItsId
} from "./chunk-UVHWWAKF.js";
import "./chunk-S67U6WM7.js";
import "./chunk-BAHDK5EZ.js";
import "./chunk-URSGYF6A.js";
import {
  makeScratchFolder
} from "./chunk-XUUZOQ5V.js";
import "./chunk-O6H7TCF7.js";
import "./chunk-YBEAGVCW.js";
import "./chunk-WTTP7BF2.js";
import "./chunk-UNVUW2JX.js";
import "./chunk-JU4DOV6A.js";
import {
  sizesOf
} from "./chunk-S4WPBWEP.js";
import {
  siteIn
} from "./chunk-X4FKBPAY.js";
import {
  advanceBatchAfterTask
} from "./chunk-VATETIKK.js";
import "./chunk-YMODJV5K.js";
import {
  draftTicket,
  isForksOwnEvent,
  loadEventContext,
  notForAid,
  planChangeBranch,
  planNewBranch,
  renderNoPull,
  renderNotStarted,
  renderProblem,
  renderProposed,
  renderReply,
  renderStatus,
  renderUnfinishedPublish,
  renderWorking,
  setOutcomeLabel,
  skipped,
  startTask,
  untrusted,
  whyNoSecrets
} from "./chunk-UWEOGRIH.js";
import {
  specOf
} from "./chunk-F2XVH2KW.js";
import {
  createCommit
} from "./chunk-KBXQU6WJ.js";
import {
  auditContextPrefix,
  createReview,
  diffBaseOf,
  findingMarker,
  fixedMarker,
  linkWithVerdict,
  listThreads,
  namedAgents,
  replyInThread,
  resolveThread,
  reviewMarker,
  setStatus,
  statusesOf,
  verifyContext
} from "./chunk-MHG67VTI.js";
import {
  commitMessage,
  templatedTitle,
  withSignOffBy
} from "./chunk-J666E3RA.js";
import {
  defaultBranchOf,
  filesAt
} from "./chunk-X6CL2EIV.js";
import {
  workflowFile
} from "./chunk-JRN26YDL.js";
import "./chunk-XU6FHCPX.js";
import {
  historyOf
} from "./chunk-HMLYB6K4.js";
import "./chunk-XSTC3JM2.js";
import {
  createPull,
  getPull,
  openPullFrom,
  requestReviews,
  setDraft,
  setPullBody
} from "./chunk-ICO5ARLA.js";
import {
  nextStep,
  withNewAudit,
  withNewChecks
} from "./chunk-G4MHLVVZ.js";
import {
  asShown,
  attentionSection,
  auditReports,
  checkOutputs,
  checksSentence,
  evidenceSection,
  filesNotRead,
  findingsCount,
  findingsSection,
  hasCheckTrouble,
  haveChecksFailed,
  headline,
  isNothingNew,
  mostComments,
  renderLineComment,
  standingFindings,
  whatWasRead
} from "./chunk-GM7KY2JT.js";
import "./chunk-MCCS562W.js";
import {
  joinReport
} from "./chunk-C4PR4YV4.js";
import "./chunk-WQA7PQK5.js";
import {
  quotation
} from "./chunk-BKPKD2WW.js";
import "./chunk-RJUG2CGZ.js";
import {
  bundleFile,
  bundleRef,
  handoffFiles,
  handoffLimits
} from "./chunk-YDYGYT4I.js";
import "./chunk-B4AQJEC3.js";
import {
  namesKeyOrCloud
} from "./chunk-QLQUWTYE.js";
import "./chunk-FN7JM4WF.js";
import "./chunk-TW63EVLM.js";
import "./chunk-364LZJ6A.js";
import {
  dotenvPath,
  loadConfig
} from "./chunk-UHIRRWQV.js";
import {
  configSchema
} from "./chunk-N46Z5Y25.js";
import "./chunk-3TUS464V.js";
import "./chunk-NV6VVPW2.js";
import {
  commentsFrom
} from "./chunk-MXYYZSWS.js";
import {
  addLabels,
  bodySchema,
  claimOf,
  clockSlackMs,
  editComment,
  getIssue,
  isBot,
  isOfBatch,
  isTicketUsed,
  isTrusted,
  isUndelivered,
  listComments,
  postComment,
  recordedResult,
  sameName,
  statusCommentsIn,
  userSchema
} from "./chunk-CKTXNEH2.js";
import {
  actionsBot
} from "./chunk-G5YCAH3S.js";
import {
  compareUrl,
  connect,
  openRepository,
  runUrl
} from "./chunk-6AW3IHMT.js";
import {
  GitHubProblem,
  readReply,
  undefinedOnStatus,
  withRetries,
  withoutRetries
} from "./chunk-S3H7I76D.js";
import {
  compareFindings,
  costOf,
  emptyResult,
  isProposal,
  isReady,
  outcomeOf,
  outcomes,
  resultSchema
} from "./chunk-7ZO776BN.js";
import {
  NewerTicket,
  answerMarker,
  commitToCheckOut,
  escapeMarkers,
  isAnswered,
  isPending,
  parseTicket,
  remarkMarker,
  ticketDigest,
  ticketJson,
  unknownChoiceIn
} from "./chunk-QESKMJ5Z.js";
import {
  digestOf
} from "./chunk-S64EUMOM.js";
import "./chunk-F5QD5PUJ.js";
import "./chunk-SDSFIWVB.js";
import "./chunk-YLXVUHAP.js";
import "./chunk-7SG3TADP.js";
import "./chunk-B2QOIHFI.js";
import "./chunk-SGR3ZGR7.js";
import "./chunk-FWOGSXPT.js";
import "./chunk-MDZLCGBX.js";
import {
  codeList,
  counted,
  shortSha,
  timeOfDay
} from "./chunk-GPSKS673.js";
import "./chunk-D5FZCN2F.js";
import {
  branchFor,
  isAidBranch,
  slugOf,
  titleOf
} from "./chunk-RAV2VJCS.js";
import "./chunk-7B3UNI26.js";
import {
  isReview,
  typeOf
} from "./chunk-RMGGE4FS.js";
import {
  cancelSignal,
  printableLines,
  readHostEnvironment
} from "./chunk-ZXQEFV36.js";
import {
  GitProblem,
  openGit
} from "./chunk-6M42UNU6.js";
import {
  commandIn,
  namesIn,
  profileIn
} from "./chunk-GV2BOTUY.js";
import "./chunk-A2F4E3BU.js";
import "./chunk-6OAREOXG.js";
import {
  profileOptions
} from "./chunk-K3JTXEZC.js";
import {
  looksSecret
} from "./chunk-O25WI6FU.js";
import "./chunk-TPT23T7P.js";
import {
  Problem,
  UsageProblem,
  messageOf,
  problemOf
} from "./chunk-UTQKII6W.js";
import {
  blocks,
  clip,
  code,
  fenced,
  folded
} from "./chunk-V5O4CATJ.js";
import {
  require_undici
} from "./chunk-3XDYN7X6.js";
import "./chunk-HJASKVR5.js";
import {
  object,
  string
} from "./chunk-5CPPGAXC.js";
import {
  __callDispose,
  __commonJS,
  __require,
  __toESM,
  __using
} from "./chunk-WSBANQQ7.js";

// node_modules/tunnel/lib/tunnel.js
var require_tunnel = __commonJS({
  "node_modules/tunnel/lib/tunnel.js"(exports) {
    "use strict";
    var net = __require("net");
    var tls = __require("tls");
    var http = __require("http");
    var https = __require("https");
    var events = __require("events");
    var assert = __require("assert");
    var util = __require("util");
    exports.httpOverHttp = httpOverHttp2;
    exports.httpsOverHttp = httpsOverHttp2;
    exports.httpOverHttps = httpOverHttps2;
    exports.httpsOverHttps = httpsOverHttps2;
    function httpOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http.request;
      return agent;
    }
    function httpsOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function httpOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https.request;
      return agent;
    }
    function httpsOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function TunnelingAgent(options) {
      var self = this;
      self.options = options || {};
      self.proxyOptions = self.options.proxy || {};
      self.maxSockets = self.options.maxSockets || http.Agent.defaultMaxSockets;
      self.requests = [];
      self.sockets = [];
      self.on("free", function onFree(socket, host, port, localAddress) {
        var options2 = toOptions(host, port, localAddress);
        for (var i = 0, len = self.requests.length; i < len; ++i) {
          var pending = self.requests[i];
          if (pending.host === options2.host && pending.port === options2.port) {
            self.requests.splice(i, 1);
            pending.request.onSocket(socket);
            return;
          }
        }
        socket.destroy();
        self.removeSocket(socket);
      });
    }
    util.inherits(TunnelingAgent, events.EventEmitter);
    TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
      var self = this;
      var options = mergeOptions({ request: req }, self.options, toOptions(host, port, localAddress));
      if (self.sockets.length >= this.maxSockets) {
        self.requests.push(options);
        return;
      }
      self.createSocket(options, function(socket) {
        socket.on("free", onFree);
        socket.on("close", onCloseOrRemove);
        socket.on("agentRemove", onCloseOrRemove);
        req.onSocket(socket);
        function onFree() {
          self.emit("free", socket, options);
        }
        function onCloseOrRemove(err) {
          self.removeSocket(socket);
          socket.removeListener("free", onFree);
          socket.removeListener("close", onCloseOrRemove);
          socket.removeListener("agentRemove", onCloseOrRemove);
        }
      });
    };
    TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
      var self = this;
      var placeholder2 = {};
      self.sockets.push(placeholder2);
      var connectOptions = mergeOptions({}, self.proxyOptions, {
        method: "CONNECT",
        path: options.host + ":" + options.port,
        agent: false,
        headers: {
          host: options.host + ":" + options.port
        }
      });
      if (options.localAddress) {
        connectOptions.localAddress = options.localAddress;
      }
      if (connectOptions.proxyAuth) {
        connectOptions.headers = connectOptions.headers || {};
        connectOptions.headers["Proxy-Authorization"] = "Basic " + new Buffer(connectOptions.proxyAuth).toString("base64");
      }
      debug2("making CONNECT request");
      var connectReq = self.request(connectOptions);
      connectReq.useChunkedEncodingByDefault = false;
      connectReq.once("response", onResponse);
      connectReq.once("upgrade", onUpgrade);
      connectReq.once("connect", onConnect);
      connectReq.once("error", onError);
      connectReq.end();
      function onResponse(res) {
        res.upgrade = true;
      }
      function onUpgrade(res, socket, head) {
        process.nextTick(function() {
          onConnect(res, socket, head);
        });
      }
      function onConnect(res, socket, head) {
        connectReq.removeAllListeners();
        socket.removeAllListeners();
        if (res.statusCode !== 200) {
          debug2(
            "tunneling socket could not be established, statusCode=%d",
            res.statusCode
          );
          socket.destroy();
          var error2 = new Error("tunneling socket could not be established, statusCode=" + res.statusCode);
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder2);
          return;
        }
        if (head.length > 0) {
          debug2("got illegal response body from proxy");
          socket.destroy();
          var error2 = new Error("got illegal response body from proxy");
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self.removeSocket(placeholder2);
          return;
        }
        debug2("tunneling connection has established");
        self.sockets[self.sockets.indexOf(placeholder2)] = socket;
        return cb(socket);
      }
      function onError(cause) {
        connectReq.removeAllListeners();
        debug2(
          "tunneling socket could not be established, cause=%s\n",
          cause.message,
          cause.stack
        );
        var error2 = new Error("tunneling socket could not be established, cause=" + cause.message);
        error2.code = "ECONNRESET";
        options.request.emit("error", error2);
        self.removeSocket(placeholder2);
      }
    };
    TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
      var pos = this.sockets.indexOf(socket);
      if (pos === -1) {
        return;
      }
      this.sockets.splice(pos, 1);
      var pending = this.requests.shift();
      if (pending) {
        this.createSocket(pending, function(socket2) {
          pending.request.onSocket(socket2);
        });
      }
    };
    function createSecureSocket(options, cb) {
      var self = this;
      TunnelingAgent.prototype.createSocket.call(self, options, function(socket) {
        var hostHeader = options.request.getHeader("host");
        var tlsOptions = mergeOptions({}, self.options, {
          socket,
          servername: hostHeader ? hostHeader.replace(/:.*$/, "") : options.host
        });
        var secureSocket = tls.connect(0, tlsOptions);
        self.sockets[self.sockets.indexOf(socket)] = secureSocket;
        cb(secureSocket);
      });
    }
    function toOptions(host, port, localAddress) {
      if (typeof host === "string") {
        return {
          host,
          port,
          localAddress
        };
      }
      return host;
    }
    function mergeOptions(target) {
      for (var i = 1, len = arguments.length; i < len; ++i) {
        var overrides = arguments[i];
        if (typeof overrides === "object") {
          var keys = Object.keys(overrides);
          for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
            var k = keys[j];
            if (overrides[k] !== void 0) {
              target[k] = overrides[k];
            }
          }
        }
      }
      return target;
    }
    var debug2;
    if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
      debug2 = function() {
        var args = Array.prototype.slice.call(arguments);
        if (typeof args[0] === "string") {
          args[0] = "TUNNEL: " + args[0];
        } else {
          args.unshift("TUNNEL:");
        }
        console.error.apply(console, args);
      };
    } else {
      debug2 = function() {
      };
    }
    exports.debug = debug2;
  }
});

// node_modules/tunnel/index.js
var require_tunnel2 = __commonJS({
  "node_modules/tunnel/index.js"(exports, module) {
    module.exports = require_tunnel();
  }
});

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel2(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}
function saveState(name, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
  }
  issueCommand("save-state", { name }, toCommandValue(value));
}

// src/report/review-texts.ts
var longestText = 38e3;
function renderReviewSummary(result, target, { commented, fixed }) {
  const { review } = result;
  const count = findingsCount(review);
  const read = whatWasRead(review, result, fixed);
  if (typeOf(result).publishes !== "findings") {
    const heading = `### Audit: ${count}`;
    return fitted((length) => joinReport([heading, read, findingsSection(review, target, length, commented)]));
  }
  const checks = target.isFork ? "Nothing was run, because this comes from a fork." : checksSentence(result);
  if (isUneventful(result, target.isFork)) return `**Review: ${count}.** ${read} ${checks}`;
  return fitted(
    (length) => joinReport([
      `### Review: ${count}`,
      `${read} ${checks}`,
      evidenceSection(result),
      attentionSection(result),
      filesNotRead(review),
      review.findings.length > 0 && "**Findings**",
      findingsSection(review, target, length, commented),
      nextStep(result, target),
      haveChecksFailed(review) && checkOutputs(result, length / 4),
      auditReports(result, length / 4),
      `<sub>[Log and transcripts](${target.runUrl}) of this run of aid</sub>`
    ])
  );
}
function renderReviewComment(finding, isOnAllLines) {
  return fitted((length) => escapeMarkers(renderLineComment(finding, isOnAllLines, length)));
}
function renderReviewed(result, url) {
  return `**${headline(result)}.**${url ? ` [Read the review](${url}).` : ""}`;
}
function renderFixedReply(commit, isResolved) {
  return `This finding's test passes on \`${shortSha(commit)}\`, so ${isResolved ? "aid has resolved" : "you can resolve"} this thread.`;
}
function isUneventful({ review, audits, trouble, notes }, isFork = false) {
  if (hasCheckTrouble(review, notes, isFork)) return false;
  const hasTrouble = trouble !== void 0 || audits.some((audit) => audit.trouble);
  return review.findings.length === 0 && review.unread.length === 0 && !hasTrouble;
}
function fitted(render) {
  for (let length = longestText; ; length = Math.floor(length / 2)) {
    const text2 = render(length);
    if (text2.length <= longestText || length < 100) return clip(text2, longestText);
  }
}

// src/publish/publish-result.ts
import { rm as rm2 } from "node:fs/promises";
import { join } from "node:path";

// src/report/report-target.ts
function reportTargetOf(ticket, repository) {
  return {
    host: "github",
    issue: ticket.issue,
    parent: ticket.parent,
    isOnPull: ticket.thread?.number !== ticket.issue,
    isFork: ticket.untrustedHead,
    runUrl: runUrl(repository, ticket.run),
    repositoryUrl: repository.url,
    retry: retryOf(ticket)
  };
}
function retryOf({ kind, issue: issue2, thread, brief }) {
  if (!thread || brief.promptDigest) return void 0;
  const { command, publishes, writesFiles } = typeOf({ kind });
  if (publishes === "reply") return `ask again with \`/aid ${command}\``;
  if (!writesFiles) return `comment \`/aid ${command}\` again`;
  return thread.number === issue2 ? `comment \`/aid run\` on #${issue2}` : "comment `/aid fix` again";
}

// src/publish/publish-result.ts
async function savePublishResult(pushed, { pull, whyNoPull, reviewUrl }, input) {
  const { result, branch, patch, unsigned } = pushed;
  const report = reportOn(pushed, input);
  await rm2(join(input.handoff, handoffFiles.report), { recursive: true, force: true });
  return {
    result,
    report,
    reportPath: await saveReport(input.handoff, report),
    branch,
    headSha: headShaOf(result),
    patch,
    // Partial work belongs on a side branch, signed or not.
    unsigned: whyNoPull && unsigned,
    pull,
    pullRequest: pull?.number ?? input.ticket.pullRequest,
    whyNoPull,
    reviewUrl
  };
}
function reportOn({ result, branch }, { ticket, repository, redactor }, earlierBody) {
  const target = { ...reportTargetOf(ticket, repository), branch };
  return isProposal(result) ? renderPullBody(result, target, (text2) => redactor.redact(text2), earlierBody) : redactor.redact(renderReport(result, target));
}
function headShaOf(result) {
  return typeOf(result).publishes === "verdicts" ? result.start : result.change?.commit;
}
function noteIfFails(step, consequence, { notes }) {
  return step.catch((error2) => {
    const { what, remedy } = problemOf(error2);
    notes.unshift(`${consequence} ${what} ${remedy}`);
    return void 0;
  });
}

// src/publish/set-commit-statuses.ts
var verifyStates = {
  verified: "success",
  broken: "failure",
  unverified: "error"
};
async function setCommitStatuses(result, input) {
  const commit = typeOf(result).publishes !== "findings" && headShaOf(result);
  if (commit) await noteIfFails(setEach(result, commit, input), "The commit has no status from aid.", result);
}
async function setEach(result, commit, { repository, ticket }) {
  const state = verifyStates[outcomeOf(result)];
  const link = runUrl(repository, ticket.run);
  if (state)
    await setStatus(repository, commit, { context: verifyContext, state, description: headline(result) }, link);
  for (const audit of result.audits) {
    await setStatus(repository, commit, statusOfAudit(audit), linkWithVerdict(link, audit.verdict));
  }
}
function statusOfAudit({ agent, verdict }) {
  const context = auditContextPrefix + agent;
  if (!verdict) return { context, state: "error", description: "No verdict" };
  return { context, state: verdict === "SHIP" ? "success" : "failure", description: `${verdict}, says ${agent}` };
}

// src/publish/final-status-comment.ts
async function writeFinalStatus(published, input) {
  const { repository, ticket } = input;
  const record = recordOf(published, input);
  const number = ticket.thread?.number ?? published.pull?.number;
  if (number === void 0) return record;
  const body = renderStatus(record, commentOn(published, input));
  const id = ticket.thread?.statusComment ?? await earlierStatusComment(number, input);
  if (id === void 0 || !await editComment(repository, id, body)) await postComment(repository, number, body);
  return record;
}
async function updateLabels(record, input) {
  const { repository, ticket } = input;
  const leftPullAlone = record.outcome === "unchanged" && ticket.pullRequest !== void 0;
  const outcome = leftPullAlone && await outcomeOfHead(input) || record.outcome;
  await setOutcomeLabel(repository, { ...record, outcome }, { issue: ticket.issue, thread: ticket.thread?.number });
}
async function outcomeOfHead({ repository, ticket }) {
  const statuses = await statusesOf(repository, ticket.commits.start).catch(() => void 0);
  const state = statuses?.find(({ context }) => context === verifyContext)?.state;
  return Object.entries(verifyStates).find(([, each]) => each === state)?.[0];
}
async function earlierStatusComment(number, { repository, ticket }) {
  const records = statusCommentsIn(await listComments(repository, number), void 0);
  return records.find(({ record }) => record.trigger === ticket.trigger.key)?.comment.id;
}
function comparisonOf(branch, { repository, ticket }) {
  const isForOpenPull = ticket.pullRequest !== void 0 && branch !== ticket.branch;
  return compareUrl(repository, isForOpenPull ? ticket.branch : ticket.baseBranch, branch);
}
function reportWithReason({ report, whyNoPull, branch }, input) {
  if (!whyNoPull || !branch) return report;
  return input.ticket.pullRequest !== void 0 && branch === input.ticket.branch ? blocks(renderProblem(whyNoPull), report) : renderNoPull(whyNoPull, branch, comparisonOf(branch, input), report);
}
function commentOn(published, input) {
  const { result, reviewUrl } = published;
  const isReviewed = typeOf(result).publishes === "findings" && outcomeOf(result) === "delivered";
  if (isReviewed && (reviewUrl || isNothingNew(result))) return renderReviewed(result, reviewUrl);
  const pull = pullWithReport(published, input);
  return pull ? renderProposed(result, pull.number, {
    isByJobsToken: pull.user?.login === actionsBot,
    isOnPull: input.ticket.thread?.number === pull.number
  }) : reportWithReason(published, input);
}
function pullWithReport({ pull }, { ticket }) {
  return isAidBranch(ticket.branch) ? pull : void 0;
}
function recordOf(published, input) {
  const { result, branch, headSha, pullRequest, unsigned } = published;
  const { ticket } = input;
  const text2 = outcomeOf(result) === "needs-input" && result.account?.text;
  return {
    ...claimOf(ticket),
    ...recordedResult(result),
    branch,
    onSideBranch: branch !== void 0 && branch !== ticket.branch,
    headSha,
    pullRequest,
    reportInPull: pullWithReport(published, input) !== void 0,
    undelivered: unsigned && true,
    question: text2 ? clip(text2, 4e3) : void 0
  };
}

// src/report/thread-reply.ts
function renderThreadReply(result, { path, reply }, added) {
  const verb = added?.paths.includes(path) ? "changes" : "does not change";
  const fact = added ? `${added.commit} ${verb} ${code(path)}.` : `aid added no commit, so ${code(path)} is unchanged.`;
  if (!reply || !result.account) return fact;
  return blocks(
    `${code(result.account.agent)} replies:`,
    quotation(asShown(reply), 8e3),
    added ? `${fact} ${headline(result)}.` : fact
  );
}

// src/publish/reply-to-review-threads.ts
async function replyToReviewThreads({ result, added }, isInPull, { repository, ticket }) {
  if (!ticket.followUp?.threads.length || typeOf(ticket).publishes !== "pull-request") return;
  const replies = new Map(result.account?.replies?.map(({ thread, text: text2 }) => [thread, text2]));
  const outcome = outcomeOf(result);
  const staysOpen = outcome === "needs-input" && replies.size > 0;
  if (!isInPull && outcome !== "unchanged" && !staysOpen) return;
  const { pullRequest, threads } = ticket.followUp;
  const present = await listThreads(repository, pullRequest);
  for (const [index, { id, last }] of threads.entries()) {
    const comments = present.get(id) ?? [];
    const reply = replies.get(index + 1);
    if (!comments[0] || isAnswered(comments, last) || staysOpen && !reply) continue;
    const marker = staysOpen ? remarkMarker(last) : answerMarker(last);
    if (comments.some(({ body }) => body.startsWith(marker))) continue;
    const text2 = renderThreadReply(result, { path: comments[0].path, reply }, isInPull ? added : void 0);
    await replyInThread(repository, pullRequest, id, `${marker}
${text2}`);
  }
}

// src/publish/ticket-state.ts
async function readTicketState({ ticket, repository, run }) {
  const { thread } = ticket;
  if (!thread) return { is: "due" };
  const since = new Date(Date.parse(ticket.trigger.at) - clockSlackMs).toISOString();
  try {
    const comments = await commentsFrom(repository, thread.number, thread.statusComment, since);
    if (!isTicketUsed(thread, comments)) return { is: "due" };
    const latest = statusCommentsIn(comments, thread.account).at(-1);
    if (latest?.comment.id !== thread.statusComment) return { is: "used" };
    return run.attempt > ticket.run.attempt && (latest.record.abandoned || isUndelivered(latest.record)) ? { is: "due" } : { is: "used", record: latest };
  } catch (error2) {
    return { is: "unknown", error: error2 };
  }
}
function isFirstUse({ ticket, run }) {
  return run.id === ticket.run.id && run.attempt === ticket.run.attempt && Date.now() < Date.parse(ticket.deadline);
}
function whyNotDue(state) {
  if (state.is === "due") return void 0;
  if (state.is === "used") return new Problem("This ticket is used up.", "Start the task again.");
  const { error: error2 } = state;
  const { what, remedy } = problemOf(error2);
  const why = "aid pushed nothing, because it could not learn whether a later run has replaced this one.";
  return new Problem(`${why} ${what}`, remedy, { cause: error2 });
}
async function repairLabels(own, input) {
  const { thread } = input.ticket;
  if (own && thread && !await hasLaterRun(own, thread, input)) await updateLabels(own.record, input);
  return void 0;
}
async function hasLaterRun({ comment, record }, thread, input) {
  const partner = thread.number === input.ticket.issue ? record.pullRequest : input.ticket.issue;
  if (partner === void 0) return false;
  const comments = await listComments(input.repository, partner, { since: comment.created_at });
  return statusCommentsIn(comments, thread.account).some((other) => other.comment.id > comment.id);
}

// src/publish/open-pull-request.ts
var movedBranch = { what: "Someone else's commits are on the branch, and aid leaves them alone.", remedy: "" };
var stepsForNewPull = [
  [requestPeopleReviews, "Nobody in `[pull_request] reviewers` was asked for a review."],
  [
    requestTeamReviews,
    "No team was asked for a review, which takes a `push-token` that may read the organisation's members."
  ],
  [addPullLabels, "The pull request did not get its labels."]
];
async function publishPullRequest(pushed, input) {
  const { ticket } = input;
  const { result } = pushed;
  const { publishes } = typeOf(ticket);
  const { pull, whyNoPull } = await propose(pushed, input);
  if (pull && isAidBranch(ticket.branch) && pull.labels.length === 0) {
    for (const [step, consequence] of stepsForNewPull) {
      const done = withSettings(pushed, (settings) => step(pull, settings));
      await noteIfFails(done, consequence, result);
    }
  }
  if (pull || publishes === "verdicts") {
    const done = withSettings(pushed, (settings) => updateDraftState(result, pull, ticket, settings));
    await noteIfFails(done, "The draft state is unchanged.", result);
  }
  await noteIfFails(
    replyToReviewThreads(pushed, pull !== void 0, input),
    "The review threads have no answer.",
    result
  );
  if (publishes === "check-results" || publishes === "verdicts") {
    await noteIfFails(showNewFindings(result, input), "The pull request's description is unchanged.", result);
  }
  return { pull, whyNoPull };
}
async function propose(pushed, input) {
  const { result, branch, unsigned } = pushed;
  if (!isProposal(result)) return {};
  if (branch !== input.ticket.branch) return { whyNoPull: unsigned ?? movedBranch };
  return withSettings(pushed, (settings) => openOrUpdatePull(pushed, input, settings)).then(
    (pull) => ({ pull }),
    (error2) => ({ whyNoPull: problemOf(error2) })
  );
}
function withSettings({ asPusher, config }, step) {
  return asPusher(({ repository }) => step({ ...config.pull_request, repository }));
}
async function openOrUpdatePull(pushed, input, settings) {
  const { result } = pushed;
  const { ticket } = input;
  const { repository } = settings;
  function create2() {
    return createPull(repository, {
      head: ticket.branch,
      base: ticket.baseBranch,
      title: templatedTitle(settings.title, { title: result.title, summary: result.change?.summary }, ticket.issue),
      body: reportOn(pushed, input),
      draft: settings.draft || !isReady(result)
    });
  }
  const isNew = ticket.commits.expectedHead === null && isFirstUse(input);
  const created = isNew && await create2().catch(undefinedIfDuplicate);
  if (created) return created;
  const open2 = await openPullFrom(repository, ticket.branch);
  if (!open2 && ticket.pullRequest !== void 0) {
    throw new Problem(`#${ticket.pullRequest} was closed or merged while aid worked.`, "aid does not open it again.");
  }
  if (!open2) return create2();
  if (isAidBranch(ticket.branch)) await setPullBody(repository, open2, reportOn(pushed, input, open2.body));
  return open2;
}
function undefinedIfDuplicate(error2) {
  if (error2 instanceof GitHubProblem && error2.status === 422 && /already exists/i.test(error2.reason)) return void 0;
  throw error2;
}
async function addPullLabels(pull, { repository, labels }) {
  if (labels.length > 0) await addLabels(repository, pull.number, labels);
}
async function requestPeopleReviews(pull, settings) {
  const reviewers = namesIn2(settings).filter((name) => !name.includes("/") && !sameName(name, pull.user?.login ?? ""));
  if (reviewers.length > 0) await requestReviews(settings.repository, pull, { reviewers });
}
async function requestTeamReviews(pull, settings) {
  const teams = namesIn2(settings).flatMap((name) => name.split("/")[1] ?? []);
  if (teams.length > 0) await requestReviews(settings.repository, pull, { team_reviewers: teams });
}
function namesIn2({ reviewers }) {
  return reviewers.map((name) => name.replace(/^@/, ""));
}
async function updateDraftState(result, known, ticket, { repository, draft: startsAsDraft }) {
  const isBlocked = result.audits.some(({ verdict }) => verdict === "BLOCK");
  const followsEvidence = typeOf(result).publishes === "pull-request" && isAidBranch(ticket.branch);
  if (!isBlocked && !followsEvidence) return;
  const draft = !isReady(result);
  if (!draft && startsAsDraft) return;
  const pull = known ?? (ticket.pullRequest && await getPull(repository, ticket.pullRequest));
  if (pull) await setDraft(repository, pull, draft);
}
async function showNewFindings(result, { repository, ticket }) {
  const isChecked = result.change?.checked !== void 0;
  if (!(isChecked || result.audits.some(({ verdict }) => verdict)) || !ticket.pullRequest || !isAidBranch(ticket.branch))
    return;
  const pull = await getPull(repository, ticket.pullRequest);
  if (pull.head.sha !== result.start) return;
  const body = isChecked ? withNewChecks(pull.body, result) : withNewAudit(pull.body, result, reportTargetOf(ticket, repository));
  if (body !== pull.body) await setPullBody(repository, pull, body);
}

// src/publish/staging-repository.ts
import { rm as rm3 } from "node:fs/promises";
var nameClash = /exists; cannot create|directory file conflict|refname conflict/;
async function openStaging({ variables }, { repository, token }) {
  const directory = makeScratchFolder("aid-publish-");
  const url = `${repository.url}.git`;
  const config = {
    ...authorization({ url, token }),
    "remote.origin.url": url,
    "fetch.unpackLimit": "1",
    // A transfer that stalls is given up in time to be tried again.
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "120"
  };
  const git = openGit({ cwd: directory, variables, config });
  const remote = retryingGit(git);
  const fetched = /* @__PURE__ */ new Set();
  await git(["init", "--quiet", "--bare", "--template="]);
  return {
    git,
    remote,
    directory,
    async fetch(names, depth = 1) {
      const wanted = [...new Set(names)].filter((name) => depth > 1 || !fetched.has(name));
      if (wanted.length > 0) await remote(["fetch", "--quiet", `--depth=${depth}`, "--no-tags", "origin", ...wanted]);
      for (const name of wanted) fetched.add(name);
    },
    async headOf(branch) {
      const [head] = (await remote(["ls-remote", "origin", `refs/heads/${branch}`])).split("	");
      return head || void 0;
    },
    async push(commit, branch, expectedHead) {
      const ref = `refs/heads/${branch}`;
      try {
        await remote(["push", `--force-with-lease=${ref}:${expectedHead ?? ""}`, "origin", `${commit}:${ref}`]);
        return true;
      } catch (error2) {
        const hasMoved = /\(stale info\)|cannot lock ref|failed to update ref/;
        if (error2 instanceof GitProblem && hasMoved.test(error2.output) && !nameClash.test(error2.output)) return false;
        throw error2;
      }
    },
    [Symbol.asyncDispose]: () => rm3(directory, { recursive: true, force: true })
  };
}
async function prefetchStaging(commits, input, author) {
  const staging = await openStaging(input, author);
  const fetching = withoutRetries(() => staging.fetch(commits)).catch(() => void 0);
  return {
    ...staging,
    fetch: (...wanted) => fetching.then(() => staging.fetch(...wanted)),
    [Symbol.asyncDispose]: () => fetching.then(staging[Symbol.asyncDispose])
  };
}

// src/publish/diff-hunks.ts
async function readHunks({ base, commit }, paths, input) {
  var _stack = [];
  try {
    const hunks = /* @__PURE__ */ new Map();
    if (paths.size === 0) return hunks;
    const staging = __using(_stack, await openStaging(input, input), true);
    const { remote } = staging;
    await remote(["fetch", "--quiet", "--depth=1", "--no-tags", "--filter=blob:none", "origin", base, commit]);
    const listing = await remote(["diff-tree", "-r", "-z", "--find-renames", "--diff-filter=MRA", base, commit]);
    const edits = /:\d+ \d+ \w+ \w+ (?:R\d+\0(?<from>[^\0]+)|[AM])\0(?<path>[^\0]+)\0/g;
    for (const { groups: { from, path = "" } = {} } of listing.matchAll(edits)) {
      if (paths.has(path)) hunks.set(path, await hunksOf(remote, [base, commit, "--", from ?? path, path]));
    }
    return hunks;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
async function hunksOf(git, range) {
  let hunks = [];
  async function read(output) {
    hunks = [];
    await eachLine(output, (line) => {
      const hunk = hunkOf(line);
      if (hunk) hunks.push(hunk);
    });
  }
  await git(["diff-tree", "-r", "--patch", "--find-renames", ...range], { read, env: { GIT_LITERAL_PATHSPECS: "1" } });
  return hunks;
}

// src/publish/post-review.ts
async function postReview(result, { pull }, input) {
  const { ticket, repository } = input;
  const { review } = result;
  const number = typeOf(ticket).writesFiles ? pull?.number : ticket.pullRequest;
  if (!review || result.stopped || number === void 0) return void 0;
  const isDue = typeOf(ticket).publishes === "findings" ? !isNothingNew(result) : standingFindings(review).length > 0;
  if (!isDue && review.fixedThreads.length === 0) return void 0;
  async function publishOn(pullRequest, reviewed) {
    const { commit, fixedThreads } = reviewed.review;
    const past = await readPastFindings(repository, pullRequest, ticket.thread?.account);
    const fixed = past.findings.filter(
      ({ thread, finding }) => thread && finding.test && fixedThreads.includes(thread)
    );
    await noteIfFails(closeThreads(fixed, pullRequest, commit, input), "Threads whose test passes stay open.", result);
    const key = digestOf([ticket.trigger.key, ticket.thread?.statusComment, commit]).slice(0, 16);
    const posted = past.reviews.find((each) => each.key === key);
    return posted?.url ?? (isDue ? create(reviewed, { pullRequest, key, fixed: fixed.length }, input) : void 0);
  }
  const findings = review.findings.map((finding) => redacted(finding, repository.redact)).sort(compareFindings);
  const unread = review.unread.map((path) => repository.redact(path));
  const posting = publishOn(number, { ...result, review: { ...review, findings, unread } });
  return noteIfFails(posting, "aid could not post its review, so the findings are only in this report.", result);
}
async function create(result, { pullRequest, key, fixed }, input) {
  const { ticket, repository, log } = input;
  const { commit, findings, unread } = result.review;
  const isAudit = typeOf(ticket).publishes !== "findings" || void 0;
  function send(placed2, onCommit) {
    const commented = placed2.map(({ finding }) => finding);
    const inSummary = findings.filter((each) => !commented.includes(each));
    const review = {
      commit: onCommit,
      marker: reviewMarker({ commit, key, isAudit, unread, findings: inSummary }),
      text: renderReviewSummary(result, reportTargetOf(ticket, repository), { commented, fixed }),
      comments: placed2.map(({ finding, line, startLine }) => ({
        path: finding.path,
        line,
        startLine,
        marker: findingMarker(commit, finding),
        text: renderReviewComment(finding, startLine === finding.startLine)
      }))
    };
    return createReview(repository, pullRequest, review, findPosted);
  }
  async function findPosted() {
    const { reviews } = await readPastFindings(repository, pullRequest, ticket.thread?.account);
    return reviews.find((each) => each.key === key)?.url;
  }
  async function unlessRefused(sending, refused) {
    const url = await undefinedOnStatus([422], sending) ?? await findPosted();
    if (!url) log.warn(`GitHub refused a review ${refused}.`);
    return url;
  }
  const placed = await placeFindings(result.review, input).catch((error2) => {
    log.warn(`aid could not read the diff, so the findings go in the summary. ${messageOf(error2)}`);
    return [];
  });
  const withComments = placed.length > 0 ? await unlessRefused(send(placed, commit), "with line comments") : void 0;
  return withComments ?? await unlessRefused(send([], commit), `on ${commit}`) ?? send([]);
}
async function placeFindings(review, input) {
  const findings = standingFindings(review).filter(({ line }) => line !== void 0);
  const range = { base: diffBaseOf(input.ticket.commits), commit: review.commit };
  const hunks = await readHunks(range, new Set(findings.map(({ path }) => path)), input);
  const placed = findings.flatMap((finding) => {
    const { path, line = 0, startLine = line } = finding;
    const hunk = hunks.get(path)?.find(({ first, last }) => first <= line && line <= last);
    if (!hunk) return [];
    return { finding, line, startLine: hunk.first <= startLine && startLine < line ? startLine : void 0 };
  });
  return placed.slice(0, mostComments);
}
async function closeThreads(fixed, pullRequest, commit, { repository }) {
  let mayResolve = true;
  for (const { thread, comment, isResolved } of fixed) {
    if (isResolved || !thread || !comment) continue;
    mayResolve &&= await resolveThread(repository, thread);
    await replyInThread(repository, pullRequest, comment, `${fixedMarker}
${renderFixedReply(commit, mayResolve)}`);
  }
}
function redacted(finding, redact) {
  return JSON.parse(
    JSON.stringify(finding),
    (_, value) => typeof value === "string" ? redact(value) : value
  );
}

// src/publish/push-commit.ts
import { join as join2 } from "node:path";

// src/publish/sign-commit.ts
async function signCommit({ git, remote, fetch }, unsigned, { repository }) {
  const original = await readCommit(git, unsigned);
  const ref = `refs/aid/unsigned/${unsigned}`;
  await remote(["push", "origin", `${unsigned}:${ref}`]);
  try {
    const first = await createCommit(repository, original);
    const message = withSignOffBy(first.author, original.message);
    const signed = message === original.message ? first : await createCommit(repository, { ...original, message });
    await fetch([signed.commit], 2);
    if ((await readCommit(git, signed.commit)).tree === original.tree) return signed;
    throw new Problem("GitHub signed other files than those that aid checked.", "Run the task again.");
  } finally {
    await withoutRetries(() => remote(["push", "origin", `:${ref}`])).catch(() => void 0);
  }
}

// src/publish/branch-or-side-branch.ts
async function pushToBranchOrSide(given, target) {
  const { staging, input, signs, belongsOnBranch } = target;
  const { branch, commits } = input.ticket;
  const { commit = given, isSigned, unsigned } = signs ? await trySigning(given, target) : {};
  const notes = isSigned === false ? [notSigned] : [];
  const onBranch = belongsOnBranch && !unsigned && await pushOrFind(staging, commit, branch, commits.expectedHead);
  if (onBranch) return { branch, commit: onBranch, notes };
  const side = `${branch}-side-${shortSha(given)}`;
  const why = unsigned ? "GitHub's API was not there to sign the commit" : belongsOnBranch ? `Someone moved ${code(branch)} while aid worked` : "Unfinished work does not belong in an open pull request";
  const onSide = await pushOrFind(staging, commit, side, null);
  if (!onSide) throw new Problem(`${why}, and ${code(side)} is taken.`, "Run the task again.");
  return { branch: side, commit: onSide, unsigned, notes: [`${why}, so this work is on ${code(side)}.`, ...notes] };
}
async function trySigning(commit, { staging, author }) {
  try {
    return await signCommit(staging, commit, author);
  } catch (error2) {
    if (!(error2 instanceof GitHubProblem && error2.transient)) throw error2;
    return { unsigned: problemOf(error2) };
  }
}
var notSigned = "GitHub did not sign the commit. It signs for the job's token and for an App's, but not for a personal `push-token`.";
async function pushOrFind({ git, fetch, headOf, push }, commit, branch, expectedHead) {
  if (await push(commit, branch, expectedHead)) return commit;
  const head = await headOf(branch);
  if (!head) return void 0;
  await fetch([head], 2);
  const [ours, theirs] = await Promise.all([readCommit(git, commit), readCommit(git, head)]);
  return ours.tree === theirs.tree && ours.parents.join() === theirs.parents.join() ? head : void 0;
}

// src/publish/push-commit.ts
async function pushCommit(result, { staging, config, author }, input) {
  const { commits, baseBranch, pullRequest } = input.ticket;
  const { change } = result;
  const belongsOnBranch = isProposal(result) || pullRequest === void 0;
  const target = { staging, input, author, belongsOnBranch, signs: config.sign_commits };
  async function pushRebased(error2) {
    const isBehind = error2 instanceof GitProblem && lacksWorkflowsPermission.test(error2.output);
    const rebased = isBehind && commits.expectedHead === null && await rebase(staging, change.commit, input);
    if (!rebased) throw error2;
    const { commit, ...pushed } = await pushToBranchOrSide(rebased, target);
    const note = `GitHub refused the checked commit because ${code(baseBranch)} has gained a workflow change, so aid rebased it.`;
    return { ...pushed, change: { ...change, commit }, notes: [note, ...pushed.notes] };
  }
  try {
    await uploadLfsObjects(staging, change.lfsObjects, input);
    return await pushToBranchOrSide(change.commit, target).then(
      ({ commit, ...pushed }) => ({ ...pushed, change: withCommit(change, commit) }),
      pushRebased
    );
  } catch (error2) {
    throw error2 instanceof GitProblem ? pushProblem(error2, author === input.app) : error2;
  }
}
function withCommit(change, commit) {
  const { checked } = change;
  return { ...change, commit, checked: checked?.commit === change.commit ? { ...checked, commit } : checked };
}
async function uploadLfsObjects({ remote, directory }, ids, { handoff }) {
  if (ids.length === 0) return;
  await copyLfsObjects(ids, join2(handoff, handoffFiles.lfs), join2(directory, "lfs/objects"));
  await remote(["lfs", "push", "--object-id", "origin", "--stdin"], { input: ids.join("\n") });
}
async function rebase({ git, fetch, headOf }, commit, { ticket }) {
  const head = await headOf(ticket.baseBranch);
  if (!head) return void 0;
  await fetch([head]);
  await git(["read-tree", "-i", "-m", "--aggressive", ticket.commits.start, head, commit]);
  if (await git(["ls-files", "--unmerged"])) return void 0;
  return commitTree(git, await git(["write-tree"]), head, (await readCommit(git, commit)).message);
}
var lacksWorkflowsPermission = /without `?workflows?`? (?:permission|scope)/;
function pushProblem(error2, byPushToken) {
  const again = "In a three-job workflow, running the publish job again then delivers this same work.";
  const what = transientGitFailure(error2) ? "The push to GitHub kept failing" : "GitHub refused the push";
  return new Problem(`${what}:

${error2.output}`, `${remedyFor(error2, byPushToken)} ${again}`, { cause: error2 });
}
function remedyFor(error2, byPushToken) {
  const { output } = error2;
  if (lacksWorkflowsPermission.test(output)) {
    return "The base has a workflow change that this work lacks, and aid could not rebase it. Start from the new base with `/aid run --fresh`, or give `push-token` the `workflows` permission.";
  }
  if (/Unable to determine if workflow/.test(output)) {
    return "Run it again. If GitHub times out each time, give `push-token` the `workflows` permission, which spares it that check.";
  }
  if (/Permission to .* denied|Write access|error: 403/i.test(output) && !/rate limit/i.test(output)) {
    return byPushToken ? "Give the `push-token` the permission `contents: write`." : "Add `contents: write` to the `permissions:` of aid's job.";
  }
  if (nameClash.test(output))
    return "A branch that was made while aid worked stands in this name's way. Run the task again, and aid picks another name.";
  if (/verified signatures/i.test(output)) return "Set `sign_commits = true` in `.aidev/config.toml`.";
  return /remote rejected/.test(output) && !transientGitFailure(error2) ? "Check that the repository's rules let aid push to `aid/**` and `aid--*` branches." : "Run it again when GitHub has recovered.";
}

// src/publish/push-token.ts
var expired = "The `push-token` had expired, so the job's token took its place, and CI may wait for your approval. Make that token in the publish job.";
function pushTokenWithFallback(input, note) {
  let { app } = input;
  return async function asPusher(step) {
    if (!app) return step(input);
    try {
      return await step(app);
    } catch (error2) {
      const { repository, token } = app;
      if (!await hasExpired({ url: `${repository.url}.git`, token }, repository.site.fetch)) throw error2;
      app = void 0;
      note(expired);
      return step(input);
    }
  };
}

// src/publish/unpushed-patch.ts
import { isUtf8 } from "node:buffer";
import { readFile, stat as stat2 } from "node:fs/promises";
import { join as join3 } from "node:path";
var mostBytes = 16 * 2 ** 20;
var mostBytesCompared = 64 * 2 ** 20;
async function patchOf({ git, directory }, start, commit) {
  const versions = (await editsBetween(git, start, commit)).flatMap(({ before, after }) => [before, after]);
  const sizes = await sizesOf(
    git,
    versions.flatMap((version) => version?.id ?? [])
  );
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > mostBytesCompared) return void 0;
  const file = join3(directory, "change.patch");
  await git(["diff-tree", "--patch", "--binary", `--output=${file}`, start, commit]);
  return (await stat2(file)).size <= mostBytes ? readFile(file) : void 0;
}
function patchAsText(patch) {
  if (!isUtf8(patch) || patch.includes("\r") || patch.includes(0)) return void 0;
  const text2 = patch.toString();
  return /\S\n$/.test(text2.slice(-2)) ? text2 : `${text2}--
`;
}

// src/publish/validate-bundle.ts
import { join as join5 } from "node:path";

// src/git/bundle-size.ts
import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { createInflate, inflateSync } from "node:zlib";
var [offsetDelta, referenceDelta] = [6, 7];
var overheadBytes = 1024;
var smallBytes = 65536;
async function unpacksToMoreThan(path, limit) {
  const file = openSync(path, "r");
  function bytesAt(position, length) {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(file, buffer, { position }));
  }
  try {
    const head = bytesAt(0, smallBytes);
    const pack = head.indexOf("\n\n") + 2;
    if (head.toString("latin1", pack, pack + 4) !== "PACK") throw new Error("The bundle holds no pack.");
    const idBytes = head.subarray(0, pack).includes("\n@object-format=sha256\n") ? 32 : 20;
    let [position, total] = [pack + 12, 0];
    for (let left = head.readUInt32BE(pack + 8); left > 0; left--) {
      const { size, length, isDelta } = objectHeader(bytesAt(position, 64), idBytes);
      if (total + size > limit) return true;
      position += length;
      const { start, packedBytes } = size < smallBytes ? inflateAtOnce(bytesAt(position, 2 * size + 64), size) : await inflateAsStream(path, position, size);
      total += isDelta ? Math.max(size, numberAt(start, numberAt(start, 0).end).value) : size;
      total += overheadBytes;
      if (total > limit) return true;
      position += packedBytes;
    }
    return false;
  } finally {
    closeSync(file);
  }
}
function objectHeader(bytes, idBytes) {
  const first = bytes.readUInt8(0);
  const type = first >> 4 & 7;
  const rest = first & 128 ? numberAt(bytes, 1) : { value: 0, end: 1 };
  const length = type === offsetDelta ? numberAt(bytes, rest.end).end : rest.end + (type === referenceDelta ? idBytes : 0);
  return { size: rest.value * 16 + (first & 15), length, isDelta: type >= offsetDelta };
}
function numberAt(bytes, start) {
  let value = 0;
  for (let at = start; at < start + 10; at++) {
    const byte = bytes.readUInt8(at);
    value += (byte & 127) * 128 ** (at - start);
    if (byte < 128) return { value, end: at + 1 };
  }
  throw new Error("A number in the pack has no end.");
}
function inflateAtOnce(bytes, size) {
  const options = { info: true, maxOutputLength: size + 1 };
  const { buffer, engine } = inflateSync(bytes, options);
  return { start: buffer, packedBytes: engine.bytesWritten };
}
async function inflateAsStream(path, position, size) {
  const inflate = createInflate({ chunkSize: smallBytes });
  const source = createReadStream(path, { start: position }).on("error", (error2) => inflate.destroy(error2));
  let start = Buffer.alloc(0);
  try {
    for await (const chunk of source.pipe(inflate)) {
      if (start.length < 20) start = Buffer.concat([start, chunk]);
      if ((size -= chunk.length) < 0) throw new Error("An object in the pack is larger than it says.");
    }
  } finally {
    source.destroy();
  }
  return { start, packedBytes: inflate.bytesWritten };
}

// src/publish/validate-handoff.ts
import { existsSync as existsSync2, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join as join4 } from "node:path";
function readHandoff(folder, ticket) {
  const path = join4(folder, handoffFiles.result);
  if (!lstatSync(path, { throwIfNoEntry: false })) {
    throw new Problem(
      "The work stage left no result.",
      "See the run's log for why it ended. In a three-job workflow, check that the `handoff` folder is uploaded and downloaded."
    );
  }
  requirePlainFiles(folder);
  requireAtMost(path, handoffLimits.resultBytes);
  const result = parseResult(path);
  const { id, kind, commits } = ticket;
  const isOfTicket = result.ticket === ticketDigest(ticket) && result.id === id && result.kind === kind;
  if (!isOfTicket || result.start !== commits.start || result.base !== diffBaseOf(commits)) {
    throw handoffRefused("it belongs to another ticket");
  }
  if (result.change && result.change.commit !== commits.start) {
    if (!typeOf(ticket).writesFiles) throw handoffRefused("it holds a change, and the task allows none");
    const bundle = join4(folder, bundleFile(result.change.commit));
    if (!existsSync2(bundle)) throw handoffRefused("its bundle is missing");
    requireAtMost(bundle, handoffLimits.bundleBytes);
    const store = join4(folder, handoffFiles.lfs);
    if (!result.change.lfsObjects.every((id2) => existsSync2(lfsObjectPath(store, id2)))) {
      throw handoffRefused("one of its LFS objects is missing");
    }
  }
  if (result.review && result.review.commit !== (result.change?.commit ?? commits.start)) {
    if (!typeOf(ticket).writesFiles) throw handoffRefused("its review is of another commit");
    return { ...result, review: void 0 };
  }
  return result;
}
function handoffRefused(why, options) {
  return new Problem(
    `The work stage's handoff was refused, and nothing was pushed: ${why}.`,
    "Run the task again. If this repeats, look for what alters the `handoff` folder between the two stages.",
    options
  );
}
function requirePlainFiles(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) requirePlainFiles(join4(folder, entry.name));
    else if (!entry.isFile()) throw handoffRefused("it holds a symlink, or another file that is not plain");
  }
}
function requireAtMost(path, bytes) {
  if (lstatSync(path).size > bytes)
    throw handoffRefused(`a file in it is larger than its limit of ${bytes / 2 ** 20} MB`);
}
function parseResult(path) {
  let data;
  try {
    data = JSON.parse(readFileSync(path, "utf8"));
    return resultSchema.parse(data);
  } catch (error2) {
    const choice = unknownChoiceIn(data, resultSchema);
    if (choice === void 0) throw handoffRefused(`\`${handoffFiles.result}\` is not valid`, { cause: error2 });
    throw new Problem(
      `A newer aid did the work: the aid in the publish job does not know \`${choice}\`.`,
      "Upgrade the publish job's `uses:` to the work job's version, then run the task again.",
      { cause: error2 }
    );
  }
}

// src/publish/validate-bundle.ts
var mostBytes2 = 5 * handoffLimits.bundleBytes;
var mostPaths = 5 * handoffLimits.changedFiles;
async function validateBundle({ git, fetch }, { change, title }, { ticket, redactor, handoff }, config) {
  const { start, base, merge } = ticket.commits;
  const { commit } = change;
  const parents = parentsOf(ticket.commits);
  await fetch(merge ? [...parents, base] : parents);
  const merged = merge === void 0 ? void 0 : await mergeTrees(git, { start, base, merge });
  const before = merged?.tree ?? start;
  const bundle = join5(handoff, bundleFile(commit));
  if (await unpacksToMoreThan(bundle, mostBytes2).catch(unreadable)) throw tooLarge();
  const heads = await git(["bundle", "unbundle", bundle]).catch(unreadable);
  if (heads !== `${commit} ${bundleRef}`)
    throw handoffRefused("its bundle holds other commits than the one that it names");
  if (await exceedsLimits(git, before, commit).catch(unreadable)) throw tooLarge();
  const scan = { git, start, redactor, allow: config.secrets.allow, lfsStore: join5(handoff, handoffFiles.lfs) };
  const [object2, files, { leaks, lfsPointers }, unfiltered] = await Promise.all([
    readCommit(git, commit),
    changedFiles(git, before, commit),
    scanChange(before, commit, scan),
    unfilteredFiles(git, before, commit)
  ]).catch(unreadable);
  if (!object2.isPlain || object2.parents.join() !== parents.join()) {
    throw handoffRefused("its bundle is not one commit of aid's on top of the start");
  }
  const { message } = object2;
  redactor.allow(
    await committedAmong(
      git,
      start,
      redactor.find(message).map(({ value }) => value)
    )
  );
  const expected = [config.pull_request.title, "{title}"].map(
    (template) => commitMessage({ ...config, pull_request: { title: template } }, { title, summary: change.summary }, ticket)
  );
  if (!expected.includes(message) || redactor.redact(message) !== message) {
    throw handoffRefused(
      "its commit has another message than aid writes, as it may when the work and publish jobs use different versions of aid"
    );
  }
  const unresolved = merged ? await unresolvedIn(git, object2.tree, merged) : [];
  if (unresolved.length > 0) throw handoffRefused(`the change leaves conflict markers in ${codeList(unresolved)}`);
  const isProtected = protectedMatcher(config.protected);
  const forbidden = files.map(({ path }) => path).filter((path) => isProtected(path) || /(?:^|\/)(?:\.git|\.\.?)(?:\/|$)/i.test(path));
  if (forbidden.length > 0) throw handoffRefused(`the change edits protected paths: ${codeList(forbidden)}`);
  if (leaks.length > 0) throw handoffRefused(`the change holds a secret: ${describeLeaks(leaks)}`);
  if (unfiltered.length > 0) {
    throw handoffRefused(
      `the change writes ${codeList(unfiltered)} without the Git filter that \`.gitattributes\` names`
    );
  }
  const pointers = new Set(lfsPointers);
  if (change.lfsObjects.some((id) => !pointers.has(id))) {
    throw handoffRefused("it holds LFS objects that the change does not use");
  }
  for (const id of new Set(change.lfsObjects)) {
    if (!await matchesItsId(scan.lfsStore, id))
      throw handoffRefused("one of its LFS objects is not what its id says");
  }
  return base === start && !merged ? { ...change, files } : change;
}
async function exceedsLimits(git, from, to) {
  let paths = 0;
  const edits = await editsBetween(git, from, to, {
    withFolders: true,
    isEnough: ({ after }) => after !== void 0 && ++paths > mostPaths
  });
  if (paths > mostPaths) return true;
  const ids = withNewContent(edits).map(({ after }) => after.id);
  const sizes = await sizesOf(git, ids);
  return ids.reduce((sum, id) => sum + (sizes.get(id) ?? 0), 0) > mostBytes2;
}
function tooLarge() {
  const { bundleBytes, changedFiles: changedFiles2 } = handoffLimits;
  return handoffRefused(
    `its bundle unpacks to far more than the limit of ${counted(changedFiles2, "file")} or ${bundleBytes / 2 ** 20} MB`
  );
}
function unreadable(error2) {
  throw handoffRefused("Git cannot read its bundle", { cause: error2 });
}

// src/publish/validate-and-push.ts
async function validateAndPush(input, whyNotPush) {
  const { ticket } = input;
  const { id, kind, commits } = ticket;
  const pushed = {
    result: emptyResult({ id, kind, start: commits.start, base: commits.base }),
    config: configSchema.parse({}),
    asPusher: pushTokenWithFallback(input, (note) => pushed.result.notes.unshift(note))
  };
  async function push(given, author) {
    var _stack = [];
    try {
      const staging = __using(_stack, author === (input.app ?? input) && input.staging || await openStaging(input, author), true);
      await staging.fetch([commits.config, ...parentsOf(commits)]).catch(explainFailedFetch);
      const config = pushed.config = await configAt(commits.config, staging);
      if (given.commit === commits.start) return void (pushed.branch = ticket.branch);
      const { result } = pushed;
      const change = await validateBundle(staging, { ...result, change: given }, input, config);
      const files = ticket.followUp?.threads.length && await changedFiles(staging.git, commits.start, change.commit);
      try {
        const reason = await whyNotPush;
        if (reason) throw reason;
        const {
          notes,
          change: pushedChange,
          ...destination
        } = await pushCommit({ ...result, change }, { staging, config, author }, input);
        Object.assign(pushed, destination, { patch: void 0 });
        if (files) pushed.added = { commit: pushedChange.commit, paths: files.map(({ path }) => path) };
        const review = result.review && { ...result.review, commit: pushedChange.commit };
        pushed.result = { ...result, change: pushedChange, review, notes: [...notes, ...result.notes] };
      } catch (error2) {
        pushed.patch = await patchOf(staging, commits.start, change.commit).catch(() => void 0);
        throw error2;
      }
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  }
  try {
    pushed.result = { ...readHandoff(input.handoff, ticket), unpushed: void 0 };
    const { change } = pushed.result;
    if (typeOf(ticket).writesFiles && change) await pushed.asPusher((author) => push(change, author));
  } catch (error2) {
    pushed.result = withFailure(pushed, problemOf(error2));
  }
  return pushed;
}
function explainFailedFetch(error2) {
  const remedy = transientGitFailure(error2) ? "Run it again when GitHub has recovered. In a three-job workflow, the publish job then delivers this same work." : "Check that the token has `contents: write`. If a branch was rewritten meanwhile, start the task again.";
  throw new Problem(`aid could not fetch the commit that the work starts from. ${problemOf(error2).what}`, remedy, {
    cause: error2
  });
}
function withFailure({ result, patch }, { what, remedy }) {
  const notes = [
    ...result.notes,
    ...result.trouble ? [`${what} ${remedy}`] : [],
    ...patch ? ["The change was not pushed. Look for its patch in the summary of the run."] : [],
    ...patch && result.change?.lfsObjects.length ? ["The patch has only pointers for the files in Git LFS."] : []
  ];
  const trouble = result.trouble ?? { what, remedy };
  return {
    ...result,
    trouble,
    notes,
    change: void 0,
    audits: [],
    review: void 0,
    unpushed: patch && patchAsText(patch)
  };
}
async function configAt(commit, { git, fetch }) {
  await fetch([commit]);
  return loadConfig(async (path) => {
    const answer = await git(["cat-file", "--batch", "--follow-symlinks"], { input: `${commit}:${path}
` });
    return /^\w+ blob \d+\n\uFEFF?(?<text>.*)$/s.exec(answer)?.groups?.text;
  });
}

// src/publish/publish.ts
async function publish(input) {
  const pushesFirst = isFirstUse(input);
  const reading = pushesFirst ? withoutRetries(() => readTicketState(input)) : readTicketState(input);
  const whyNotPush = reading.then((first) => first.is === "unknown" && pushesFirst ? void 0 : whyNotDue(first));
  const pushed = await validateAndPush(input, whyNotPush);
  let state = await reading;
  if (state.is === "unknown" && pushesFirst) state = await readTicketState(input);
  if (state.is === "used") return repairLabels(state.record, input);
  if (state.is === "unknown") return unfinished(await savePublishResult(pushed, {}, input), state.error, input);
  return publishThroughApi(pushed, input);
}
async function publishThroughApi(pushed, input) {
  await setCommitStatuses(pushed.result, input);
  const pullRequest = await publishPullRequest(pushed, input);
  const reviewUrl = await postReview(pushed.result, pullRequest, input);
  const published = await savePublishResult(pushed, { ...pullRequest, reviewUrl }, input);
  try {
    const record = await writeFinalStatus(published, input);
    await updateLabels(record, input);
    return published;
  } catch (error2) {
    return unfinished(published, error2, input);
  }
}
function unfinished(published, statusError, { log }) {
  log.warn(messageOf(statusError));
  return { ...published, statusError };
}

// src/hosts/action/action-job.ts
import { existsSync as existsSync3, readFileSync as readFileSync2 } from "node:fs";

// src/hosts/action/inputs.ts
import { join as join6, resolve } from "node:path";
var stages = ["all", "admit", "work", "publish"];
function readInputs() {
  const githubToken = text("github-token");
  if (!githubToken)
    throw new UsageProblem("The input `github-token` is empty.", "Leave it out to use the job's token.");
  return {
    stage: oneOf("stage", text("stage") ?? "all", stages),
    githubToken,
    pushToken: text("push-token"),
    attachmentsToken: text("attachments-token"),
    overrides: {
      agents: namesIn(text("agents")),
      race: switchIn("race"),
      setup: commandIn(text("setup")),
      verify: commandIn(text("verify")),
      label: text("label"),
      base: text("base"),
      profile: profileIn(Object.fromEntries(profileOptions.map((option) => [option, text(option)])))
    },
    prompt: text("prompt"),
    issueNumber: numberIn("issue-number"),
    readOnly: switchIn("read-only") ?? false,
    taskKey: text("task-key"),
    ticket: text("ticket"),
    handoff: resolve(text("handoff") ?? join6(process.env.RUNNER_TEMP ?? "", "aid")),
    failOn: (namesIn(text("fail-on")) ?? []).filter((name) => name !== "none").map((name) => oneOf("fail-on", name, outcomes))
  };
}
function text(name) {
  return getInput(name) || void 0;
}
function oneOf(name, value, choices) {
  const choice = choices.find((each) => each === value.toLowerCase());
  if (choice) return choice;
  throw new UsageProblem(`The input \`${name}\` has \`${value}\`.`, `Use one of: ${choices.join(", ")}.`);
}
function switchIn(name) {
  const value = text(name);
  return value === void 0 ? void 0 : oneOf(name, value, ["true", "false"]) === "true";
}
function numberIn(name) {
  const value = text(name);
  if (value === void 0) return void 0;
  if (/^#?[1-9]\d{0,9}$/.test(value)) return Number(value.replace("#", ""));
  throw new UsageProblem(`The input \`${name}\` is \`${value}\`.`, "Use a number, such as `42`.");
}

// src/hosts/action/action-job.ts
async function openJob({ variables, redactor }) {
  const inputs = readInputs();
  const { githubToken, pushToken = githubToken } = inputs;
  const {
    GITHUB_REPOSITORY: name = "",
    GITHUB_EVENT_NAME: eventName = "",
    GITHUB_EVENT_PATH: eventPath = ""
  } = variables;
  if (!name) throw new UsageProblem("This is aid's entry for GitHub Actions.", "In a terminal, use `aid run`.");
  const site = await siteIn(variables);
  function reachedBy(token) {
    return openRepository(connect(site, token), site, name, (text2) => redactor.redact(text2));
  }
  return {
    variables,
    redactor,
    inputs,
    site,
    event: { name: eventName, payload: existsSync3(eventPath) ? JSON.parse(readFileSync2(eventPath, "utf8")) : {} },
    run: { id: Number(variables.GITHUB_RUN_ID), attempt: Number(variables.GITHUB_RUN_ATTEMPT) || 1 },
    repository: reachedBy(githubToken),
    app: pushToken === githubToken ? void 0 : { token: pushToken, repository: reachedBy(pushToken) },
    log: jobLog(redactor)
  };
}
function jobLog(redactor) {
  function print(prefix, text2) {
    for (const line of printableLines(text2, redactor)) info(prefix + line.replaceAll("##[", "## ["));
  }
  return {
    step: (text2) => print("aid: ", text2),
    detail: (text2) => print("  | ", text2),
    warn: (text2) => warning(printableLines(text2, redactor).join("\n"))
  };
}

// src/admit/events/on-prompt-input.ts
var eventsOfWriters = ["workflow_dispatch", "repository_dispatch", "push"];
async function onPrompt(host, repository, promptRequest) {
  const { prompt, issueNumber, event } = promptRequest;
  const eventContext = await loadEventContext(
    host,
    repository,
    event.defaultBranch ?? await defaultBranchOf(repository)
  );
  const sender = event.name === "schedule" ? void 0 : event.sender;
  const isImplied = !sender || isBot(sender) && eventsOfWriters.includes(event.name);
  if (!isImplied && !await isTrusted(repository, sender, eventContext.config.allowed_bots)) return untrusted(sender);
  const promptDigest = prompt === void 0 ? void 0 : digestOf(prompt);
  const key = `run:${host.run.id}:${digestOf([prompt, host.readOnly]).slice(0, 8)}`;
  const trigger = { key, sender: sender?.login ?? event.name, at: (/* @__PURE__ */ new Date()).toISOString() };
  const kind = host.readOnly ? "answer" : "change";
  const request = { kind, trigger, promptDigest, sender: isImplied ? void 0 : sender };
  if (issueNumber !== void 0)
    return startTask(eventContext, { ...request, thread: await getIssue(repository, issueNumber) });
  const { id, ...series } = branchSeriesOf(promptRequest, host, repository);
  const branchPlan = await (typeOf(request).writesFiles ? planChangeBranch(eventContext, series, false) : planNewBranch(eventContext, series.firstName));
  if (branchPlan.pullRequest)
    return startTask(eventContext, { ...request, thread: await getIssue(repository, branchPlan.pullRequest) });
  const brief = { promptDigest, sources: [], trusted: [] };
  return { outcome: "admitted", ticket: { ...draftTicket(eventContext, request), ...branchPlan, id, brief } };
}
function branchSeriesOf({ taskKey, prompt = "" }, { run }, { redact }) {
  if (taskKey === void 0) {
    const id2 = `run-${run.id}`;
    const firstName2 = branchFor(id2, redact(titleOf(prompt)));
    return { id: id2, prefix: firstName2, firstName: firstName2, usedNames: [] };
  }
  const id = slugOf(taskKey).replace(/^(?=\d)/, "task-");
  const firstName = branchFor(id, digestOf(taskKey).slice(0, 6));
  return { id, prefix: firstName, firstName, usedNames: [] };
}

// src/hosts/action/job-summary.ts
import { gzipSync } from "node:zlib";

// src/hosts/action/runner-masks.ts
var placeholder = "set";
function masksIn(variables) {
  return Object.entries(variables).flatMap(([name, value]) => value !== placeholder && looksSecret(name, value) ? value.split(/[\r\n]/) : []).map((line) => line.trim()).filter(Boolean);
}
function isMasked(text2, masks) {
  return masks.some((mask) => text2.includes(mask));
}

// src/hosts/action/job-summary.ts
var mostBytes3 = 2 ** 20 - 2e4;
function summaryOf(published, ticket, job) {
  const { repository, redactor, variables } = job;
  const { report, branch, patch, statusError } = published;
  const pushed = branch ? { branch, compareUrl: comparisonOf(branch, { repository, ticket }) } : void 0;
  const text2 = redactor.redact(
    statusError ? blocks(renderUnfinishedPublish(problemOf(statusError), pushed), report) : reportWithReason(published, { repository, ticket })
  );
  return patch ? withPatch(text2, patch, redactor, masksIn(variables)) : text2;
}
function withPatch(summary2, patch, redactor, masks) {
  const given = patch.toString();
  const redacted2 = redactor.redact(given);
  const safe = redacted2 === given ? patch : Buffer.from(redacted2);
  const text2 = patchAsText(safe);
  const plain = text2 !== void 0 && !isMasked(text2, masks) && fenced(text2, "diff");
  if (plain && summary2.includes(plain)) return summary2;
  const packed = gzipSync(safe).toString("base64").replace(/.{76}/g, "$&\n");
  const forms = [
    plain && folded("The change, for <code>git apply</code>", plain),
    folded("The change, for <code>base64 -d | gunzip | git apply</code>", fenced(packed))
  ];
  const fitting = forms.find((form) => form && Buffer.byteLength(summary2 + form) < mostBytes3);
  return blocks(
    summary2,
    fitting && safe !== patch && "A secret in the patch was replaced, so a part of it may need to be applied by hand.",
    fitting || "The patch is too large for this page. The change is in the `handoff` folder, if the workflow uploads that."
  );
}

// src/hosts/action/ticket-encoding.ts
var firstPattern = 10240;
function encodeTicket(json) {
  return Array.from(Buffer.from(json), (byte) => String.fromCharCode(firstPattern + byte)).join("");
}
function decodeTicket(text2) {
  if (!/^[\u2800-\u28FF]+$/.test(text2)) return text2;
  return Buffer.from(Array.from(text2, (pattern) => pattern.charCodeAt(0) - firstPattern)).toString();
}
function unmaskedTicket(json, masks) {
  const escaped = json.replace(
    /"(?:[^"\\]|\\.)*"/g,
    (string2) => isMasked(string2, masks) ? withEscapes(string2) : string2
  );
  return [json, escaped].find((form) => !isMasked(form, masks)) ?? encodeTicket(json);
}
function withEscapes(string2) {
  const text2 = String(JSON.parse(string2));
  return `"${text2.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;
}

// src/hosts/action/outputs.ts
var handedOver = `aid has admitted the task. If the work job is skipped all the same, the runner has dropped the \`ticket\` output, and warns that it "may contain secret".

That happens when this job names a secret of several lines, such as a JSON key. Store that secret on one line, or pass on the output \`encoded-ticket\` in the place of \`ticket\`, as the workflow of \`aid init\` does. Then run all jobs again.
`;
async function reportTicket(ticket, { inputs, variables }) {
  const json = ticket ? ticketJson(ticket) : "";
  const leavesJob = ticket !== void 0 && inputs.stage === "admit";
  setOutput("ticket", leavesJob ? unmaskedTicket(json, masksIn(variables)) : json);
  setOutput("ref", ticket ? commitToCheckOut(ticket) : "");
  if (!leavesJob) return;
  setOutput("encoded-ticket", encodeTicket(json));
  await writeSummary(handedOver);
}
async function reportPublished(published, ticket, job) {
  const { result, reportPath, pull, pullRequest, whyNoPull, branch, headSha, statusError } = published;
  const outcome = outcomeOf(result);
  const outputs = {
    outcome,
    "pull-request-number": pullRequest,
    "pull-request-url": pullRequest && `${job.repository.url}/pull/${pullRequest}`,
    branch,
    "head-sha": headSha ?? result.review?.commit,
    agent: result.account?.agent,
    "report-path": reportPath,
    "cost-usd": costOf(result).usd?.toFixed(4)
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, job.redactor.redact(String(value ?? "")));
  await writeSummary(summaryOf(published, ticket, job));
  job.log.step(`${headline(result)}${pull ? `: ${pull.html_url}` : ""}`);
  if (whyNoPull) job.log.warn(`No pull request was opened. ${whyNoPull.what} ${whyNoPull.remedy}`);
  const cause = result.trouble ?? (outcome === "failed" ? firstAgentProblem(result) : void 0);
  if (job.inputs.failOn.includes(outcome)) fail(cause ?? { what: `${headline(result)}.`, remedy: "" }, job.redactor);
  else if (statusError) fail(problemOf(statusError), job.redactor);
  else if (published.unsigned) fail(published.unsigned, job.redactor);
}
function firstAgentProblem({ attempts }) {
  const { agent, trouble } = attempts.find((attempt) => attempt.trouble) ?? {};
  return trouble && { ...trouble, what: `${agent}: ${trouble.what}` };
}
function reportSkipped(reason, { inputs, log, redactor }) {
  setOutput("outcome", "skipped");
  log.step(`Skipped: ${reason}`);
  if (inputs.stage !== "work" && inputs.failOn.includes("skipped")) fail({ what: reason, remedy: "" }, redactor);
}
async function reportFailure(problem, redactor, failsStep = true) {
  setOutput("outcome", "failed");
  if (failsStep) fail(problem, redactor);
  await writeSummary(redactor.redact(`## Failed

${renderProblem(problem)}
`));
}
function fail({ what, remedy }, redactor) {
  setFailed(printableLines(`${what} ${remedy}`.trim(), redactor).join("\n"));
}
async function writeSummary(markdown) {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(markdown).write();
}

// src/hosts/action/admit-step.ts
var payloadSchema = object({
  sender: userSchema.optional(),
  repository: object({ default_branch: string().optional() }).optional()
});
async function admit(job) {
  const { inputs, event, run, repository } = job;
  if (isForksOwnEvent(event, repository)) return skipped(whyNoSecrets);
  let decision = notForAid;
  const host = hostOf(job, (made) => decision = made);
  const { prompt, issueNumber, taskKey } = inputs;
  if (prompt !== void 0 || issueNumber !== void 0) {
    const payload = readReply(payloadSchema, event.payload, `the ${code(event.name)} event`);
    const origin = { name: event.name, sender: payload.sender, defaultBranch: payload.repository?.default_branch };
    return onPrompt(host, repository, { prompt, issueNumber, taskKey, event: origin });
  }
  const { openProbot, receive } = await import("./probot-app-QWTPD3WW.js");
  await receive(await openProbot(host, { githubToken: inputs.githubToken }), { id: String(run.id), ...event });
  return decision;
}
function hostOf(job, onDecision) {
  const { inputs, site, run, repository, variables, app } = job;
  return {
    site,
    run,
    workflow: /\/(?<file>[^/@]+\.ya?ml)@/.exec(variables.GITHUB_WORKFLOW_REF ?? "")?.groups?.file ?? workflowFile,
    pusher: app?.repository,
    overrides: inputs.overrides,
    // An admit job that names no key cannot tell what the work job holds.
    variables: inputs.stage === "all" || namesKeyOrCloud(variables) ? variables : void 0,
    readOnly: inputs.readOnly,
    readAhead: inputs.stage === "all" ? (commit) => readDotenv(repository, commit) : void 0,
    redact: repository.redact,
    onDecision
  };
}
function readDotenv(repository, commit) {
  return withoutRetries(() => filesAt(repository, commit)(dotenvPath)).catch(() => void 0);
}
async function advanceParentBatch(parent, job) {
  const { repository, redactor, run, event } = job;
  const host = hostOf(job, () => void 0);
  let loading;
  async function load() {
    const named = payloadSchema.safeParse(event.payload).data?.repository?.default_branch;
    return loadEventContext(host, repository, named ?? await defaultBranchOf(repository));
  }
  try {
    await advanceBatchAfterTask({ host, repository, eventContext: () => loading ??= load() }, parent);
  } catch (error2) {
    const problem = {
      what: `The batch on #${parent} could not go on. ${messageOf(error2)}`,
      remedy: "Then comment `/aid batch` there."
    };
    fail(problem, redactor);
    await postComment(repository, parent, renderReply(`run:${run.id}`, renderProblem(problem))).catch(() => void 0);
  }
}

// src/hosts/action/progress-comment.ts
var firstWaitMs = 1500;
var longestWaitMs = 3e4;
function liveProgress({ ticket, isClaimPending }, { log, repository }) {
  const steps = [];
  const isShown = !isOfBatch(claimOf(ticket)) || ticket.notBefore !== void 0 || isClaimPending;
  let waitMs = firstWaitMs;
  let timer;
  let sending = Promise.resolve();
  function send(statusComment) {
    timer = void 0;
    waitMs = Math.min(waitMs * 2, longestWaitMs);
    const body = renderWorking(claimOf(ticket), runUrl(repository, ticket.run), steps);
    sending = sending.then(() => withoutRetries(() => editComment(repository, statusComment, body))).catch(() => void 0);
  }
  return {
    ...log,
    step(text2) {
      log.step(text2);
      steps.push(repository.redact(text2));
      if (ticket.thread && isShown) timer ??= setTimeout(send, waitMs, ticket.thread.statusComment);
    },
    async [Symbol.asyncDispose]() {
      clearTimeout(timer);
      await sending;
    }
  };
}

// src/hosts/action/ticket-input.ts
var payloadSchema2 = object({ sender: userSchema, inputs: object({ ticket: string().min(1) }) });
function dispatchedTicket({ event }) {
  return payloadSchema2.safeParse(event.payload).data?.inputs.ticket;
}
async function givenTicket(job) {
  const { inputs, repository } = job;
  const json = inputs.ticket ?? dispatchedTicket(job);
  if (json === void 0) {
    throw new UsageProblem(
      `The \`${inputs.stage}\` stage needs the input \`ticket\`.`,
      "Pass the admit step's `ticket` output, and skip this job when that is empty. If the runner has dropped that output because it may contain a secret, pass `encoded-ticket`."
    );
  }
  const ticket = await readTicket(decodeTicket(json), job);
  if (!sameName(ticket.repository, repository.fullName)) {
    throw new UsageProblem(`The ticket is for ${ticket.repository}.`, "Run it in that repository.");
  }
  return needsDispatcher(ticket, job) ? takeDispatched(ticket, job) : { ticket };
}
async function readTicket(json, job) {
  try {
    return parseTicket(json);
  } catch (error2) {
    if (error2 instanceof NewerTicket && job.inputs.stage !== "work") await settleNewer(error2, job);
    throw error2;
  }
}
async function settleNewer(problem, job) {
  const { repository, run } = job;
  const { claim: ticket } = problem;
  if (!ticket?.thread || !sameName(ticket.repository, repository.fullName)) return;
  const { thread, issue: issue2 } = ticket;
  if (needsDispatcher(ticket, job) && !isDispatcher(thread, job)) return;
  const claim = claimForRun(ticket, thread, await commentsFrom(repository, thread.number, thread.statusComment), job);
  if (!claim || claim.record.outcome) return;
  await editComment(repository, claim.comment.id, renderNotStarted(claim.record, problem, runUrl(repository, run)));
  await setOutcomeLabel(repository, { ...claim.record, outcome: "failed" }, { issue: issue2, thread: thread.number });
}
async function takeDispatched(ticket, job) {
  const { thread } = ticket;
  if (!thread || !isDispatcher(thread, job)) throw ticketRefused("the account that it names did not dispatch this run");
  const taken = { ...ticket, run: { id: job.run.id, attempt: 1 } };
  if (job.inputs.stage === "publish") return { ticket: taken };
  const comments = await commentsFrom(job.repository, thread.number, thread.statusComment);
  const isOver = isTicketUsed(thread, comments);
  const isReplaced = isReview(ticket) && isOver;
  const claim = claimForRun(ticket, thread, comments, job);
  if (!isReplaced && !claim) throw ticketRefused("no status comment claims it for this run");
  return { ticket: taken, isOver, isClaimPending: claim && isPending(claim.record.run) };
}
function needsDispatcher({ run }, job) {
  return dispatchedTicket(job) !== void 0 || isPending(run);
}
function isDispatcher({ account }, { event }) {
  const sender = payloadSchema2.safeParse(event.payload).data?.sender;
  return sender !== void 0 && isBot(sender) && sender.login === account;
}
function claimForRun({ trigger }, thread, comments, { run }) {
  return statusCommentsIn(comments, thread.account).find(
    ({ comment, record }) => comment.id === thread.statusComment && record.trigger === trigger.key && (isPending(record.run) || record.run.id === run.id)
  );
}
function ticketRefused(why) {
  return new UsageProblem(
    `The ticket was refused: ${why}.`,
    "Only aid hands out tickets. To start a task, label an issue or comment `/aid run`."
  );
}

// src/hosts/action/watch-ticket.ts
import { setTimeout as delay } from "node:timers/promises";
var firstWaitMs2 = 1e4;
var longestWaitMs2 = 6e4;
async function isTicketOver({ thread }, { repository }) {
  return thread !== void 0 && isTicketUsed(thread, await commentsFrom(repository, thread.number, thread.statusComment));
}
function watchForReplacement(ticket, job) {
  const [replaced, ended] = [new AbortController(), new AbortController()];
  async function watch() {
    for (let waitMs = firstWaitMs2; !replaced.signal.aborted; waitMs = Math.min(waitMs * 2, longestWaitMs2)) {
      await delay(waitMs, void 0, { signal: ended.signal });
      if (await withoutRetries(() => isTicketOver(ticket, job)).catch(() => false)) replaced.abort();
    }
  }
  if (isReview(ticket)) watch().catch(() => void 0);
  return { signal: replaced.signal, [Symbol.dispose]: () => ended.abort() };
}

// src/hosts/action/wait-for-reset.ts
import { setTimeout as delay2 } from "node:timers/promises";
var slackMs = 5e3;
async function waitForReset({ notBefore }, log, signal) {
  const waitMs = notBefore === void 0 ? 0 : Date.parse(notBefore) + slackMs - Date.now();
  if (notBefore === void 0 || waitMs <= 0) return false;
  log.step(`Waiting until ${timeOfDay(notBefore)}, when GitHub's hourly limit on requests resets`);
  await delay2(waitMs, void 0, { signal }).catch(() => void 0);
  return true;
}

// src/hosts/action/work-step.ts
var payloadSchema3 = object({ issue: object({ title: string(), body: bodySchema }) });
async function workOnTicket(ticket, job, log, signal) {
  const isStopped = await waitForReset(ticket, log, signal) && !signal.aborted && await isTicketOver(ticket, job);
  const { inputs, repository, variables, redactor } = job;
  const remote = { url: `${repository.url}.git`, token: inputs.githubToken };
  const input = {
    ticketDigest: ticketDigest(ticket),
    prompt: promptOf(ticket, job),
    github: {
      repository,
      attachmentsToken: inputs.attachmentsToken ?? inputs.githubToken,
      issueAtTrigger: payloadSchema3.safeParse(job.event.payload).data?.issue
    },
    source: { kind: "runner", checkout: variables.GITHUB_WORKSPACE ?? process.cwd(), remote },
    handoff: inputs.handoff,
    reportTarget: reportTargetOf(ticket, repository),
    readFile: filesAt(repository, ticket.commits.config),
    variables,
    overrides: await overridesFor(ticket, job),
    history: () => historyOf(repository, ticket.thread?.account),
    holdsWriteToken: async () => inputs.stage === "all" || inputs.pushToken !== void 0 || canPush(remote, job.site.fetch),
    redactor,
    log
  };
  return work(ticket, input, isStopped ? AbortSignal.abort() : signal);
}
async function overridesFor(ticket, { inputs: { overrides }, repository }) {
  const { issue: issue2, parent, thread, profile, hasOwnChecks = true } = ticket;
  const spec = parent && issue2 && hasOwnChecks ? specOf(await getIssue(repository, issue2), thread?.account) : void 0;
  return {
    ...overrides,
    verify: spec?.manner.verify ?? overrides.verify,
    profile: { ...overrides.profile, ...profile },
    agents: namedAgents(ticket, overrides.agents),
    race: ticket.race ?? overrides.race
  };
}
function promptOf({ brief }, { inputs }) {
  if (brief.promptDigest === void 0) return void 0;
  if (inputs.prompt !== void 0 && digestOf(inputs.prompt) === brief.promptDigest) return inputs.prompt;
  throw new UsageProblem(
    "A ticket holds no text, and this step's `prompt` is not the admit step's.",
    "Give both steps the same `prompt`."
  );
}

// src/hosts/action/stages.ts
var ticketExpired = "This ticket's run is over, or a later run has replaced it.";
var stageRetriesMs = 10 * 6e4;
var postRetriesMs = 6e4;
function main() {
  return inJob(async (job) => {
    var _stack = [];
    try {
      const signal = cancelSignal();
      function asStage(step) {
        return withRetries({ budgetMs: stageRetriesMs, cancel: signal, log: (text2) => job.log.step(text2) }, step);
      }
      const { stage } = job.inputs;
      if (stage === "work") return asStage(async () => workStage(await givenTicket(job), job, signal));
      if (stage === "publish") return asStage(async () => publishStage((await givenTicket(job)).ticket, job));
      const dispatched = dispatchedTicket(job) === void 0 ? void 0 : await asStage(() => givenTicket(job));
      const ticket = dispatched?.ticket ?? await asStage(() => admitStage(job));
      await reportTicket(ticket, job);
      if (!ticket || stage === "admit") return;
      if (dispatched?.isOver) return reportSkipped(ticketExpired, job);
      saveState("ticket", ticketJson(ticket));
      const staging = __using(_stack, await stagingFor(ticket, job), true);
      await asStage(() => workWithProgress(dispatched ?? { ticket }, job, signal));
      await asStage(() => publishStage(ticket, job, staging));
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  });
}
function post(ticket) {
  return inJob((job) => {
    const policy = { budgetMs: postRetriesMs, cancel: cancelSignal(), log: (text2) => job.log.step(text2) };
    return withRetries(policy, () => publishStage(parseTicket(ticket), job));
  });
}
async function inJob(step) {
  const hostEnvironment = readHostEnvironment();
  try {
    await step(await openJob(hostEnvironment));
  } catch (error2) {
    await reportFailure(problemOf(error2), hostEnvironment.redactor);
  }
}
async function admitStage(job) {
  const decision = await admit(job);
  if (decision.outcome === "skipped") reportSkipped(decision.reason, job);
  if (decision.outcome === "failed") {
    job.log.step(`${decision.problem.what} ${decision.problem.remedy}`);
    await reportFailure(decision.problem, job.redactor, job.inputs.failOn.includes("failed"));
  }
  return decision.outcome === "admitted" ? decision.ticket : void 0;
}
async function workStage({ ticket, isOver }, job, signal) {
  var _stack = [];
  try {
    if (isOver ?? await isTicketOver(ticket, job)) return reportSkipped(ticketExpired, job);
    const replaced = __using(_stack, watchForReplacement(ticket, job));
    const result = await workOnTicket(ticket, job, job.log, AbortSignal.any([signal, replaced.signal]));
    if (replaced.signal.aborted) return reportSkipped(ticketExpired, job);
    setOutput("outcome", outcomeOf(result));
    job.log.step(`${headline(result)}. The publish stage takes it from here.`);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    __callDispose(_stack, _error, _hasError);
  }
}
async function workWithProgress(given, job, signal) {
  var _stack = [];
  try {
    const { ticket } = given;
    const log = __using(_stack, liveProgress(given, job), true);
    const replaced = __using(_stack, watchForReplacement(ticket, job));
    await workOnTicket(ticket, job, log, AbortSignal.any([signal, replaced.signal]));
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
async function stagingFor(ticket, job) {
  if (!typeOf(ticket).writesFiles) return void 0;
  const author = job.app ?? { repository: job.repository, token: job.inputs.githubToken };
  return prefetchStaging([ticket.commits.start, ticket.commits.config], job, author).catch(() => void 0);
}
async function publishStage(ticket, job, staging) {
  const { githubToken: token, handoff } = job.inputs;
  const published = await publish({ ...job, ticket, handoff, token, staging });
  await (published ? reportPublished(published, ticket, job) : reportSkipped(ticketExpired, job));
  if (!published?.statusError) saveState("published", "true");
  if (ticket.parent !== void 0 && ticket.thread?.account === actionsBot) {
    await advanceParentBatch(ticket.parent, job);
  }
}
export {
  main,
  post
};
