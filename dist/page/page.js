var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e3) {
    throw mod = 0, e3;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key2 of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key2) && key2 !== except)
        __defProp(to, key2, { get: () => from[key2], enumerable: !(desc = __getOwnPropDesc(from, key2)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/@profoundlogic/hogan/lib/compiler.js
var require_compiler = __commonJS({
  "node_modules/@profoundlogic/hogan/lib/compiler.js"(exports) {
    (function(Hogan4) {
      var rIsWhitespace = /\S/, rQuot = /\"/g, rNewline = /\n/g, rCr = /\r/g, rSlash = /\\/g, rLineSep = /\u2028/, rParagraphSep = /\u2029/;
      Hogan4.tags = {
        "#": 1,
        "^": 2,
        "<": 3,
        "$": 4,
        "/": 5,
        "!": 6,
        ">": 7,
        "=": 8,
        "_v": 9,
        "{": 10,
        "&": 11,
        "_t": 12
      };
      Hogan4.scan = function scan(text3, delimiters) {
        var len = text3.length, IN_TEXT = 0, IN_TAG_TYPE = 1, IN_TAG = 2, state = IN_TEXT, tagType = null, tag = null, buf = "", tokens = [], seenTag = false, i3 = 0, lineStart = 0, otag = "{{", ctag = "}}";
        function addBuf() {
          if (buf.length > 0) {
            tokens.push({ tag: "_t", text: new String(buf) });
            buf = "";
          }
        }
        function lineIsWhitespace() {
          var isAllWhitespace = true;
          for (var j4 = lineStart; j4 < tokens.length; j4++) {
            isAllWhitespace = Hogan4.tags[tokens[j4].tag] < Hogan4.tags["_v"] || tokens[j4].tag == "_t" && tokens[j4].text.match(rIsWhitespace) === null;
            if (!isAllWhitespace) {
              return false;
            }
          }
          return isAllWhitespace;
        }
        function filterLine(haveSeenTag, noNewLine) {
          addBuf();
          if (haveSeenTag && lineIsWhitespace()) {
            for (var j4 = lineStart, next; j4 < tokens.length; j4++) {
              if (tokens[j4].text) {
                if ((next = tokens[j4 + 1]) && next.tag == ">") {
                  next.indent = tokens[j4].text.toString();
                }
                tokens.splice(j4, 1);
              }
            }
          } else if (!noNewLine) {
            tokens.push({ tag: "\n" });
          }
          seenTag = false;
          lineStart = tokens.length;
        }
        function changeDelimiters(text4, index) {
          var close = "=" + ctag, closeIndex = text4.indexOf(close, index), delimiters2 = trim(
            text4.substring(text4.indexOf("=", index) + 1, closeIndex)
          ).split(" ");
          otag = delimiters2[0];
          ctag = delimiters2[delimiters2.length - 1];
          return closeIndex + close.length - 1;
        }
        if (delimiters) {
          delimiters = delimiters.split(" ");
          otag = delimiters[0];
          ctag = delimiters[1];
        }
        for (i3 = 0; i3 < len; i3++) {
          if (state == IN_TEXT) {
            if (tagChange(otag, text3, i3)) {
              --i3;
              addBuf();
              state = IN_TAG_TYPE;
            } else {
              if (text3.charAt(i3) == "\n") {
                filterLine(seenTag);
              } else {
                buf += text3.charAt(i3);
              }
            }
          } else if (state == IN_TAG_TYPE) {
            i3 += otag.length - 1;
            tag = Hogan4.tags[text3.charAt(i3 + 1)];
            tagType = tag ? text3.charAt(i3 + 1) : "_v";
            if (tagType == "=") {
              i3 = changeDelimiters(text3, i3);
              state = IN_TEXT;
            } else {
              if (tag) {
                i3++;
              }
              state = IN_TAG;
            }
            seenTag = i3;
          } else {
            if (tagChange(ctag, text3, i3)) {
              tokens.push({
                tag: tagType,
                n: trim(buf),
                otag,
                ctag,
                i: tagType == "/" ? seenTag - otag.length : i3 + ctag.length
              });
              buf = "";
              i3 += ctag.length - 1;
              state = IN_TEXT;
              if (tagType == "{") {
                if (ctag == "}}") {
                  i3++;
                } else {
                  cleanTripleStache(tokens[tokens.length - 1]);
                }
              }
            } else {
              buf += text3.charAt(i3);
            }
          }
        }
        filterLine(seenTag, true);
        return tokens;
      };
      function cleanTripleStache(token) {
        if (token.n.substr(token.n.length - 1) === "}") {
          token.n = token.n.substring(0, token.n.length - 1);
        }
      }
      function trim(s3) {
        if (s3.trim) {
          return s3.trim();
        }
        return s3.replace(/^\s*|\s*$/g, "");
      }
      function tagChange(tag, text3, index) {
        if (text3.charAt(index) != tag.charAt(0)) {
          return false;
        }
        for (var i3 = 1, l3 = tag.length; i3 < l3; i3++) {
          if (text3.charAt(index + i3) != tag.charAt(i3)) {
            return false;
          }
        }
        return true;
      }
      var allowedInSuper = { "_t": true, "\n": true, "$": true, "/": true };
      function buildTree(tokens, kind, stack, customTags) {
        var instructions = [], opener = null, tail = null, token = null;
        tail = stack[stack.length - 1];
        while (tokens.length > 0) {
          token = tokens.shift();
          if (tail && tail.tag == "<" && !(token.tag in allowedInSuper)) {
            throw new Error("Illegal content in < super tag.");
          }
          if (Hogan4.tags[token.tag] <= Hogan4.tags["$"] || isOpener(token, customTags)) {
            stack.push(token);
            token.nodes = buildTree(tokens, token.tag, stack, customTags);
          } else if (token.tag == "/") {
            if (stack.length === 0) {
              throw new Error("Closing tag without opener: /" + token.n);
            }
            opener = stack.pop();
            if (token.n != opener.n && !isCloser(token.n, opener.n, customTags)) {
              throw new Error("Nesting error: " + opener.n + " vs. " + token.n);
            }
            opener.end = token.i;
            return instructions;
          } else if (token.tag == "\n") {
            token.last = tokens.length == 0 || tokens[0].tag == "\n";
          }
          instructions.push(token);
        }
        if (stack.length > 0) {
          throw new Error("missing closing tag: " + stack.pop().n);
        }
        return instructions;
      }
      function isOpener(token, tags) {
        for (var i3 = 0, l3 = tags.length; i3 < l3; i3++) {
          if (tags[i3].o == token.n) {
            token.tag = "#";
            return true;
          }
        }
      }
      function isCloser(close, open, tags) {
        for (var i3 = 0, l3 = tags.length; i3 < l3; i3++) {
          if (tags[i3].c == close && tags[i3].o == open) {
            return true;
          }
        }
      }
      function stringifySubstitutions(obj) {
        var items = [];
        for (var key2 in obj) {
          items.push('"' + esc(key2) + '": function(c,p,t,i) {' + obj[key2] + "}");
        }
        return "{ " + items.join(",") + " }";
      }
      function stringifyPartials(codeObj) {
        var partials = [];
        for (var key2 in codeObj.partials) {
          partials.push('"' + esc(key2) + '":{name:"' + esc(codeObj.partials[key2].name) + '", ' + stringifyPartials(codeObj.partials[key2]) + "}");
        }
        return "partials: {" + partials.join(",") + "}, subs: " + stringifySubstitutions(codeObj.subs);
      }
      Hogan4.stringify = function(codeObj, text3, options2) {
        return "{code: function (c,p,i) { " + Hogan4.wrapMain(codeObj.code) + " }," + stringifyPartials(codeObj) + "}";
      };
      var serialNo = 0;
      Hogan4.generate = function(tree, text3, options2) {
        serialNo = 0;
        var context = { code: "", subs: {}, partials: {} };
        Hogan4.walk(tree, context);
        if (options2.asString) {
          return this.stringify(context, text3, options2);
        }
        return this.makeTemplate(context, text3, options2);
      };
      Hogan4.wrapMain = function(code2) {
        return 'var t=this;t.b(i=i||"");' + code2 + "return t.fl();";
      };
      Hogan4.template = Hogan4.Template;
      Hogan4.makeTemplate = function(codeObj, text3, options2) {
        var template = this.makePartials(codeObj);
        template.code = new Function("c", "p", "i", this.wrapMain(codeObj.code));
        return new this.template(template, text3, this, options2);
      };
      Hogan4.makePartials = function(codeObj) {
        var key2, template = { subs: {}, partials: codeObj.partials, name: codeObj.name };
        for (key2 in template.partials) {
          template.partials[key2] = this.makePartials(template.partials[key2]);
        }
        for (key2 in codeObj.subs) {
          template.subs[key2] = new Function("c", "p", "t", "i", codeObj.subs[key2]);
        }
        return template;
      };
      function esc(s3) {
        return s3.replace(rSlash, "\\\\").replace(rQuot, '\\"').replace(rNewline, "\\n").replace(rCr, "\\r").replace(rLineSep, "\\u2028").replace(rParagraphSep, "\\u2029");
      }
      function chooseMethod(s3) {
        return ~s3.indexOf(".") ? "d" : "f";
      }
      function createPartial(node, context) {
        var prefix = "<" + (context.prefix || "");
        var sym = prefix + node.n + serialNo++;
        context.partials[sym] = { name: node.n, partials: {} };
        context.code += 't.b(t.rp("' + esc(sym) + '",c,p,"' + (node.indent || "") + '"));';
        return sym;
      }
      Hogan4.codegen = {
        "#": function(node, context) {
          context.code += "if(t.s(t." + chooseMethod(node.n) + '("' + esc(node.n) + '",c,p,1),c,p,0,' + node.i + "," + node.end + ',"' + node.otag + " " + node.ctag + '")){t.rs(c,p,function(c,p,t){';
          Hogan4.walk(node.nodes, context);
          context.code += "});c.pop();}";
        },
        "^": function(node, context) {
          context.code += "if(!t.s(t." + chooseMethod(node.n) + '("' + esc(node.n) + '",c,p,1),c,p,1,0,0,"")){';
          Hogan4.walk(node.nodes, context);
          context.code += "};";
        },
        ">": createPartial,
        "<": function(node, context) {
          var ctx = { partials: {}, code: "", subs: {}, inPartial: true };
          Hogan4.walk(node.nodes, ctx);
          var template = context.partials[createPartial(node, context)];
          template.subs = ctx.subs;
          template.partials = ctx.partials;
        },
        "$": function(node, context) {
          var ctx = { subs: {}, code: "", partials: context.partials, prefix: node.n };
          Hogan4.walk(node.nodes, ctx);
          context.subs[node.n] = ctx.code;
          if (!context.inPartial) {
            context.code += 't.sub("' + esc(node.n) + '",c,p,i);';
          }
        },
        "\n": function(node, context) {
          context.code += write('"\\n"' + (node.last ? "" : " + i"));
        },
        "_v": function(node, context) {
          context.code += "t.b(t.v(t." + chooseMethod(node.n) + '("' + esc(node.n) + '",c,p,0)));';
        },
        "_t": function(node, context) {
          context.code += write('"' + esc(node.text) + '"');
        },
        "{": tripleStache,
        "&": tripleStache
      };
      function tripleStache(node, context) {
        context.code += "t.b(t.t(t." + chooseMethod(node.n) + '("' + esc(node.n) + '",c,p,0)));';
      }
      function write(s3) {
        return "t.b(" + s3 + ");";
      }
      Hogan4.walk = function(nodelist, context) {
        var func;
        for (var i3 = 0, l3 = nodelist.length; i3 < l3; i3++) {
          func = Hogan4.codegen[nodelist[i3].tag];
          func && func(nodelist[i3], context);
        }
        return context;
      };
      Hogan4.parse = function(tokens, text3, options2) {
        options2 = options2 || {};
        return buildTree(tokens, "", [], options2.sectionTags || []);
      };
      Hogan4.cache = {};
      Hogan4.cacheKey = function(text3, options2) {
        return [text3, !!options2.asString, !!options2.disableLambda, options2.delimiters, !!options2.modelGet].join("||");
      };
      Hogan4.compile = function(text3, options2) {
        options2 = options2 || {};
        var key2 = Hogan4.cacheKey(text3, options2);
        var template = this.cache[key2];
        if (template) {
          var partials = template.partials;
          for (var name in partials) {
            delete partials[name].instance;
          }
          return template;
        }
        template = this.generate(this.parse(this.scan(text3, options2.delimiters), text3, options2), text3, options2);
        return this.cache[key2] = template;
      };
    })(typeof exports !== "undefined" ? exports : Hogan);
  }
});

// node_modules/@profoundlogic/hogan/lib/template.js
var require_template = __commonJS({
  "node_modules/@profoundlogic/hogan/lib/template.js"(exports) {
    var Hogan4 = {};
    (function(Hogan5) {
      Hogan5.Template = function(codeObj, text3, compiler, options2) {
        codeObj = codeObj || {};
        this.r = codeObj.code || this.r;
        this.c = compiler;
        this.options = options2 || {};
        this.text = text3 || "";
        this.partials = codeObj.partials || {};
        this.subs = codeObj.subs || {};
        this.buf = "";
      };
      Hogan5.Template.prototype = {
        // render: replaced by generated code.
        r: function(context, partials, indent) {
          return "";
        },
        // variable escaping
        v: hoganEscape,
        // triple stache
        t: coerceToString,
        render: function render(context, partials, indent) {
          return this.ri([context], partials || {}, indent);
        },
        // render internal -- a hook for overrides that catches partials too
        ri: function(context, partials, indent) {
          return this.r(context, partials, indent);
        },
        // ensurePartial
        ep: function(symbol, partials) {
          var partial = this.partials[symbol];
          var template = partials[partial.name];
          if (partial.instance && partial.base == template) {
            return partial.instance;
          }
          if (typeof template == "string") {
            if (!this.c) {
              throw new Error("No compiler available.");
            }
            template = this.c.compile(template, this.options);
          }
          if (!template) {
            return null;
          }
          this.partials[symbol].base = template;
          if (partial.subs) {
            if (!partials.stackText) partials.stackText = {};
            for (key in partial.subs) {
              if (!partials.stackText[key]) {
                partials.stackText[key] = this.activeSub !== void 0 && partials.stackText[this.activeSub] ? partials.stackText[this.activeSub] : this.text;
              }
            }
            template = createSpecializedPartial(
              template,
              partial.subs,
              partial.partials,
              this.stackSubs,
              this.stackPartials,
              partials.stackText
            );
          }
          this.partials[symbol].instance = template;
          return template;
        },
        // tries to find a partial in the current scope and render it
        rp: function(symbol, context, partials, indent) {
          var partial = this.ep(symbol, partials);
          if (!partial) {
            return "";
          }
          return partial.ri(context, partials, indent);
        },
        // render a section
        rs: function(context, partials, section) {
          var tail = context[context.length - 1];
          if (!isArray(tail)) {
            section(context, partials, this);
            return;
          }
          for (var i3 = 0; i3 < tail.length; i3++) {
            context.push(tail[i3]);
            section(context, partials, this);
            context.pop();
          }
        },
        // maybe start a section
        s: function(val, ctx, partials, inverted, start, end, tags) {
          var pass;
          if (isArray(val) && val.length === 0) {
            return false;
          }
          if (typeof val == "function") {
            val = this.ms(val, ctx, partials, inverted, start, end, tags);
          }
          pass = !!val;
          if (!inverted && pass && ctx) {
            ctx.push(typeof val == "object" ? val : ctx[ctx.length - 1]);
          }
          return pass;
        },
        // find values with dotted names
        d: function(key2, ctx, partials, returnFound) {
          var found, names = key2.split("."), val = this.f(names[0], ctx, partials, returnFound), doModelGet = this.options.modelGet, cx = null;
          if (key2 === "." && isArray(ctx[ctx.length - 2])) {
            val = ctx[ctx.length - 1];
          } else {
            for (var i3 = 1; i3 < names.length; i3++) {
              found = findInScope2(names[i3], val, doModelGet);
              if (found !== void 0) {
                cx = val;
                val = found;
              } else {
                val = "";
              }
            }
          }
          if (returnFound && !val) {
            return false;
          }
          if (!returnFound && typeof val == "function") {
            ctx.push(cx);
            val = this.mv(val, ctx, partials);
            ctx.pop();
          }
          return val;
        },
        // find values with normal names
        f: function(key2, ctx, partials, returnFound) {
          var val = false, v3 = null, found = false, doModelGet = this.options.modelGet;
          for (var i3 = ctx.length - 1; i3 >= 0; i3--) {
            v3 = ctx[i3];
            val = findInScope2(key2, v3, doModelGet);
            if (val !== void 0) {
              found = true;
              break;
            }
          }
          if (!found) {
            return returnFound ? false : "";
          }
          if (!returnFound && typeof val == "function") {
            val = this.mv(val, ctx, partials);
          }
          return val;
        },
        // higher order templates
        ls: function(func, cx, ctx, partials, text3, tags) {
          var oldTags = this.options.delimiters;
          this.options.delimiters = tags;
          this.b(this.ct(coerceToString(func.call(cx, text3, ctx)), cx, partials));
          this.options.delimiters = oldTags;
          return false;
        },
        // compile text
        ct: function(text3, cx, partials) {
          if (this.options.disableLambda) {
            throw new Error("Lambda features disabled.");
          }
          return this.c.compile(text3, this.options).render(cx, partials);
        },
        // template result buffering
        b: function(s3) {
          this.buf += s3;
        },
        fl: function() {
          var r3 = this.buf;
          this.buf = "";
          return r3;
        },
        // method replace section
        ms: function(func, ctx, partials, inverted, start, end, tags) {
          var textSource, cx = ctx[ctx.length - 1], result = func.call(cx);
          if (typeof result == "function") {
            if (inverted) {
              return true;
            } else {
              textSource = this.activeSub && this.subsText && this.subsText[this.activeSub] ? this.subsText[this.activeSub] : this.text;
              return this.ls(result, cx, ctx, partials, textSource.substring(start, end), tags);
            }
          }
          return result;
        },
        // method replace variable
        mv: function(func, ctx, partials) {
          var cx = ctx[ctx.length - 1];
          var result = func.call(cx);
          if (typeof result == "function") {
            return this.ct(coerceToString(result.call(cx)), cx, partials);
          }
          return result;
        },
        sub: function(name, context, partials, indent) {
          var f4 = this.subs[name];
          if (f4) {
            this.activeSub = name;
            f4(context, partials, this, indent);
            this.activeSub = false;
          }
        }
      };
      function findInScope2(key2, scope, doModelGet) {
        var val;
        if (scope && typeof scope == "object") {
          if (scope[key2] !== void 0) {
            val = scope[key2];
          } else if (doModelGet && scope.get && typeof scope.get == "function") {
            val = scope.get(key2);
          }
        }
        return val;
      }
      function createSpecializedPartial(instance, subs, partials, stackSubs, stackPartials, stackText) {
        function PartialTemplate() {
        }
        ;
        PartialTemplate.prototype = instance;
        function Substitutions() {
        }
        ;
        Substitutions.prototype = instance.subs;
        var key2;
        var partial = new PartialTemplate();
        partial.subs = new Substitutions();
        partial.subsText = {};
        partial.buf = "";
        stackSubs = stackSubs || {};
        partial.stackSubs = stackSubs;
        partial.subsText = stackText;
        for (key2 in subs) {
          if (!stackSubs[key2]) stackSubs[key2] = subs[key2];
        }
        for (key2 in stackSubs) {
          partial.subs[key2] = stackSubs[key2];
        }
        stackPartials = stackPartials || {};
        partial.stackPartials = stackPartials;
        for (key2 in partials) {
          if (!stackPartials[key2]) stackPartials[key2] = partials[key2];
        }
        for (key2 in stackPartials) {
          partial.partials[key2] = stackPartials[key2];
        }
        return partial;
      }
      var rAmp = /&/g, rLt = /</g, rGt = />/g, rApos = /\'/g, rQuot = /\"/g, hChars = /[&<>\"\']/;
      function coerceToString(val) {
        return String(val === null || val === void 0 ? "" : val);
      }
      function hoganEscape(str) {
        str = coerceToString(str);
        return hChars.test(str) ? str.replace(rAmp, "&amp;").replace(rLt, "&lt;").replace(rGt, "&gt;").replace(rApos, "&#39;").replace(rQuot, "&quot;") : str;
      }
      var isArray = Array.isArray || function(a6) {
        return Object.prototype.toString.call(a6) === "[object Array]";
      };
    })(typeof exports !== "undefined" ? exports : Hogan4);
  }
});

// node_modules/@profoundlogic/hogan/lib/hogan.js
var require_hogan = __commonJS({
  "node_modules/@profoundlogic/hogan/lib/hogan.js"(exports, module) {
    var Hogan4 = require_compiler();
    Hogan4.Template = require_template().Template;
    Hogan4.template = Hogan4.Template;
    module.exports = Hogan4;
  }
});

// node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n2) {
  n2 && n2.parentNode && n2.remove();
}
function m(r3, i3, f4, u3, o4) {
  var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t, __i: -1, __u: 0 };
  return !o4 && n.vnode && n.vnode(e3), e3;
}
function $(n2) {
  return n2.children;
}
function x(n2, t3) {
  this.props = n2, this.context = t3, this.__g = 0;
}
function S(n2, t3) {
  if (null != t3) {
    for (var r3; t3 < n2.__k.length; t3++) if ((r3 = n2.__k[t3]) && r3.__e) return r3.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S(n2.__, n2.__i + 1);
}
function C(t3) {
  (8 & t3.__g || (t3.__g |= 8, i.push(t3), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t3, r3, e3, l3, c3, a6, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t3 = i.shift(), p3 = i.length, t3 && 8 & t3.__g && (c3 = t3.__P) && (l3 = (r3 = t3.__v).__e, a6 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t3.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a6, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a6, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
      return n2 && (e3.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t3, r3, i3, f4, u3, o4, e3, l3, c3, a6) {
  var s3, h3, v3, d3, _4, g4, k2, b2 = i3.__k || y;
  for (w(t3) || (t3 = [t3]), l3 = H(r3, t3, b2, l3, g4 = t3.length), s3 = 0; s3 < g4; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b2[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a6), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a6.push(v3.ref, v3.__c || d3, v3)), _4 = _4 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
  return r3.__e = _4, l3;
}
function H(n2, t3, r3, i3, f4) {
  var u3, o4, e3, l3, c3, a6, s3, p3, y3, v3 = r3.length, d3 = v3, _4 = 0, g4 = 0, k2 = n2.__k = Array(f4);
  for (u3 = 0; u3 < f4; u3++) null != (o4 = t3[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _4, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _4-- : c3 == l3 + 1 ? _4++ : c3 != l3 && (c3 > l3 ? _4-- : _4++, g4 = 1)) : (~c3 || (f4 > v3 ? _4-- : f4 < v3 && _4++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
  if (g4) {
    for (a6 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
      for (_4 = 0, p3 = a6.length; _4 < p3; ) a6[y3 = _4 + p3 >> 1] < o4.__i ? _4 = y3 + 1 : p3 = y3;
      a6[_4] = o4.__i, s3[u3] = _4 + 1;
    }
    for (_4 = a6.length; u3--; ) s3[u3] && (s3[u3] == _4 ? _4-- : k2[u3].__u |= 4);
  }
  if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
  return i3;
}
function I(n2, t3, r3, i3) {
  var f4, u3, o4, e3, l3;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t3;
    if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t3 = I(o4, t3, r3, false));
    return t3;
  }
  for (t3 && !t3.parentNode && (t3 = S(n2)) && !t3.parentNode && (t3 = null), e3 = n2.__e, l3 = t3; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
  for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t3) : r3.insertBefore(e3, t3 || null)), t3 = e3; (t3 = t3 && t3.nextSibling) && 8 == t3.nodeType && !t3.data.startsWith("$s"); ) ;
  return t3;
}
function A(n2, t3, r3, i3) {
  var f4, u3 = n2.key, o4 = n2.type, e3 = t3[r3], l3 = e3 && !(2 & e3.__u);
  if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
  if (i3 > (l3 ? 1 : 0)) {
    for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    for (f4 = r3 + 1; f4 < t3.length; f4++) if ((e3 = t3[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
  }
  return -1;
}
function O(n2, t3, r3) {
  null == r3 && (r3 = ""), "-" == t3[0] ? n2.setProperty(t3, r3) : n2[t3] = r3;
}
function P(n2, t3, r3, i3, f4) {
  var u3, o4;
  if ("style" == t3) if ("string" == typeof r3) n2.style.cssText = r3;
  else {
    if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t3 in i3) r3 && t3 in r3 || O(n2.style, t3);
    if (r3) for (t3 in r3) i3 && r3[t3] === i3[t3] || O(n2.style, t3, r3[t3]);
  }
  else if ("o" == t3[0] && "n" == t3[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t3] = r3, r3 && "function" == typeof i3 || (o4 = a[t3] || (a[t3] = T(t3)), (n2.__a || (n2.__a = {}))[t3] = c, u3 = t3 != (t3 = t3.replace(l, "$1")), (t3 = t3.slice(2))[0] < "a" && (t3 = t3.toLowerCase()), r3 ? n2.addEventListener(t3, o4, u3) : n2.removeEventListener(t3, o4, u3));
  else {
    if ("http://www.w3.org/2000/svg" == f4) t3 = t3.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t3 && "height" != t3 && "href" != t3 && "list" != t3 && "form" != t3 && "tabIndex" != t3 && "download" != t3 && "rowSpan" != t3 && "colSpan" != t3 && "role" != t3 && "popover" != t3 && t3 in n2) try {
      return void (n2[t3] = null == r3 ? "" : r3);
    } catch (n3) {
    }
    if ("function" == typeof r3) return;
    null == r3 || false === r3 && "-" != t3[4] ? n2.removeAttribute(t3) : n2.setAttribute(t3, "popover" == t3 && 1 == r3 ? "" : r3);
  }
}
function T(t3) {
  return function(r3) {
    var i3 = this.__e;
    if (i3) {
      if (i3 = i3[t3], null == r3[e]) r3[e] = c++;
      else if (r3[e] < this.__a[t3]) return;
      return i3(n.event ? n.event(r3) : r3);
    }
  };
}
function N(t3, r3, i3, f4, u3, o4, e3, l3, c3, a6) {
  var s3, p3, v3, w2, d3, k2, b2, m3, M, C3, j4, H3, I3, q, A3, O4, P4, T3, N2 = r3.type;
  if (r3.constructor !== h) return null;
  128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
  n: if ("function" == typeof N2) {
    v3 = e3.length;
    try {
      if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j4 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j4) : (r3.__c = w2 = new x(m3, j4), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
        if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j4), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j4)) {
          r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
            n2 && (n2.__ = r3);
          }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
          break n;
        }
        w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j4), M && w2.componentDidUpdate && w2.__h.push(function() {
          w2.componentDidUpdate(d3, k2, b2);
        });
      } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
      w2.context = j4, w2.props = m3, w2.__P = t3, w2.__g &= -5, H3 = n.__r, I3 = M ? 1 : 25;
      do {
        w2.__g &= -9, H3 && H3(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
      } while (8 & w2.__g && --I3);
      M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b2 = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t3 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t3 && (i3.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t3, q, r3, i3, f4, u3, o4, e3, l3, c3, a6), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
    } catch (t4) {
      if (e3.length = v3, r3.__v = null, c3 || o4) if (t4 && t4.then) {
        if (r3.__u |= 128 | c3, o4) {
          for (~(P4 = o4.indexOf(l3 || void 0)) || (P4 = o4.length); (T3 = o4[P4 - 1]) && 8 == T3.nodeType; ) P4--;
          for (; P4 < o4.length; P4++) if (T3 = o4[P4]) if (o4[P4] = null, A3) {
            if (T3 == O4) break;
          } else {
            if (8 != T3.nodeType) break;
            T3.data.startsWith("$s") && (O4 = V(A3 = T3));
          }
        }
        if (!A3) {
          for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
          A3 = l3;
        }
        (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
      } else o4 && o4.some(g);
      else r3.__e = i3.__e;
      r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
        n2 && (n2.__ = r3);
      }), t4 && t4.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t4, r3, i3);
    }
  } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a6, t3);
  return (s3 = n.diffed) && s3(r3), l3;
}
function V(n2, t3) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r3++;
      else if (n2.data.startsWith("/$s") && !--r3) return n2;
    }
    t3 && t3.push(n2);
  }
}
function z(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
}
function B(t3, r3, i3) {
  for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
  n.__c && n.__c(r3, t3), t3.some(function(r4) {
    try {
      t3 = r4.__h, r4.__h = [], t3.some(function(n2) {
        n2.call(r4);
      });
    } catch (t4) {
      n.__e(t4, r4.__v);
    }
  });
}
function D(t3, r3, i3, f4, u3, o4, e3, l3, c3, a6) {
  var s3, h3, y3, w2, _4, k2, b2, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
  if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
    for (s3 = 0; s3 < o4.length; s3++) if ((_4 = o4[s3]) && (x3 ? _4.localName == x3 : 3 == _4.nodeType)) {
      t3 = _4, o4[s3] = null;
      break;
    }
  }
  if (!t3) {
    if (m3 = a6.ownerDocument || document, !x3) return m3.createTextNode($2);
    t3 = m3.createElementNS(u3, x3, $2.is ? $2 : a6), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
  }
  if (x3) {
    if (a6 = "template" == x3 && t3.content || t3, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a6.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t3.attributes.length; s3++) M[(_4 = t3.attributes[s3]).name] = _4.value;
    for (s3 in M) _4 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _4 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t3, s3, null, _4, u3);
    for (s3 in $2) _4 = $2[s3], "children" == s3 ? w2 = _4 : "dangerouslySetInnerHTML" == s3 ? h3 = _4 : "value" == s3 ? k2 = _4 : "checked" == s3 ? b2 = _4 : l3 && "function" != typeof _4 || M[s3] === _4 || P(t3, s3, _4, M[s3], u3);
    h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t3.innerHTML) || (t3.innerHTML = h3.__html), r3.__k = []) : (y3 && (t3.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a6, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t3.removeAttribute(s3) : null == k2 || k2 === t3[s3] && ("progress" != x3 || k2) || P(t3, s3, k2, M[s3], u3), s3 = "checked", null != b2 && b2 != t3[s3] && P(t3, s3, b2, M[s3], u3));
  } else M === $2 || l3 && t3.data == $2 || (t3.data = $2);
  return t3;
}
function E(t3, r3, i3, f4) {
  try {
    "function" == typeof t3 ? r3 ? r3.__x = t3(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t3(null)) : t3.current = r3;
  } catch (t4) {
    n.__e(t4, i3);
  }
}
function F(t3, r3, i3) {
  var f4, u3, o4, e3;
  if (n.unmount && n.unmount(t3), !(f4 = t3.ref) || f4.current && f4.current != t3.__e || E(f4, null, r3, t3), f4 = t3.__c) {
    if (f4.componentWillUnmount) try {
      f4.componentWillUnmount();
    } catch (t4) {
      n.__e(t4, r3);
    }
    f4.__P = f4.__n = null;
  }
  if (f4 = t3.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t3.type || i3 && !t3.props.__P);
  i3 || ((f4 = t3.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t3.__e && o4.some(g), g(u3), g(f4)), g(t3.__e)), t3.__e = t3.__c = t3.__ = null;
}
function G(n2, t3, r3) {
  return this.constructor(n2, r3);
}
function J(t3, r3) {
  var i3, f4, u3, o4;
  n.__ && n.__(t3, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t3 && 32 & t3.__u) ? null : r3.__k, r3.__k = m($, { children: [t3] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
}
function Q(n2) {
  function t3(n3) {
    var r3, i3;
    return this.getChildContext || (r3 = /* @__PURE__ */ new Set(), (i3 = {})[t3.__c] = this, this.getChildContext = function() {
      return i3;
    }, this.shouldComponentUpdate = function(n4) {
      this.props.value != n4.value && r3.forEach(function(n5) {
        n5.__g |= 4, C(n5);
      });
    }, this.sub = function(n4) {
      r3.add(n4);
      var t4 = n4.componentWillUnmount;
      n4.componentWillUnmount = function() {
        r3.delete(n4), t4 && t4.call(n4);
      };
    }), n3.children;
  }
  return t3.__c = "__cC" + s++, t3.__ = n2, t3.Provider = (t3.Consumer = function(n3, t4) {
    return n3.children(t4);
  }).contextType = t3, t3;
}
n = { __e: function(n2, t3, r3, i3) {
  for (var f4, o4, e3; t3 = t3.__; ) if ((f4 = t3.__c) && (t3 = f4.__v) && !(1 & f4.__g)) {
    f4.__g |= 4;
    try {
      if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
    } catch (t4) {
      n2 = t4;
    }
  }
  throw u = 0, n2;
} }, t = 0, r = function(n2) {
  return null != n2 && n2.constructor === h;
}, x.prototype.setState = function(n2, t3) {
  var r3 = this.__s;
  r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t3 && this.__k.push(t3), C(this)));
}, x.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n2, t3) {
  return n2.__v.__b - t3.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// src/hosts/dashboard/page/keep-focus.ts
function keepFocus(root2) {
  let last;
  root2.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const taskId = target.closest("[data-task]")?.dataset.task;
    last = { element: target, taskId, section: target.closest("section") };
  });
  document.addEventListener("pointerdown", () => last = void 0);
  new MutationObserver(() => {
    const { activeElement, body } = document;
    if (!last || activeElement !== body && activeElement !== last.section) return;
    const place = last;
    const { element, taskId, section } = place;
    const sameTask = taskId ? root2.querySelector(`[data-task="${CSS.escape(taskId)}"] a`) : null;
    const next = [element, sameTask, section, root2.querySelector("main")].find((each) => each?.isConnected);
    next?.focus({ preventScroll: true });
    if (next === section) last = place;
  }).observe(root2, { childList: true, subtree: true });
}

// node_modules/preact/hooks/dist/hooks.mjs
var t2;
var r2;
var u2;
var o2 = Object.is;
var i2 = 0;
var f2 = [];
var c2 = [];
var e2 = n;
var a2 = e2.__r;
var v2 = e2.diffed;
var l2 = e2.__c;
var h2 = e2.unmount;
function m2(n2) {
  var u3 = t2++;
  e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
  var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o4.__[u3] || (o4.__[u3] = {});
}
function s2(n2) {
  return i2 = 1, p2(D2, n2);
}
function p2(n2, t3, u3) {
  var i3, f4 = m2(2);
  return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t3) : D2(void 0, t3), function(n3) {
    var t4 = (f4.__N || f4.__)[0], r3 = f4.t(t4, n3);
    o2(t4, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
  }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t4, r3) {
    var u4 = this.__H;
    if (!u4) return true;
    var f5 = false, c3 = this.props != n3;
    if (u4.__.some(function(n4) {
      n4.__N && (f5 = true, o2(n4.__[0], n4.__N[0]) || (c3 = true));
    }), i3) {
      var e3 = i3.call(this, n3, t4, r3);
      return f5 ? e3 || c3 : e3;
    }
    return !f5 || c3;
  }))), f4.__;
}
function y2(n2, t3) {
  var u3 = m2(3);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = true, u3.__ = n2, u3.u = t3, r2.__H.__h.push(u3));
}
function d2(n2, t3) {
  var u3 = m2(4);
  !e2.__s && C2(u3.__H, t3) && (u3.__P = false, u3.__ = n2, u3.u = t3, r2.__h.push(u3));
}
function _2(n2) {
  return i2 = 5, A2(function() {
    return { current: n2 };
  }, []);
}
function A2(n2, t3) {
  var r3 = m2(7);
  return C2(r3.__H, t3) && (r3.__ = n2(), r3.__H = t3), r3.__;
}
function T2(n2) {
  var t3 = r2.context[n2.__c], u3 = m2(9);
  return u3.c = n2, t3 ? (null == u3.__ && (u3.__ = true, t3.sub(r2)), t3.props.value) : n2.__;
}
function b(n2) {
  var t3 = m2(10), u3 = s2();
  return t3.__ = n2, r2.componentDidCatch || (r2.componentDidCatch = function(n3, r3) {
    t3.__ && t3.__(n3, r3), u3[1](n3);
  }), [u3[0], function() {
    return u3[1]();
  }];
}
function j2() {
  for (var n2 = m2(11), t3 = r2.__v; !n2.__; ) {
    var u3 = t3.__c || t3, o4 = u3.__m || !t3.__ && (u3.__m = ["P0", 0]);
    o4 && (n2.__ = o4[0] + "-" + o4[1]++), t3 = t3.__;
  }
  return n2.__;
}
function x2(n2) {
  for (var t3, r3 = [], u3 = function() {
    try {
      z2(t3);
    } catch (u4) {
      n2 ? e2.__e(u4, { __: (t3 = t3.__P) && t3.__v }) : (t3.__c = function() {
        throw u4;
      }, r3.push(t3));
    }
  }; t3 = c2.shift(); ) u3();
  c2 = r3;
}
function O2() {
  var n2;
  do {
    for (x2(1); n2 = f2.shift(); ) {
      var t3 = n2.__H;
      if (n2.__P && t3) try {
        t3.__h.some(z2), t3.__h.some(B2), t3.__h = [];
      } catch (r3) {
        t3.__h = [], e2.__e(r3, n2.__v);
      }
    }
  } while (c2.length);
}
e2.__k = x2, e2.__r = function(n2) {
  a2 && a2(n2);
  var u3 = n2.__c, o4 = u3.__H;
  o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r2 = u3, t2 = 0;
}, e2.diffed = function(n2) {
  v2 && v2(n2);
  var t3 = n2.__c;
  t3 && t3.__H && (t3.__H.__h.length && k(f2.push(t3)), t3.__H.__.some(function(n3) {
    n3.u && (n3.__H = n3.u);
  })), r2 = null;
}, e2.__c = function(n2, t3) {
  t3.some(function(n3) {
    try {
      n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
        return !n4.__ || B2(n4);
      });
    } catch (t4) {
      n3.__h = [function() {
        throw t4;
      }];
    }
  }), l2 && l2(n2, t3);
}, e2.unmount = function(n2) {
  h2 && h2(n2);
  var t3, r3, u3 = n2.__c;
  u3 && u3.__H && (u3.__H.__.some(function(u4) {
    try {
      if (u4.__P && u4.__c) {
        if (void 0 === r3) {
          for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
          r3 = r3 && r3.__c;
        }
        u4.__P = r3, k(c2.push(u4));
      } else z2(u4);
    } catch (n3) {
      t3 = n3;
    }
  }), u3.__H = void 0, t3 && e2.__e(t3, u3.__v));
};
var P2 = "function" == typeof requestAnimationFrame;
function g2(n2) {
  var t3 = function() {
    clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
  }, r3 = setTimeout(t3, 35), u3 = P2 && requestAnimationFrame(t3);
}
function k(n2) {
  1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n2) {
  var t3 = n2.__c;
  "function" == typeof t3 && (n2.__c = void 0, t3());
}
function B2(n2) {
  n2.__c = n2.__();
}
function C2(n2, t3) {
  return !n2 || n2.length != t3.length || t3.some(function(t4, r3) {
    return !o2(t4, n2[r3]);
  });
}
function D2(n2, t3) {
  return "function" == typeof t3 ? t3(n2) : t3;
}

// src/hosts/dashboard/page/data/call-api.ts
function apiUrl(path) {
  return new URL(`api/${path}`, location.origin + location.pathname).href;
}
async function callApi(path, { method = "GET", timeoutMs = 6e4 } = {}) {
  const options2 = { method, headers: { "x-aid-page": "1" }, signal: AbortSignal.timeout(timeoutMs) };
  const response = await fetch(apiUrl(path), options2).catch((cause) => {
    throw new Error("aid's server does not answer.", { cause });
  });
  const answer2 = await response.json().catch(() => void 0);
  if (response.ok && answer2) return answer2;
  throw new Error(answer2?.error ?? `aid's server gave an answer that cannot be read, with status ${response.status}.`);
}
function failureText(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/hosts/dashboard/page/data/coalesce.ts
function coalesce(work, pauseMs = 0) {
  let isWanted = false;
  let isRunning = false;
  async function drain() {
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
    isRunning = false;
  }
  return () => {
    isWanted = true;
    if (!isRunning) void drain();
  };
}

// src/hosts/dashboard/page/data/connection.ts
var checkMs = 15e3;
var reconnectMs = 2e3;
var initial = { isListening: false, changes: 0, checks: 0 };
var ConnectionContext = Q(initial);
function isLive({ status, failure, isListening }) {
  return isListening && !failure && status !== void 0 && !status.problem && !status.reading;
}
function useServerConnection() {
  const [connection, setConnection] = s2(initial);
  y2(() => connect(setConnection), []);
  return connection;
}
function connect(update) {
  let events;
  let changes = 0;
  const readStatus = coalesce(async () => {
    const asked = { changes, isListening: events?.readyState === EventSource.OPEN };
    const answer2 = await callApi("status", { timeoutMs: checkMs }).then(
      (status) => ({ status, failure: void 0 }),
      (error) => ({ failure: failureText(error) })
    );
    const isListening = asked.isListening && events?.readyState === EventSource.OPEN;
    update((old) => ({ ...old, ...answer2, changes: asked.changes, isListening }));
  }, 500);
  function onChange() {
    changes++;
    readStatus();
  }
  function listen() {
    events?.close();
    update((old) => ({ ...old, isListening: false }));
    if (document.hidden) return;
    events = new EventSource(apiUrl("events"));
    events.addEventListener("open", onChange);
    events.addEventListener("change", onChange);
    events.addEventListener("error", () => {
      events?.close();
      setTimeout(listen, reconnectMs);
      update((old) => ({ ...old, isListening: false }));
      readStatus();
    });
  }
  listen();
  document.addEventListener("visibilitychange", listen);
  setInterval(() => {
    if (document.hidden) return;
    if (events?.readyState !== EventSource.OPEN) changes++;
    update((old) => ({ ...old, checks: old.checks + 1 }));
    readStatus();
  }, checkMs);
}

// src/hosts/dashboard/page/hash-address.ts
function useHashAddress() {
  const [address, setAddress] = s2(readAddress);
  y2(() => {
    function onChange() {
      setAddress(readAddress());
    }
    addEventListener("hashchange", onChange);
    onChange();
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return address;
}
function withQuery(path, query) {
  const search = new URLSearchParams(Object.entries(query).flatMap(([name, value]) => value ? [[name, value]] : []));
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}
function hrefOf(path, query = {}) {
  return withQuery(`#/${path}`, query);
}
function setFilter(name, value, { replaces = false } = {}) {
  const { path, query } = readAddress();
  const href = hrefOf(path, { ...query, [name]: value, cursor: void 0, page: void 0 });
  if (replaces) location.replace(href);
  else location.hash = href;
}
function readAddress() {
  const [path = "", ...search] = location.hash.replace(/^#\/?/, "").split("?");
  return { path, query: Object.fromEntries(new URLSearchParams(search.join("?"))) };
}

// src/markdown/format-values.ts
function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function grouped(count) {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}
function duration(seconds) {
  if (seconds < 9.95) return `${Math.max(0.1, seconds).toFixed(1)} s`;
  return seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

// src/hosts/dashboard/page/display-values.ts
var currency = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
var relativeTime = new Intl.RelativeTimeFormat("en");
var units = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60]
];
function money(usd) {
  return usd > 0 && usd < 5e-3 ? "under $0.01" : currency.format(usd);
}
function moneyAtLeast(usd, { unpricedTasks }) {
  if (usd === null) return "\u2013";
  if (unpricedTasks === 0) return money(usd);
  return usd < 5e-3 ? "unknown" : `\u2265\xA0${money(usd)}`;
}
function shareMerged({ merged, pullRequests }) {
  return pullRequests === 0 ? "\u2013" : `${Math.round(100 * merged / pullRequests)}%`;
}
function timeAgo(time) {
  const seconds = (Date.now() - Date.parse(time)) / 1e3;
  const [unit, length] = units.find(([, least]) => seconds >= least) ?? [];
  return unit ? relativeTime.format(-Math.floor(seconds / length), unit) : "under a minute ago";
}
function isTerminalTask({ repository }) {
  return repository === "terminal";
}
function shortIdOf({ id }) {
  return id.slice(id.lastIndexOf("/") + 1);
}
function referenceOf(task) {
  return isTerminalTask(task) ? `terminal ${shortIdOf(task)}` : `${task.repository}#${task.number}`;
}

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f3 = /* @__PURE__ */ Symbol.for("pv");
var o3 = 0;
function a3(t3, e3, n2, u3, a6, i3) {
  e3 || (e3 = {});
  var c3, l3, p3 = e3;
  if ("ref" in p3 && "function" != typeof t3) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
  var s3 = { type: t3, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f3, __v: --o3, __i: -1, __u: 0 };
  return (a6 || i3) && (s3.__source = a6, s3.__self = i3), n.vnode && n.vnode(s3), s3;
}

// src/hosts/dashboard/page/parts/connection-notice.tsx
function ConnectionLabel() {
  const [label, tone] = describe(T2(ConnectionContext));
  return /* @__PURE__ */ a3("p", { class: `connection ${tone}`, role: "status", children: label });
}
function describe(connection) {
  if (isLive(connection)) return ["Live", "busy"];
  if (connection.failure) return ["Offline", "bad"];
  if (connection.status?.problem) return ["Out of date", "unsure"];
  return [connection.status?.reading ? "Reading" : "Connecting", "plain"];
}
function ConnectionNotice() {
  const { status, failure } = T2(ConnectionContext);
  const problem = failure ?? status?.problem;
  const reading = failure ? void 0 : status?.reading;
  return /* @__PURE__ */ a3($, { children: [
    problem && /* @__PURE__ */ a3("p", { class: "notice unsure", children: [
      /* @__PURE__ */ a3("strong", { role: "alert", children: problem }),
      " ",
      status?.readAt ? `What you see was last known to be right ${timeAgo(status.readAt)}.` : "Not everything has been read yet, so tasks may be missing."
    ] }),
    reading && /* @__PURE__ */ a3("label", { class: "notice busy", children: [
      /* @__PURE__ */ a3("span", { children: [
        /* @__PURE__ */ a3("strong", { children: "Reading tasks from GitHub, newest first." }),
        " Repositories done: ",
        grouped(reading.done),
        " of",
        " ",
        grouped(reading.total),
        ". Lists and figures are incomplete until then.",
        reading.waitsForRateLimit && " aid is waiting for GitHub's rate limit, to leave requests for the tasks."
      ] }),
      /* @__PURE__ */ a3("progress", { value: reading.done, max: Math.max(1, reading.total) })
    ] })
  ] });
}

// src/hosts/dashboard/page/parts/view-title.tsx
function ViewTitle({ text: text3 }) {
  y2(() => {
    document.title = `${text3} \xB7 aid`;
  }, [text3]);
  return /* @__PURE__ */ a3("h1", { children: text3 });
}

// src/hosts/dashboard/page/data/use-api.ts
function useApi(path, revision) {
  const connection = T2(ConnectionContext);
  const live = isLive(connection);
  const [answer2, setAnswer] = s2({});
  const now = _2({ path, live });
  now.current = { path, live };
  const reload = A2(
    () => coalesce(async () => {
      const wasLive = now.current.live;
      try {
        const data = await callApi(path);
        if (now.current.path === path) setAnswer({ path, data, wasLive });
      } catch (error) {
        if (now.current.path !== path) return;
        setAnswer((old) => ({ path, data: old.path === path ? old.data : void 0, failure: failureText(error) }));
      }
    }),
    [path]
  );
  y2(reload, [reload, revision ?? `${connection.changes} ${live}`]);
  y2(() => {
    if (answer2.failure) reload();
  }, [connection.checks]);
  const isLoading = answer2.path !== path;
  const isCertain = live && !isLoading && answer2.wasLive === true;
  return { data: answer2.data, failure: isLoading ? void 0 : answer2.failure, isLoading, isCertain, reload };
}

// src/hosts/dashboard/page/parts/filter-fields.tsx
var typingPauseMs = 200;
var mostSuggestions = 50;
function SelectFilter({ label, name, query, options: options2 }) {
  const value = query[name] ?? "";
  const all = options2.some(([each]) => each === value) ? options2 : [...options2, [value]];
  return /* @__PURE__ */ a3("label", { class: "field", children: [
    /* @__PURE__ */ a3("span", { children: label }),
    /* @__PURE__ */ a3("select", { value, onChange: ({ currentTarget }) => setFilter(name, currentTarget.value), children: all.map(([each, text3 = each]) => /* @__PURE__ */ a3("option", { value: each, children: text3 }, each)) })
  ] });
}
function RepositoryFilter({ query }) {
  const repositories = T2(ConnectionContext).status?.repositories ?? [];
  if (repositories.length < 2 && !query.repository) return null;
  return /* @__PURE__ */ a3(TextFilter, { label: "Repository", name: "repository", placeholder: "All", query, choices: repositories });
}
function TextFilter(props) {
  const { label, name, query, placeholder, choices } = props;
  const value = query[name] ?? "";
  const [text3, setText] = s2(value);
  const applied = _2(value);
  const timer = _2(0);
  y2(() => {
    if (value !== applied.current) setText(applied.current = value);
  }, [value]);
  y2(() => () => clearTimeout(timer.current), []);
  function apply2(typed) {
    clearTimeout(timer.current);
    if (typed === applied.current) return;
    setFilter(name, typed, { replaces: !choices && applied.current !== "" && typed !== "" });
    applied.current = typed;
  }
  function onInput(typed) {
    setText(typed);
    clearTimeout(timer.current);
    if (!choices || typed === "" || choices.includes(typed))
      timer.current = window.setTimeout(apply2, typingPauseMs, typed);
  }
  const suggestions = A2(
    () => choices?.filter((choice) => choice.toLowerCase().includes(text3.toLowerCase())).slice(0, mostSuggestions),
    [choices, text3]
  );
  return /* @__PURE__ */ a3("label", { class: `field ${name}`, children: [
    /* @__PURE__ */ a3("span", { children: label }),
    /* @__PURE__ */ a3(
      "input",
      {
        type: "search",
        value: text3,
        placeholder,
        list: choices && `${name}-choices`,
        autocomplete: "off",
        spellcheck: false,
        onInput: ({ currentTarget }) => onInput(currentTarget.value),
        onKeyDown: ({ key: key2, currentTarget }) => key2 === "Enter" && apply2(currentTarget.value)
      }
    ),
    suggestions && /* @__PURE__ */ a3("datalist", { id: `${name}-choices`, children: suggestions.map((choice) => /* @__PURE__ */ a3("option", { value: choice }, choice)) })
  ] });
}

// src/hosts/dashboard/page/parts/loaded.tsx
function Loaded({ resource, name, children }) {
  const { data, failure, isLoading, reload } = resource;
  const [crash] = b();
  const isExplained = T2(ConnectionContext).failure !== void 0 && data !== void 0;
  if (crash) return /* @__PURE__ */ a3("p", { class: "notice bad", children: [
    name,
    " cannot be shown."
  ] });
  return /* @__PURE__ */ a3("div", { "aria-busy": isLoading, children: [
    failure && !isExplained && /* @__PURE__ */ a3("p", { class: "notice bad", children: [
      /* @__PURE__ */ a3("span", { role: "alert", children: [
        name,
        " could not be ",
        data ? "read again" : "read",
        ". ",
        failure
      ] }),
      " ",
      /* @__PURE__ */ a3("button", { onClick: reload, children: "Try again" })
    ] }),
    data === void 0 ? !failure && /* @__PURE__ */ a3("p", { class: "card empty", children: "Loading\u2026" }) : children(data)
  ] });
}

// src/hosts/dashboard/page/parts/pager.tsx
var newerPages = /* @__PURE__ */ new Map();
function Pager({ query, next, onTurn }) {
  if (!query.cursor && !next) return null;
  const page = Number(query.page) || 1;
  const here = hrefOf("tasks", query);
  const older = next && hrefOf("tasks", { ...query, cursor: next, page: String(page + 1) });
  const newer = newerPages.get(here);
  return /* @__PURE__ */ a3("nav", { class: "pager", "aria-label": "Pages", children: [
    query.cursor && /* @__PURE__ */ a3("a", { class: "button", href: hrefOf("tasks", { ...query, cursor: void 0, page: void 0 }), onClick: onTurn, children: "Newest" }),
    newer && /* @__PURE__ */ a3("a", { class: "button", href: newer, onClick: onTurn, children: "Newer" }),
    /* @__PURE__ */ a3("span", { class: "faint", children: [
      "Page ",
      page
    ] }),
    older && /* @__PURE__ */ a3(
      "a",
      {
        class: "button",
        href: older,
        onClick: () => {
          newerPages.set(older, here);
          onTurn();
        },
        children: "Older"
      }
    )
  ] });
}

// src/task/task-types.ts
var answer = {
  command: "ask",
  label: "aid:ask",
  agents: "chain",
  // Reading needs no set-up, and a question may be about why set-up fails.
  runsSetUp: false,
  runsChecks: false,
  writesFiles: false,
  readsReviews: true,
  affectsPullRequest: false,
  publishes: "reply"
};
var review = {
  command: "review",
  label: "aid:review",
  agents: "auditors",
  runsSetUp: "if it can",
  runsChecks: false,
  writesFiles: false,
  readsReviews: false,
  affectsPullRequest: true,
  publishes: "findings"
};
var taskTypes = {
  change: {
    command: "run",
    agents: "chain",
    runsSetUp: true,
    runsChecks: true,
    writesFiles: true,
    readsReviews: true,
    affectsPullRequest: true,
    publishes: "pull-request"
  },
  answer,
  plan: { ...answer, command: "plan", label: "aid:plan", isPlan: true },
  review,
  audit: { ...review, command: "audit", label: void 0, publishes: "verdicts" },
  verify: {
    command: "verify",
    agents: "none",
    runsSetUp: true,
    runsChecks: true,
    writesFiles: false,
    readsReviews: false,
    affectsPullRequest: true,
    publishes: "check-results"
  }
};
var taskKinds = Object.keys(taskTypes);
function recordedTypeOf({ kind }) {
  return Object.hasOwn(taskTypes, kind) ? taskTypes[kind] : void 0;
}

// src/hosts/dashboard/page/parts/task-actions.tsx
var labels = {
  stop: { ready: "Stop", sent: "Stopping\u2026" },
  retry: { ready: "Retry", sent: "Retrying\u2026" }
};
function TaskActions({ task }) {
  const [sent, setSent] = s2();
  const [failure, setFailure] = s2();
  const sending = _2(void 0);
  const action = task.state === "running" ? "stop" : task.canRetry ? "retry" : void 0;
  const isSent = action === sent || action === "stop" && task.isStopping;
  y2(() => {
    if (task.isStopping) setSent(sending.current = void 0);
  }, [task.isStopping]);
  async function send() {
    if (isSent || sending.current === action) return;
    setSent(sending.current = action);
    setFailure(void 0);
    try {
      await callApi(`tasks/${task.id}/${action}`, { method: "POST" });
    } catch (error) {
      setSent(sending.current = void 0);
      setFailure(failureText(error));
    }
  }
  return /* @__PURE__ */ a3($, { children: [
    action && /* @__PURE__ */ a3("button", { "aria-disabled": isSent, "aria-live": "polite", onClick: () => void send(), children: labels[action][isSent ? "sent" : "ready"] }, action),
    failure && /* @__PURE__ */ a3("p", { class: "action-failure", role: "alert", children: failure })
  ] });
}

// src/hosts/dashboard/page/parts/task-badges.tsx
var stateTones = {
  running: "busy",
  accepted: "busy",
  merged: "merged",
  closed: "plain"
};
function TaskBadges({ task: { state, outcome } }) {
  const { failure, status } = T2(ConnectionContext);
  const isFollowed = (state === "waiting" || state === "accepted") && !failure && !status?.problem;
  const isVerifiedNow = isFollowed && outcome === "verified";
  return /* @__PURE__ */ a3("span", { class: "badges", children: [
    stateTones[state] && /* @__PURE__ */ a3("span", { class: `badge ${stateTones[state]}`, children: state }),
    outcome && /* @__PURE__ */ a3(OutcomeBadge, { outcome, tone: isVerifiedNow ? "good" : void 0 })
  ] });
}
function OutcomeBadge({ outcome, tone = toneOf(outcome) }) {
  return /* @__PURE__ */ a3("span", { class: `badge ${tone}`, children: outcome.replaceAll("-", " ") });
}
function toneOf(outcome) {
  if (["unverified", "needs-input", "question"].includes(outcome)) return "unsure";
  return ["broken", "blocked", "failed", "leaked", "conflicted", "timed-out"].includes(outcome) ? "bad" : "plain";
}

// src/hosts/dashboard/page/parts/task-notes.tsx
function TaskNotes({ task }) {
  const command = isTerminalTask(task) && nextCommand(task);
  return /* @__PURE__ */ a3($, { children: [
    task.warning && /* @__PURE__ */ a3("p", { class: "warning", children: task.warning }),
    command && /* @__PURE__ */ a3("p", { class: "faint", children: [
      "In a terminal: ",
      /* @__PURE__ */ a3("code", { class: "command", children: command })
    ] })
  ] });
}
function nextCommand(task) {
  const id = shortIdOf(task);
  if (task.state === "running") return `aid watch ${id}`;
  if (task.state !== "waiting" && task.state !== "accepted") return void 0;
  if (task.outcome === "needs-input") return `aid fix ${id} "your answer"`;
  if (task.outcome === "verified" || task.outcome === "delivered") return `aid merge ${id}`;
  return task.outcome === "unverified" ? `aid show ${id}` : `aid fix ${id}`;
}

// src/hosts/dashboard/page/parts/time-ago.tsx
function TimeAgo({ time }) {
  return /* @__PURE__ */ a3("time", { dateTime: time, title: new Date(time).toLocaleString(), children: timeAgo(time) });
}

// src/hosts/dashboard/page/parts/task-rows.tsx
function TaskRows({ tasks, whenEmpty }) {
  if (tasks.length === 0) return /* @__PURE__ */ a3("p", { class: "card empty", children: whenEmpty });
  return /* @__PURE__ */ a3("ul", { class: "card tasks", children: tasks.map((task) => /* @__PURE__ */ a3(TaskRow, { task }, task.id)) });
}
function TaskRow({ task }) {
  const { id, title, state, agent, costUsd, runUrl, pullRequestUrl } = task;
  return /* @__PURE__ */ a3("li", { "data-task": id, children: [
    /* @__PURE__ */ a3("div", { class: "task-text", children: [
      /* @__PURE__ */ a3("a", { class: "task-title", href: hrefOf(`tasks/${id}`), children: title || referenceOf(task) }),
      " ",
      /* @__PURE__ */ a3(TaskBadges, { task }),
      /* @__PURE__ */ a3("p", { class: "facts", children: [
        /* @__PURE__ */ a3("span", { children: referenceOf(task) }),
        !recordedTypeOf(task)?.writesFiles && /* @__PURE__ */ a3("span", { children: task.kind }),
        agent && /* @__PURE__ */ a3("span", { children: agent }),
        costUsd === null ? agent && /* @__PURE__ */ a3("span", { children: "cost unknown" }) : /* @__PURE__ */ a3("span", { children: money(costUsd) }),
        /* @__PURE__ */ a3(TimeAgo, { time: task.startedAt })
      ] }),
      /* @__PURE__ */ a3(TaskNotes, { task })
    ] }),
    /* @__PURE__ */ a3("div", { class: "actions", children: [
      state === "running" && runUrl && /* @__PURE__ */ a3("a", { href: runUrl, children: "Log" }),
      pullRequestUrl && /* @__PURE__ */ a3("a", { href: pullRequestUrl, children: [
        "PR #",
        task.pullRequest
      ] }),
      /* @__PURE__ */ a3(TaskActions, { task })
    ] })
  ] });
}

// src/hosts/dashboard/page/views/all-tasks.tsx
var any = ["", "Any"];
var states = [
  any,
  ["waiting,accepted", "needs you"],
  ["running"],
  ["merged,closed,ended", "finished"],
  ...["waiting", "accepted", "merged", "closed", "ended"].map((state) => [state])
];
var outcomes = [
  any,
  ..."verified delivered unverified broken blocked needs-input unchanged failed stopped".split(" ").map((outcome) => [outcome, outcome.replace("-", " ")])
];
function AllTasks({ query }) {
  const { q, state, outcome, repository, agent, cursor } = query;
  const filters = { q, state, outcome, repository, agent };
  const page = useApi(withQuery("tasks", { ...filters, cursor, limit: "50" }));
  const live = isLive(T2(ConnectionContext));
  const agents = useApi("agents", String(live)).data?.agents ?? [];
  const results = _2(null);
  const isFiltered = Object.values(filters).some(Boolean);
  const none = isFiltered || cursor ? "No task matches." : "There is no task yet. Label an issue to start one.";
  function onTurn() {
    results.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "view-head", children: /* @__PURE__ */ a3(ViewTitle, { text: "Tasks" }) }),
    /* @__PURE__ */ a3("div", { class: "filters", role: "search", children: [
      /* @__PURE__ */ a3(TextFilter, { label: "Search", name: "q", placeholder: "Title or number", query }),
      /* @__PURE__ */ a3(RepositoryFilter, { query }),
      /* @__PURE__ */ a3(SelectFilter, { label: "State", name: "state", options: states, query }),
      /* @__PURE__ */ a3(SelectFilter, { label: "Outcome", name: "outcome", options: outcomes, query }),
      /* @__PURE__ */ a3(SelectFilter, { label: "Agent", name: "agent", options: [any, ...agents.map((each) => [each.agent])], query })
    ] }),
    /* @__PURE__ */ a3("section", { "aria-label": "Results", tabIndex: -1, ref: results, children: [
      /* @__PURE__ */ a3("div", { class: "section-head", children: [
        /* @__PURE__ */ a3("p", { class: "faint", role: "status", children: page.data && counted(page.data.total, "task") }),
        (isFiltered || cursor) && /* @__PURE__ */ a3("a", { href: hrefOf("tasks"), children: "Clear the filters" })
      ] }),
      /* @__PURE__ */ a3(Loaded, { resource: page, name: "The tasks", children: ({ tasks, next }) => /* @__PURE__ */ a3($, { children: [
        /* @__PURE__ */ a3(TaskRows, { tasks, whenEmpty: page.isCertain ? none : "No such task is known just now." }),
        !page.isLoading && /* @__PURE__ */ a3(Pager, { query, next, onTurn })
      ] }) })
    ] })
  ] });
}

// src/hosts/dashboard/page/parts/figure-table.tsx
var firstRows = 12;
function FigureTable({ heading, rows, nameOf: nameOf2 = String }) {
  const [showsAll, setShowsAll] = s2(false);
  if (rows.length === 0) return /* @__PURE__ */ a3("p", { class: "card empty", children: "No task is known in this period." });
  return /* @__PURE__ */ a3("div", { class: "card", children: [
    /* @__PURE__ */ a3("div", { class: "scrolls", role: "group", "aria-label": `Figures by ${heading.toLowerCase()}`, tabIndex: 0, children: /* @__PURE__ */ a3("table", { class: "numbers", children: [
      /* @__PURE__ */ a3("thead", { children: /* @__PURE__ */ a3("tr", { children: [heading, "Tasks", "Merged", "Spent", "Per merged"].map((text3) => /* @__PURE__ */ a3("th", { scope: "col", children: text3 })) }) }),
      /* @__PURE__ */ a3("tbody", { children: (showsAll ? rows : rows.slice(0, firstRows)).map((row) => /* @__PURE__ */ a3("tr", { children: [
        /* @__PURE__ */ a3("th", { scope: "row", children: nameOf2(row.name) }),
        /* @__PURE__ */ a3("td", { children: grouped(row.tasks) }),
        /* @__PURE__ */ a3("td", { children: [
          row.pullRequests > 0 && /* @__PURE__ */ a3("span", { class: "faint wide-only", children: [
            grouped(row.merged),
            " of ",
            grouped(row.pullRequests),
            " \xB7",
            " "
          ] }),
          shareMerged(row)
        ] }),
        /* @__PURE__ */ a3("td", { children: moneyAtLeast(row.costUsd, row) }),
        /* @__PURE__ */ a3("td", { children: moneyAtLeast(row.costPerMergedUsd, row) })
      ] }, row.name)) })
    ] }) }),
    rows.length > firstRows && /* @__PURE__ */ a3("button", { class: "more", onClick: () => setShowsAll(!showsAll), children: showsAll ? "Show fewer" : `Show all ${grouped(rows.length)}` })
  ] });
}

// src/hosts/dashboard/page/parts/cost-over-time.tsx
var formats = {
  day: { month: "short", day: "numeric" },
  week: { month: "short", day: "numeric" },
  month: { month: "short", year: "numeric" }
};
function CostOverTime({ figures: { byTime, step } }) {
  const format = new Intl.DateTimeFormat("en", { ...formats[step], timeZone: "UTC" });
  const highest = Math.max(0, ...byTime.map(({ costUsd }) => costUsd));
  const ticks = /* @__PURE__ */ new Set([byTime[0], byTime.at(-1)]);
  function dateOf(name) {
    return format.format(new Date(name));
  }
  return /* @__PURE__ */ a3($, { children: [
    highest === 0 ? /* @__PURE__ */ a3("p", { class: "card empty", children: "No cost is known in this period." }) : /* @__PURE__ */ a3("div", { class: "card chart", role: "img", "aria-label": `Known cost by ${step}, at most ${money(highest)}`, children: [
      /* @__PURE__ */ a3("p", { class: "faint", children: money(highest) }),
      /* @__PURE__ */ a3("div", { class: "bars", children: byTime.map((row) => /* @__PURE__ */ a3("div", { title: `${dateOf(row.name)}: ${moneyAtLeast(row.costUsd, row)}, ${counted(row.tasks, "task")}`, children: /* @__PURE__ */ a3("span", { style: { height: `${100 * row.costUsd / highest}%` } }) })) }),
      /* @__PURE__ */ a3("p", { class: "ticks faint", children: [...ticks].map((row) => row && /* @__PURE__ */ a3("span", { children: dateOf(row.name) })) })
    ] }),
    /* @__PURE__ */ a3("details", { class: "as-table", children: [
      /* @__PURE__ */ a3("summary", { children: "Show as a table" }),
      /* @__PURE__ */ a3(FigureTable, { heading: step === "week" ? "Week of" : "Date", rows: byTime.toReversed(), nameOf: dateOf })
    ] })
  ] });
}

// src/hosts/dashboard/page/parts/figure-tiles.tsx
function FigureTiles({ total }) {
  const { tasks, costUsd, unpricedTasks, pullRequests, merged, costPerMergedUsd } = total;
  const tiles = [
    [
      "Spent",
      moneyAtLeast(costUsd, total),
      unpricedTasks > 0 ? `The cost of ${counted(unpricedTasks, "task")} is not fully known` : "Audits included"
    ],
    ["Tasks", grouped(tasks), "Of every type"],
    ["Share merged", shareMerged(total), `${grouped(merged)} of ${counted(pullRequests, "pull request")}`],
    [
      "Cost per merged pull request",
      moneyAtLeast(costPerMergedUsd, total),
      merged > 0 ? "Failures and audits included" : "None was merged"
    ]
  ];
  return /* @__PURE__ */ a3("dl", { class: "card tiles", children: tiles.map(([name, value, note]) => /* @__PURE__ */ a3("div", { children: [
    /* @__PURE__ */ a3("dt", { children: name }),
    /* @__PURE__ */ a3("dd", { class: "figure", children: value }),
    /* @__PURE__ */ a3("dd", { class: "faint", children: note })
  ] })) });
}

// src/hosts/dashboard/page/parts/titled-section.tsx
function TitledSection({ title, aside, children }) {
  const id = j2();
  return /* @__PURE__ */ a3("section", { "aria-labelledby": id, tabIndex: -1, children: [
    /* @__PURE__ */ a3("div", { class: "section-head", children: [
      /* @__PURE__ */ a3("h2", { id, children: title }),
      aside
    ] }),
    children
  ] });
}

// src/hosts/dashboard/page/views/cost-figures.tsx
var periods = [...["7", "30", "90", "365"].map((days) => [days, `The last ${days} days`]), ["all", "All time"]];
function CostFigures({ query }) {
  const { days = "30", repository } = query;
  const resource = useApi(withQuery("figures", { days: days === "all" ? void 0 : days, repository }));
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "view-head", children: [
      /* @__PURE__ */ a3(ViewTitle, { text: "Figures" }),
      /* @__PURE__ */ a3(RepositoryFilter, { query }),
      /* @__PURE__ */ a3(SelectFilter, { label: "Period", name: "days", options: periods, query: { days } })
    ] }),
    /* @__PURE__ */ a3(Loaded, { resource, name: "The figures", children: (figures) => /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3(TitledSection, { title: "Total", children: /* @__PURE__ */ a3(FigureTiles, { total: figures.total }) }),
      /* @__PURE__ */ a3(TitledSection, { title: `Spent by ${figures.step}`, aside: /* @__PURE__ */ a3("span", { class: "faint", children: "Dates are in UTC" }), children: /* @__PURE__ */ a3(CostOverTime, { figures }) }),
      /* @__PURE__ */ a3("div", { class: "columns even", children: [
        /* @__PURE__ */ a3(TitledSection, { title: "By repository", children: /* @__PURE__ */ a3(
          FigureTable,
          {
            heading: "Repository",
            rows: figures.byRepository,
            nameOf: (name) => /* @__PURE__ */ a3("a", { href: hrefOf("figures", { ...query, repository: name }), children: name })
          }
        ) }),
        /* @__PURE__ */ a3(TitledSection, { title: "By agent", children: /* @__PURE__ */ a3(FigureTable, { heading: "Agent", rows: figures.byAgent }) })
      ] }),
      figures.total.unpricedTasks > 0 && /* @__PURE__ */ a3("p", { class: "faint footnote", children: "\u2265 marks a sum that leaves out costs which an agent did not report." })
    ] }) })
  ] });
}

// src/hosts/dashboard/page/parts/attempt-table.tsx
function AttemptTable({ attempts }) {
  return /* @__PURE__ */ a3("div", { class: "card scrolls", role: "group", "aria-label": "Each attempt", tabIndex: 0, children: /* @__PURE__ */ a3("table", { class: "numbers", children: [
    /* @__PURE__ */ a3("thead", { children: /* @__PURE__ */ a3("tr", { children: ["Agent", "Ending", "Time", "Cost"].map((text3) => /* @__PURE__ */ a3("th", { scope: "col", children: text3 })) }) }),
    /* @__PURE__ */ a3("tbody", { children: attempts.map(({ agent, entrant = agent, model, ending, seconds, costUsd }) => /* @__PURE__ */ a3("tr", { children: [
      /* @__PURE__ */ a3("th", { scope: "row", children: [
        entrant,
        " ",
        /* @__PURE__ */ a3("span", { class: "faint", children: model })
      ] }),
      /* @__PURE__ */ a3("td", { children: /* @__PURE__ */ a3(OutcomeBadge, { outcome: ending }) }),
      /* @__PURE__ */ a3("td", { children: seconds === void 0 ? "unknown" : duration(seconds) }),
      /* @__PURE__ */ a3("td", { children: costUsd === void 0 ? "unknown" : money(costUsd) })
    ] })) })
  ] }) });
}

// node_modules/diff2html/lib-esm/diff-header-names.js
var quotedAtStart = /^"(?:[^"\\]|\\.)*"/;
var wholeQuoted = /^"(?:[^"\\]|\\.)*"$/;
var lineTerminator = /[\n\r\u2028\u2029]/;
function isUnquotedName(text3, from, to, { prefixed }) {
  if (!prefixed)
    return to > from;
  return to - from > 2 && "abciow".includes(text3[from]) && text3[from + 1] === "/";
}
function isName(name, pattern) {
  return wholeQuoted.test(name) || !name.includes('"') && isUnquotedName(name, 0, name.length, pattern);
}
function splitNames(names, separator2, pattern) {
  var _a;
  if (names.startsWith('"')) {
    const first = (_a = quotedAtStart.exec(names)) === null || _a === void 0 ? void 0 : _a[0];
    if (first === void 0 || !names.startsWith(separator2, first.length))
      return null;
    const second = names.slice(first.length + separator2.length);
    return isName(second, pattern) ? [first, second] : null;
  }
  const quote = names.indexOf('"');
  if (quote !== -1) {
    const firstEnd = quote - separator2.length;
    if (firstEnd < 0 || !names.startsWith(separator2, firstEnd))
      return null;
    const second = names.slice(quote);
    return isUnquotedName(names, 0, firstEnd, pattern) && wholeQuoted.test(second) ? [names.slice(0, firstEnd), second] : null;
  }
  for (let at2 = names.lastIndexOf(separator2); at2 !== -1; at2 = at2 > 0 ? names.lastIndexOf(separator2, at2 - 1) : -1) {
    if (isUnquotedName(names, at2 + separator2.length, names.length, pattern) && isUnquotedName(names, 0, at2, pattern)) {
      return [names.slice(0, at2), names.slice(at2 + separator2.length)];
    }
  }
  return null;
}
function splitGitDiffStart(line) {
  const start = "diff --git ";
  return line.startsWith(start) ? splitNames(line.slice(start.length), " ", { prefixed: true }) : null;
}
function binaryFilesNames(line) {
  const start = "Binary files ";
  const end = " differ";
  return line.startsWith(start) && line.endsWith(end) && line.length >= start.length + end.length ? line.slice(start.length, line.length - end.length) : null;
}
function splitBinaryFiles(line, prefixed) {
  const names = binaryFilesNames(line);
  return names === null ? null : splitNames(names, " and ", { prefixed });
}
function zFunction(text3) {
  const z3 = new Array(text3.length).fill(0);
  let left = 0;
  let right = 0;
  for (let i3 = 1; i3 < text3.length; i3++) {
    if (i3 < right)
      z3[i3] = Math.min(right - i3, z3[i3 - left]);
    while (i3 + z3[i3] < text3.length && text3[z3[i3]] === text3[i3 + z3[i3]])
      z3[i3]++;
    if (i3 + z3[i3] > right) {
      left = i3;
      right = i3 + z3[i3];
    }
  }
  return z3;
}
function splitUnixBinaryFilenames(line) {
  const names = binaryFilesNames(line);
  if (names === null || names.length === 0 || lineTerminator.test(names))
    return null;
  const separator2 = " and ";
  const z3 = zFunction(names.split("").reverse().join(""));
  let best = null;
  let bestSuffix = -1;
  for (let at2 = names.indexOf(separator2); at2 !== -1; at2 = names.indexOf(separator2, at2 + 1)) {
    const newNameLength = names.length - at2 - separator2.length;
    const shared = at2 === 0 ? 0 : z3[names.length - at2];
    const suffix = Math.min(shared, at2, newNameLength);
    if (suffix >= bestSuffix) {
      best = [names.slice(0, at2), names.slice(at2 + separator2.length)];
      bestSuffix = suffix;
    }
  }
  return best;
}
var timestampAfterSpace = /\s\d{4}-\d{2}-\d{2} \d{2}:\d{2}:\d{2}(?:\.\d+)? [+-]\d{4}/g;
var whitespace = /\s/;
function stripTimestamp(path) {
  let lastTerminator = -1;
  for (let i3 = path.length - 1; i3 >= 0; i3--) {
    if (lineTerminator.test(path[i3])) {
      lastTerminator = i3;
      break;
    }
  }
  timestampAfterSpace.lastIndex = Math.max(0, lastTerminator);
  const match = timestampAfterSpace.exec(path);
  if (match === null)
    return path;
  let start = match.index;
  while (start > 0 && whitespace.test(path[start - 1]))
    start--;
  return path.slice(0, start);
}

// node_modules/diff2html/lib-esm/types.js
var LineType;
(function(LineType2) {
  LineType2["INSERT"] = "insert";
  LineType2["DELETE"] = "delete";
  LineType2["CONTEXT"] = "context";
})(LineType || (LineType = {}));
var OutputFormatType = {
  LINE_BY_LINE: "line-by-line",
  SIDE_BY_SIDE: "side-by-side"
};
var LineMatchingType = {
  LINES: "lines",
  WORDS: "words",
  NONE: "none"
};
var DiffStyleType = {
  WORD: "word",
  CHAR: "char"
};
var ColorSchemeType;
(function(ColorSchemeType2) {
  ColorSchemeType2["AUTO"] = "auto";
  ColorSchemeType2["DARK"] = "dark";
  ColorSchemeType2["LIGHT"] = "light";
})(ColorSchemeType || (ColorSchemeType = {}));

// node_modules/diff2html/lib-esm/diff-parser.js
function getExtension(filename, language) {
  const filenameParts = filename.split(".");
  return filenameParts.length > 1 ? filenameParts[filenameParts.length - 1] : language;
}
function startsWithAny(str, prefixes) {
  return prefixes.reduce((startsWith, prefix) => startsWith || str.startsWith(prefix), false);
}
var isGitFileHeader = (line) => line.startsWith("diff --git") || line.startsWith("diff --combined") || line.startsWith("diff --cc");
var formatPatchEnvelope = /^From (?:[0-9a-f]{40}|[0-9a-f]{64}) Mon Sep 17 00:00:00 2001$/;
var carriageReturn = 13;
function splitDiffLines(diffInput) {
  var _a;
  const firstLineBreak = (_a = /\r\n|\r|\n/.exec(diffInput)) === null || _a === void 0 ? void 0 : _a[0];
  if (firstLineBreak === "\r") {
    const lines = diffInput.split(/\r\n?|\n/);
    return { rawLines: lines, diffLines: lines };
  }
  const pieces = diffInput.split("\n");
  if (!diffInput.includes("\r"))
    return { rawLines: pieces, diffLines: pieces };
  const droppedCarriageReturns = firstLineBreak === "\r\n" ? 1 : 0;
  const lastPiece = pieces.length - 1;
  const contentEnds = pieces.map((piece, index) => index < lastPiece ? contentEnd(piece) : piece.length);
  const rawEnd = (piece, index) => Math.max(contentEnds[index], piece.length - droppedCarriageReturns);
  if (pieces.some((piece, index) => endsLineAtCarriageReturn(piece, contentEnds[index]))) {
    const lines = { rawLines: [], diffLines: [] };
    pieces.forEach((piece, index) => splitAtCarriageReturns(piece, contentEnds[index], rawEnd(piece, index), lines));
    return lines;
  }
  const diffLines = pieces.map((piece, index) => sliceUpTo(piece, contentEnds[index]));
  const rawLines = pieces.map((piece, index) => {
    const end = rawEnd(piece, index);
    return end === contentEnds[index] ? diffLines[index] : sliceUpTo(piece, end);
  });
  return { rawLines, diffLines };
}
function contentEnd(piece) {
  let end = piece.length;
  while (end > 0 && piece.charCodeAt(end - 1) === carriageReturn)
    end--;
  return end;
}
function endsLineAtCarriageReturn(piece, contentEnd2) {
  const at2 = piece.indexOf("\r");
  return at2 !== -1 && at2 < contentEnd2;
}
function sliceUpTo(piece, end) {
  return end === piece.length ? piece : piece.slice(0, end);
}
function splitAtCarriageReturns(piece, contentEnd2, rawEnd, lines) {
  let lineStart = 0;
  for (let at2 = piece.indexOf("\r"); at2 !== -1 && at2 < contentEnd2; at2 = piece.indexOf("\r", at2 + 1)) {
    const line = piece.slice(lineStart, at2);
    lines.rawLines.push(line);
    lines.diffLines.push(line);
    lineStart = at2 + 1;
  }
  lines.rawLines.push(piece.slice(lineStart, rawEnd));
  lines.diffLines.push(piece.slice(lineStart, contentEnd2));
}
var gitEscapes = {
  a: "\x07",
  b: "\b",
  t: "	",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
  '"': '"',
  "\\": "\\"
};
function isQuotedFilename(filename) {
  return filename.length >= 2 && filename.startsWith('"') && filename.endsWith('"');
}
function unquoteFilename(filename) {
  if (!isQuotedFilename(filename))
    return filename;
  return filename.slice(1, -1).replace(/(?:\\[0-3][0-7]{2})+|\\([abtnvfr"\\])/g, (escaped, char) => {
    if (char !== void 0)
      return gitEscapes[char];
    const utf8 = escaped.replace(/\\([0-3][0-7]{2})/g, (_4, octal) => `%${parseInt(octal, 8).toString(16).padStart(2, "0")}`);
    try {
      return decodeURIComponent(utf8);
    } catch (_a) {
      return escaped;
    }
  });
}
var baseDiffFilenamePrefixes = ["a/", "b/", "i/", "w/", "c/", "o/"];
function getFilename(path, extraPrefix) {
  const prefixes = extraPrefix !== void 0 ? [...baseDiffFilenamePrefixes, extraPrefix] : baseDiffFilenamePrefixes;
  const filename = unquoteFilename(path);
  const matchingPrefix = prefixes.find((p3) => filename.startsWith(p3));
  return matchingPrefix ? filename.slice(matchingPrefix.length) : filename;
}
function getHeaderFilename(line, isGitDiff, extraPrefix) {
  let path = line.slice(4);
  if (path.endsWith("	")) {
    path = path.slice(0, -1);
  } else if (!isGitDiff && !isQuotedFilename(path)) {
    const tab = path.indexOf("	");
    if (tab !== -1)
      path = path.slice(0, tab);
    path = stripTimestamp(path);
  }
  return getFilename(path, extraPrefix);
}
function parse(diffInput, config = {}) {
  const files = [];
  let currentFile = null;
  let currentBlock = null;
  let oldLine = null;
  let oldLine2 = null;
  let newLine = null;
  let oldLinesLeft = null;
  let newLinesLeft = null;
  let possibleOldName = null;
  let possibleNewName = null;
  const oldFileNameHeader = "--- ";
  const newFileNameHeader = "+++ ";
  const hunkHeaderPrefix = "@@";
  const oldMode = /^old mode (\d{6})/;
  const newMode = /^new mode (\d{6})/;
  const deletedFileMode = /^deleted file mode (\d{6})/;
  const newFileMode = /^new file mode (\d{6})/;
  const copyFrom = /^copy from (.+)/;
  const copyTo = /^copy to (.+)/;
  const renameFrom = /^rename from (.+)/;
  const renameTo = /^rename to (.+)/;
  const similarityIndex = /^similarity index (\d+)%/;
  const dissimilarityIndex = /^dissimilarity index (\d+)%/;
  const index = /^index ([\da-z]+)\.\.([\da-z]+)\s*(\d{6})?/;
  const binaryDiff = /^GIT binary patch/;
  const combinedDiffStart = /^diff --(?:cc|combined) (.+)/;
  const combinedIndex = /^index ([\da-z]+),([\da-z]+)\.\.([\da-z]+)/;
  const combinedMode = /^mode (\d{6}),(\d{6})\.\.(\d{6})/;
  const combinedNewFile = /^new file mode (\d{6})/;
  const combinedDeletedFile = /^deleted file mode (\d{6}),(\d{6})/;
  const { rawLines, diffLines } = splitDiffLines(diffInput);
  const isFormatPatch = formatPatchEnvelope.test(diffLines[0]);
  let inPatchSignature = false;
  function saveBlock() {
    if (currentBlock !== null && currentFile !== null) {
      currentFile.blocks.push(currentBlock);
      currentBlock = null;
    }
  }
  function saveFile() {
    if (currentFile !== null) {
      if (!currentFile.oldName && possibleOldName !== null) {
        currentFile.oldName = possibleOldName;
      }
      if (!currentFile.newName && possibleNewName !== null) {
        currentFile.newName = possibleNewName;
      }
      if (currentFile.newName) {
        files.push(currentFile);
        currentFile = null;
      }
    }
    possibleOldName = null;
    possibleNewName = null;
  }
  function startFile() {
    saveBlock();
    saveFile();
    currentFile = {
      blocks: [],
      deletedLines: 0,
      addedLines: 0
    };
  }
  function startBlock(line) {
    saveBlock();
    let values;
    if (currentFile !== null) {
      oldLinesLeft = null;
      newLinesLeft = null;
      if (values = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@.*/.exec(line)) {
        currentFile.isCombined = false;
        oldLine = parseInt(values[1], 10);
        newLine = parseInt(values[3], 10);
        if (isFormatPatch) {
          oldLinesLeft = values[2] === void 0 ? 1 : parseInt(values[2], 10);
          newLinesLeft = values[4] === void 0 ? 1 : parseInt(values[4], 10);
        }
      } else if (values = /^@@@ -(\d+)(?:,\d+)? -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@@.*/.exec(line)) {
        currentFile.isCombined = true;
        oldLine = parseInt(values[1], 10);
        oldLine2 = parseInt(values[2], 10);
        newLine = parseInt(values[3], 10);
      } else {
        if (line.startsWith(hunkHeaderPrefix)) {
          console.error("Failed to parse lines, starting in 0!");
        }
        oldLine = 0;
        newLine = 0;
        currentFile.isCombined = false;
      }
    }
    currentBlock = {
      lines: [],
      oldStartLine: oldLine,
      oldStartLine2: oldLine2,
      newStartLine: newLine,
      header: line
    };
  }
  function createLine(line) {
    if (currentFile === null || currentBlock === null || oldLine === null || newLine === null)
      return;
    const currentLine = {
      content: line
    };
    const addedPrefixes = currentFile.isCombined ? ["+ ", " +", "++"] : ["+"];
    const deletedPrefixes = currentFile.isCombined ? ["- ", " -", "--"] : ["-"];
    const isAdded = startsWithAny(line, addedPrefixes);
    const isDeleted = !isAdded && startsWithAny(line, deletedPrefixes);
    if (oldLinesLeft !== null && newLinesLeft !== null) {
      if (!isAdded)
        oldLinesLeft--;
      if (!isDeleted)
        newLinesLeft--;
    }
    if (isAdded) {
      currentFile.addedLines++;
      currentLine.type = LineType.INSERT;
      currentLine.oldNumber = void 0;
      currentLine.newNumber = newLine++;
    } else if (isDeleted) {
      currentFile.deletedLines++;
      currentLine.type = LineType.DELETE;
      currentLine.oldNumber = oldLine++;
      currentLine.newNumber = void 0;
    } else {
      currentLine.type = LineType.CONTEXT;
      currentLine.oldNumber = oldLine++;
      currentLine.newNumber = newLine++;
    }
    currentBlock.lines.push(currentLine);
  }
  let hunkHeaderScan = { from: -1, until: -1, found: false };
  function existHunkHeader(lineIdx) {
    if (lineIdx >= hunkHeaderScan.from && lineIdx < hunkHeaderScan.until)
      return hunkHeaderScan.found;
    let idx = lineIdx + 1;
    let found = false;
    while (idx < diffLines.length - 3) {
      if (isGitFileHeader(diffLines[idx])) {
        break;
      }
      if (diffLines[idx].startsWith(oldFileNameHeader) && diffLines[idx + 1].startsWith(newFileNameHeader) && diffLines[idx + 2].startsWith(hunkHeaderPrefix)) {
        found = true;
        break;
      }
      idx++;
    }
    hunkHeaderScan = { from: lineIdx, until: idx, found };
    return found;
  }
  diffLines.forEach((line, lineIndex) => {
    if (isFormatPatch && formatPatchEnvelope.test(line)) {
      saveBlock();
      saveFile();
      inPatchSignature = false;
      return;
    }
    if (inPatchSignature)
      return;
    if (isFormatPatch && line === "-- " && (currentFile === null || currentFile === void 0 ? void 0 : currentFile.isGitDiff) && (!currentBlock || oldLinesLeft === 0 && newLinesLeft === 0)) {
      inPatchSignature = true;
      return;
    }
    if (line.startsWith("\\ ")) {
      const lines = currentBlock === null || currentBlock === void 0 ? void 0 : currentBlock.lines;
      const previous = lines === null || lines === void 0 ? void 0 : lines[lines.length - 1];
      if (previous && previous.content === rawLines[lineIndex - 1])
        previous.noNewline = line;
      return;
    }
    if (!line || line.startsWith("*")) {
      return;
    }
    let values;
    const prevLine = diffLines[lineIndex - 1];
    const nxtLine = diffLines[lineIndex + 1];
    const afterNxtLine = diffLines[lineIndex + 2];
    if (isGitFileHeader(line)) {
      startFile();
      if (values = splitGitDiffStart(line)) {
        possibleOldName = getFilename(values[0], config.srcPrefix);
        possibleNewName = getFilename(values[1], config.dstPrefix);
      } else if (values = combinedDiffStart.exec(line)) {
        possibleOldName = possibleNewName = unquoteFilename(values[1]);
      }
      if (currentFile === null) {
        throw new Error("Where is my file !!!");
      }
      currentFile.isGitDiff = true;
      return;
    }
    if (line.startsWith("Binary files") && !(currentFile === null || currentFile === void 0 ? void 0 : currentFile.isGitDiff)) {
      startFile();
      if (values = splitBinaryFiles(line, true)) {
        possibleOldName = getFilename(values[0], config.srcPrefix);
        possibleNewName = getFilename(values[1], config.dstPrefix);
      } else if (values = splitUnixBinaryFilenames(line)) {
        possibleOldName = getFilename(values[0], config.srcPrefix);
        possibleNewName = getFilename(values[1], config.dstPrefix);
      }
      if (currentFile === null) {
        throw new Error("Where is my file !!!");
      }
      currentFile.isBinary = true;
      startBlock("Binary file");
      return;
    }
    if (!currentFile || !currentFile.isGitDiff && currentFile && line.startsWith(oldFileNameHeader) && nxtLine.startsWith(newFileNameHeader) && afterNxtLine.startsWith(hunkHeaderPrefix)) {
      startFile();
    }
    if (currentFile === null || currentFile === void 0 ? void 0 : currentFile.isTooBig) {
      return;
    }
    if (currentFile && (typeof config.diffMaxChanges === "number" && currentFile.addedLines + currentFile.deletedLines > config.diffMaxChanges || typeof config.diffMaxLineLength === "number" && line.length > config.diffMaxLineLength)) {
      currentFile.isTooBig = true;
      currentFile.addedLines = 0;
      currentFile.deletedLines = 0;
      currentFile.blocks = [];
      currentBlock = null;
      const message = typeof config.diffTooBigMessage === "function" ? config.diffTooBigMessage(files.length, currentFile) : "Diff too big to be displayed";
      startBlock(message);
      return;
    }
    if (line.startsWith(oldFileNameHeader) && nxtLine.startsWith(newFileNameHeader) || line.startsWith(newFileNameHeader) && prevLine.startsWith(oldFileNameHeader)) {
      if (currentFile && !currentFile.oldName && line.startsWith("--- ") && (values = getHeaderFilename(line, currentFile.isGitDiff, config.srcPrefix))) {
        currentFile.oldName = values;
        currentFile.language = getExtension(currentFile.oldName, currentFile.language);
        return;
      }
      if (currentFile && !currentFile.newName && line.startsWith("+++ ") && (values = getHeaderFilename(line, currentFile.isGitDiff, config.dstPrefix))) {
        currentFile.newName = values;
        currentFile.language = getExtension(currentFile.newName, currentFile.language);
        return;
      }
    }
    if (currentFile && (line.startsWith(hunkHeaderPrefix) || currentFile.isGitDiff && currentFile.oldName && currentFile.newName && !currentBlock)) {
      startBlock(line);
      return;
    }
    if (currentBlock && (line.startsWith("+") || line.startsWith("-") || line.startsWith(" "))) {
      createLine(rawLines[lineIndex]);
      return;
    }
    if (currentFile === null) {
      throw new Error("Where is my file !!!");
    }
    if (values = oldMode.exec(line)) {
      currentFile.oldMode = values[1];
    } else if (values = newMode.exec(line)) {
      currentFile.newMode = values[1];
    } else if (values = deletedFileMode.exec(line)) {
      currentFile.deletedFileMode = values[1];
      currentFile.isDeleted = true;
    } else if (values = newFileMode.exec(line)) {
      currentFile.newFileMode = values[1];
      currentFile.isNew = true;
    } else if (values = copyFrom.exec(line)) {
      if (!existHunkHeader(lineIndex)) {
        currentFile.oldName = unquoteFilename(values[1]);
      }
      currentFile.isCopy = true;
    } else if (values = copyTo.exec(line)) {
      if (!existHunkHeader(lineIndex)) {
        currentFile.newName = unquoteFilename(values[1]);
      }
      currentFile.isCopy = true;
    } else if (values = renameFrom.exec(line)) {
      if (!existHunkHeader(lineIndex)) {
        currentFile.oldName = unquoteFilename(values[1]);
      }
      currentFile.isRename = true;
    } else if (values = renameTo.exec(line)) {
      if (!existHunkHeader(lineIndex)) {
        currentFile.newName = unquoteFilename(values[1]);
      }
      currentFile.isRename = true;
    } else if (values = splitBinaryFiles(line, false)) {
      currentFile.isBinary = true;
      currentFile.oldName = getFilename(values[0], config.srcPrefix);
      currentFile.newName = getFilename(values[1], config.dstPrefix);
      startBlock("Binary file");
    } else if (line === "Binary files differ") {
      currentFile.isBinary = true;
      startBlock("Binary file");
    } else if (binaryDiff.test(line)) {
      currentFile.isBinary = true;
      startBlock(line);
    } else if (values = similarityIndex.exec(line)) {
      currentFile.unchangedPercentage = parseInt(values[1], 10);
    } else if (values = dissimilarityIndex.exec(line)) {
      currentFile.changedPercentage = parseInt(values[1], 10);
    } else if (values = index.exec(line)) {
      currentFile.checksumBefore = values[1];
      currentFile.checksumAfter = values[2];
      if (values[3])
        currentFile.mode = values[3];
    } else if (values = combinedIndex.exec(line)) {
      currentFile.checksumBefore = [values[1], values[2]];
      currentFile.checksumAfter = values[3];
    } else if (values = combinedMode.exec(line)) {
      currentFile.oldMode = [values[1], values[2]];
      currentFile.newMode = values[3];
    } else if (values = combinedNewFile.exec(line)) {
      currentFile.newFileMode = values[1];
      currentFile.isNew = true;
    } else if (values = combinedDeletedFile.exec(line)) {
      currentFile.deletedFileMode = values[1];
      currentFile.isDeleted = true;
    }
  });
  saveBlock();
  saveFile();
  return files;
}

// node_modules/diff2html/node_modules/diff/libesm/diff/base.js
var Diff = class {
  diff(oldStr, newStr, options2 = {}) {
    let callback;
    if (typeof options2 === "function") {
      callback = options2;
      options2 = {};
    } else if ("callback" in options2) {
      callback = options2.callback;
    }
    const oldString = this.castInput(oldStr, options2);
    const newString = this.castInput(newStr, options2);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options2));
    const newTokens = this.removeEmpty(this.tokenize(newString, options2));
    return this.diffWithOptionsObj(oldTokens, newTokens, options2, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options2, callback) {
    var _a;
    const done = (value) => {
      value = this.postProcess(value, options2);
      if (callback) {
        setTimeout(function() {
          callback(value);
        }, 0);
        return void 0;
      } else {
        return value;
      }
    };
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let editLength = 1;
    let maxEditLength = newLen + oldLen;
    if (options2.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options2.maxEditLength);
    }
    const maxExecutionTime = (_a = options2.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
    let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options2);
    if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
    }
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    const execEditLength = () => {
      for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
        let basePath;
        const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
        if (removePath) {
          bestPath[diagonalPath - 1] = void 0;
        }
        let canAdd = false;
        if (addPath) {
          const addPathNewPos = addPath.oldPos - diagonalPath;
          canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
        }
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[diagonalPath] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options2);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options2);
        }
        newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options2);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
        } else {
          bestPath[diagonalPath] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        setTimeout(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        }, 0);
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options2) {
    const last = path.lastComponent;
    if (last && !options2.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, diagonalPath, options2) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options2)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options2.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options2.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  equals(left, right, options2) {
    if (options2.comparator) {
      return options2.comparator(left, right);
    } else {
      return left === right || !!options2.ignoreCase && left.toLowerCase() === right.toLowerCase();
    }
  }
  removeEmpty(array) {
    const ret = [];
    for (let i3 = 0; i3 < array.length; i3++) {
      if (array[i3]) {
        ret.push(array[i3]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options2) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options2) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options2) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(lastComponent, newTokens, oldTokens) {
    const components = [];
    let nextComponent;
    while (lastComponent) {
      components.push(lastComponent);
      nextComponent = lastComponent.previousComponent;
      delete lastComponent.previousComponent;
      lastComponent = nextComponent;
    }
    components.reverse();
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i3) {
            const oldValue = oldTokens[oldPos + i3];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff2html/node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {
};
var characterDiff = new CharacterDiff();
function diffChars(oldStr, newStr, options2) {
  return characterDiff.diff(oldStr, newStr, options2);
}

// node_modules/diff2html/node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
  let i3;
  for (i3 = 0; i3 < str1.length && i3 < str2.length; i3++) {
    if (str1[i3] != str2[i3]) {
      return str1.slice(0, i3);
    }
  }
  return str1.slice(0, i3);
}
function longestCommonSuffix(str1, str2) {
  let i3;
  if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) {
    return "";
  }
  for (i3 = 0; i3 < str1.length && i3 < str2.length; i3++) {
    if (str1[str1.length - (i3 + 1)] != str2[str2.length - (i3 + 1)]) {
      return str1.slice(-i3);
    }
  }
  return str1.slice(-i3);
}
function replacePrefix(string, oldPrefix, newPrefix) {
  if (string.slice(0, oldPrefix.length) != oldPrefix) {
    throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
  }
  return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
  if (!oldSuffix) {
    return string + newSuffix;
  }
  if (string.slice(-oldSuffix.length) != oldSuffix) {
    throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
  }
  return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
  return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
  return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
  return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a6, b2) {
  let startA = 0;
  if (a6.length > b2.length) {
    startA = a6.length - b2.length;
  }
  let endB = b2.length;
  if (a6.length < b2.length) {
    endB = a6.length;
  }
  const map = Array(endB);
  let k2 = 0;
  map[0] = 0;
  for (let j4 = 1; j4 < endB; j4++) {
    if (b2[j4] == b2[k2]) {
      map[j4] = map[k2];
    } else {
      map[j4] = k2;
    }
    while (k2 > 0 && b2[j4] != b2[k2]) {
      k2 = map[k2];
    }
    if (b2[j4] == b2[k2]) {
      k2++;
    }
  }
  k2 = 0;
  for (let i3 = startA; i3 < a6.length; i3++) {
    while (k2 > 0 && a6[i3] != b2[k2]) {
      k2 = map[k2];
    }
    if (a6[i3] == b2[k2]) {
      k2++;
    }
  }
  return k2;
}
function segment(string, segmenter) {
  const parts = [];
  for (const segmentObj of Array.from(segmenter.segment(string))) {
    const segment2 = segmentObj.segment;
    if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment2)) {
      parts[parts.length - 1] += segment2;
    } else {
      parts.push(segment2);
    }
  }
  return parts;
}
function trailingWs(string, segmenter) {
  if (segmenter) {
    return leadingAndTrailingWs(string, segmenter)[1];
  }
  let i3;
  for (i3 = string.length - 1; i3 >= 0; i3--) {
    if (!string[i3].match(/\s/)) {
      break;
    }
  }
  return string.substring(i3 + 1);
}
function leadingWs(string, segmenter) {
  if (segmenter) {
    return leadingAndTrailingWs(string, segmenter)[0];
  }
  const match = string.match(/^\s*/);
  return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
  if (!segmenter) {
    return [leadingWs(string), trailingWs(string)];
  }
  if (segmenter.resolvedOptions().granularity != "word") {
    throw new Error('The segmenter passed must have a granularity of "word"');
  }
  const segments = segment(string, segmenter);
  const firstSeg = segments[0];
  const lastSeg = segments[segments.length - 1];
  const head = /\s/.test(firstSeg) ? firstSeg : "";
  const tail = /\s/.test(lastSeg) ? lastSeg : "";
  return [head, tail];
}

// node_modules/diff2html/node_modules/diff/libesm/diff/word.js
var extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
var tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
  equals(left, right, options2) {
    if (options2.ignoreCase) {
      left = left.toLowerCase();
      right = right.toLowerCase();
    }
    return left.trim() === right.trim();
  }
  tokenize(value, options2 = {}) {
    let parts;
    if (options2.intlSegmenter) {
      const segmenter = options2.intlSegmenter;
      if (segmenter.resolvedOptions().granularity != "word") {
        throw new Error('The segmenter passed must have a granularity of "word"');
      }
      parts = segment(value, segmenter);
    } else {
      parts = value.match(tokenizeIncludingWhitespace) || [];
    }
    const tokens = [];
    let prevPart = null;
    parts.forEach((part) => {
      if (/\s/.test(part)) {
        if (prevPart == null) {
          tokens.push(part);
        } else {
          tokens.push(tokens.pop() + part);
        }
      } else if (prevPart != null && /\s/.test(prevPart)) {
        if (tokens[tokens.length - 1] == prevPart) {
          tokens.push(tokens.pop() + part);
        } else {
          tokens.push(prevPart + part);
        }
      } else {
        tokens.push(part);
      }
      prevPart = part;
    });
    return tokens;
  }
  join(tokens) {
    return tokens.map((token, i3) => {
      if (i3 == 0) {
        return token;
      } else {
        return token.replace(/^\s+/, "");
      }
    }).join("");
  }
  postProcess(changes, options2) {
    if (!changes || options2.oneChangePerToken) {
      return changes;
    }
    let lastKeep = null;
    let insertion = null;
    let deletion = null;
    changes.forEach((change) => {
      if (change.added) {
        insertion = change;
      } else if (change.removed) {
        deletion = change;
      } else {
        if (insertion || deletion) {
          dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, options2.intlSegmenter);
        }
        lastKeep = change;
        insertion = null;
        deletion = null;
      }
    });
    if (insertion || deletion) {
      dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, options2.intlSegmenter);
    }
    return changes;
  }
};
var wordDiff = new WordDiff();
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
  if (deletion && insertion) {
    const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
    const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
    if (startKeep) {
      const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
      startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
      deletion.value = removePrefix(deletion.value, commonWsPrefix);
      insertion.value = removePrefix(insertion.value, commonWsPrefix);
    }
    if (endKeep) {
      const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
      endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
      deletion.value = removeSuffix(deletion.value, commonWsSuffix);
      insertion.value = removeSuffix(insertion.value, commonWsSuffix);
    }
  } else if (insertion) {
    if (startKeep) {
      const ws = leadingWs(insertion.value, segmenter);
      insertion.value = insertion.value.substring(ws.length);
    }
    if (endKeep) {
      const ws = leadingWs(endKeep.value, segmenter);
      endKeep.value = endKeep.value.substring(ws.length);
    }
  } else if (startKeep && endKeep) {
    const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
    const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
    deletion.value = removePrefix(deletion.value, newWsStart);
    const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
    deletion.value = removeSuffix(deletion.value, newWsEnd);
    endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
    startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
  } else if (endKeep) {
    const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
    const deletionWsSuffix = trailingWs(deletion.value, segmenter);
    const overlap = maximumOverlap(deletionWsSuffix, endKeepWsPrefix);
    deletion.value = removeSuffix(deletion.value, overlap);
  } else if (startKeep) {
    const startKeepWsSuffix = trailingWs(startKeep.value, segmenter);
    const deletionWsPrefix = leadingWs(deletion.value, segmenter);
    const overlap = maximumOverlap(startKeepWsSuffix, deletionWsPrefix);
    deletion.value = removePrefix(deletion.value, overlap);
  }
}
var WordsWithSpaceDiff = class extends Diff {
  tokenize(value) {
    const regex2 = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
    return value.match(regex2) || [];
  }
};
var wordsWithSpaceDiff = new WordsWithSpaceDiff();
function diffWordsWithSpace(oldStr, newStr, options2) {
  return wordsWithSpaceDiff.diff(oldStr, newStr, options2);
}

// node_modules/diff2html/lib-esm/utils.js
var specials = [
  "-",
  "[",
  "]",
  "/",
  "{",
  "}",
  "(",
  ")",
  "*",
  "+",
  "?",
  ".",
  "\\",
  "^",
  "$",
  "|"
];
var regex = RegExp("[" + specials.join("\\") + "]", "g");
function unifyPath(path) {
  return path ? path.replace(/\\/g, "/") : path;
}
function hashCode(text3) {
  let i3, chr, len;
  let hash = 0;
  for (i3 = 0, len = text3.length; i3 < len; i3++) {
    chr = text3.charCodeAt(i3);
    hash = (hash << 5) - hash + chr;
    hash |= 0;
  }
  return hash;
}
function max(arr) {
  const length = arr.length;
  let max2 = -Infinity;
  for (let i3 = 0; i3 < length; i3++) {
    max2 = Math.max(max2, arr[i3]);
  }
  return max2;
}

// node_modules/diff2html/lib-esm/rematch.js
function levenshtein(a6, b2) {
  if (a6.length === 0) {
    return b2.length;
  }
  if (b2.length === 0) {
    return a6.length;
  }
  const matrix = [];
  let i3;
  for (i3 = 0; i3 <= b2.length; i3++) {
    matrix[i3] = [i3];
  }
  let j4;
  for (j4 = 0; j4 <= a6.length; j4++) {
    matrix[0][j4] = j4;
  }
  for (i3 = 1; i3 <= b2.length; i3++) {
    for (j4 = 1; j4 <= a6.length; j4++) {
      if (b2.charAt(i3 - 1) === a6.charAt(j4 - 1)) {
        matrix[i3][j4] = matrix[i3 - 1][j4 - 1];
      } else {
        matrix[i3][j4] = Math.min(matrix[i3 - 1][j4 - 1] + 1, Math.min(matrix[i3][j4 - 1] + 1, matrix[i3 - 1][j4] + 1));
      }
    }
  }
  return matrix[b2.length][a6.length];
}
function newDistanceFn(str) {
  return (x3, y3) => {
    const xValue = str(x3).trim();
    const yValue = str(y3).trim();
    const lev = levenshtein(xValue, yValue);
    return lev / (xValue.length + yValue.length);
  };
}
function newMatcherFn(distance2) {
  function findBestMatch(a6, b2, cache = /* @__PURE__ */ new Map()) {
    let bestMatchDist = Infinity;
    let bestMatch;
    for (let i3 = 0; i3 < a6.length; ++i3) {
      for (let j4 = 0; j4 < b2.length; ++j4) {
        const cacheKey = JSON.stringify([a6[i3], b2[j4]]);
        let md;
        if (!(cache.has(cacheKey) && (md = cache.get(cacheKey)))) {
          md = distance2(a6[i3], b2[j4]);
          cache.set(cacheKey, md);
        }
        if (md < bestMatchDist) {
          bestMatchDist = md;
          bestMatch = { indexA: i3, indexB: j4, score: bestMatchDist };
        }
      }
    }
    return bestMatch;
  }
  function group(a6, b2, level = 0, cache = /* @__PURE__ */ new Map()) {
    const bm = findBestMatch(a6, b2, cache);
    if (!bm || a6.length + b2.length < 3) {
      return [[a6, b2]];
    }
    const a1 = a6.slice(0, bm.indexA);
    const b1 = b2.slice(0, bm.indexB);
    const aMatch = [a6[bm.indexA]];
    const bMatch = [b2[bm.indexB]];
    const tailA = bm.indexA + 1;
    const tailB = bm.indexB + 1;
    const a22 = a6.slice(tailA);
    const b22 = b2.slice(tailB);
    const group1 = group(a1, b1, level + 1, cache);
    const groupMatch = group(aMatch, bMatch, level + 1, cache);
    const group2 = group(a22, b22, level + 1, cache);
    let result = groupMatch;
    if (bm.indexA > 0 || bm.indexB > 0) {
      result = group1.concat(result);
    }
    if (a6.length > tailA || b2.length > tailB) {
      result = result.concat(group2);
    }
    return result;
  }
  return group;
}

// node_modules/diff2html/lib-esm/render-utils.js
var CSSLineClass = {
  INSERTS: "d2h-ins",
  DELETES: "d2h-del",
  CONTEXT: "d2h-cntx",
  INFO: "d2h-info",
  INSERT_CHANGES: "d2h-ins d2h-change",
  DELETE_CHANGES: "d2h-del d2h-change"
};
var defaultRenderConfig = {
  matching: LineMatchingType.NONE,
  matchWordsThreshold: 0.25,
  maxLineLengthHighlight: 1e4,
  maxEditLengthHighlight: 1e3,
  highlightBudget: void 0,
  diffStyle: DiffStyleType.WORD,
  colorScheme: ColorSchemeType.LIGHT,
  wrapLines: false,
  showInvisibles: false
};
var separator = "/";
var distance = newDistanceFn((change) => change.value);
var matcher = newMatcherFn(distance);
function isDevNullName(name) {
  return name === "/dev/null" || name === "dev/null";
}
function removeInsElements(line) {
  return line.replace(/(<ins[^>]*>([\s\S]*?)<\/ins>)/g, "");
}
function removeDelElements(line) {
  return line.replace(/(<del[^>]*>([\s\S]*?)<\/del>)/g, "");
}
function toCSSClass(lineType) {
  switch (lineType) {
    case LineType.CONTEXT:
      return CSSLineClass.CONTEXT;
    case LineType.INSERT:
      return CSSLineClass.INSERTS;
    case LineType.DELETE:
      return CSSLineClass.DELETES;
  }
}
function colorSchemeToCss(colorScheme) {
  switch (colorScheme) {
    case ColorSchemeType.DARK:
      return "d2h-dark-color-scheme";
    case ColorSchemeType.AUTO:
      return "d2h-auto-color-scheme";
    case ColorSchemeType.LIGHT:
    default:
      return "d2h-light-color-scheme";
  }
}
function prefixLength(isCombined) {
  return isCombined ? 2 : 1;
}
var htmlEntities = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
  "/": "&#x2F;"
};
var htmlSpecialCharacter = /[&<>"'/]/;
var htmlSpecialCharacters = /[&<>"'/]/g;
function escapeForHtml(str) {
  return htmlSpecialCharacter.test(str) ? str.replace(htmlSpecialCharacters, (character) => htmlEntities[character]) : str;
}
var invisibleCharacters = /[\u0000-\u0008\u000a-\u001f\u007f]/g;
var controlPicturesStart = 9216;
var deletePicture = "\u2421";
function markInvisibles(content) {
  return content.replace(invisibleCharacters, (character) => {
    const code2 = character.charCodeAt(0);
    const picture = code2 === 127 ? deletePicture : String.fromCharCode(controlPicturesStart + code2);
    return `<span class="d2h-invisible">${picture}</span>`;
  });
}
function renderLineContent(content, showInvisibles) {
  if (showInvisibles)
    return markInvisibles(content);
  if (!content.includes("\r"))
    return content;
  return content.replace(/\r/g, "").replace(/<(ins|del)[^>]*><\/\1>/g, "");
}
function prepareNoNewlineMarker(marker) {
  return Object.assign(Object.assign({}, deconstructLine(marker, false)), { type: CSSLineClass.CONTEXT });
}
function deconstructLine(line, isCombined, escape2 = true) {
  const indexToSplit = prefixLength(isCombined);
  return {
    prefix: line.substring(0, indexToSplit),
    content: escape2 ? escapeForHtml(line.substring(indexToSplit)) : line.substring(indexToSplit)
  };
}
function filenameDiff(file) {
  const oldFilename = unifyPath(file.oldName);
  const newFilename = unifyPath(file.newName);
  if (oldFilename !== newFilename && !isDevNullName(oldFilename) && !isDevNullName(newFilename)) {
    const prefixPaths = [];
    const suffixPaths = [];
    const oldFilenameParts = oldFilename.split(separator);
    const newFilenameParts = newFilename.split(separator);
    const oldFilenamePartsSize = oldFilenameParts.length;
    const newFilenamePartsSize = newFilenameParts.length;
    let i3 = 0;
    let j4 = oldFilenamePartsSize - 1;
    let k2 = newFilenamePartsSize - 1;
    while (i3 < j4 && i3 < k2) {
      if (oldFilenameParts[i3] === newFilenameParts[i3]) {
        prefixPaths.push(newFilenameParts[i3]);
        i3 += 1;
      } else {
        break;
      }
    }
    while (j4 > i3 && k2 > i3) {
      if (oldFilenameParts[j4] === newFilenameParts[k2]) {
        suffixPaths.unshift(newFilenameParts[k2]);
        j4 -= 1;
        k2 -= 1;
      } else {
        break;
      }
    }
    const finalPrefix = prefixPaths.join(separator);
    const finalSuffix = suffixPaths.join(separator);
    const oldRemainingPath = oldFilenameParts.slice(i3, j4 + 1).join(separator);
    const newRemainingPath = newFilenameParts.slice(i3, k2 + 1).join(separator);
    if (finalPrefix.length && finalSuffix.length) {
      return finalPrefix + separator + "{" + oldRemainingPath + " \u2192 " + newRemainingPath + "}" + separator + finalSuffix;
    } else if (finalPrefix.length) {
      return finalPrefix + separator + "{" + oldRemainingPath + " \u2192 " + newRemainingPath + "}";
    } else if (finalSuffix.length) {
      return "{" + oldRemainingPath + " \u2192 " + newRemainingPath + "}" + separator + finalSuffix;
    }
    return oldFilename + " \u2192 " + newFilename;
  } else if (!isDevNullName(newFilename)) {
    return newFilename;
  } else {
    return oldFilename;
  }
}
function getHtmlId(file) {
  return `d2h-${hashCode(filenameDiff(file)).toString().slice(-6)}`;
}
function getFileIcon(file) {
  let templateName = "file-changed";
  if (file.isRename) {
    templateName = "file-renamed";
  } else if (file.isCopy) {
    templateName = "file-renamed";
  } else if (file.isNew) {
    templateName = "file-added";
  } else if (file.isDeleted) {
    templateName = "file-deleted";
  } else if (file.newName !== file.oldName) {
    templateName = "file-renamed";
  }
  return templateName;
}
var minimumHighlightBudget = 1e7;
var highlightBudgetPerCharacter = 100;
function newHighlightBudget(diffFiles, config = {}) {
  if (config.highlightBudget !== void 0)
    return { remaining: config.highlightBudget };
  let characters = 0;
  diffFiles.forEach((file) => file.blocks.forEach((block) => block.lines.forEach((line) => characters += line.content.length + 1)));
  return { remaining: Math.max(minimumHighlightBudget, highlightBudgetPerCharacter * characters) };
}
function unhighlightedLines(line1, line2) {
  return {
    oldLine: {
      prefix: line1.prefix,
      content: escapeForHtml(line1.content)
    },
    newLine: {
      prefix: line2.prefix,
      content: escapeForHtml(line2.content)
    }
  };
}
function changesWithin(content1, content2, diffStyle, maxEditLength, budget) {
  const options2 = { maxEditLength };
  const diff = diffStyle === "char" ? diffChars(content1, content2, options2) : diffWordsWithSpace(content1, content2, options2);
  if (diff === void 0) {
    budget.remaining -= (content1.length + content2.length) * maxEditLength;
    return void 0;
  }
  let tokens = 0;
  let changedTokens = 0;
  diff.forEach((part) => {
    var _a;
    const count = (_a = part.count) !== null && _a !== void 0 ? _a : 0;
    tokens += part.added || part.removed ? count : 2 * count;
    if (part.added || part.removed)
      changedTokens += count;
  });
  budget.remaining -= tokens * changedTokens;
  return diff;
}
var maxWordMatchComparisons = 2500;
var totalLength = (parts) => parts.reduce((length, part) => length + part.value.length, 0);
function matchChangedWords(diff, matchWordsThreshold, budget) {
  const removed = diff.filter((element) => element.removed);
  const added = diff.filter((element) => element.added);
  const cost = 2 * totalLength(added) * totalLength(removed);
  const tooManyWords = Number.isFinite(budget.remaining) && added.length * removed.length > maxWordMatchComparisons;
  if (tooManyWords || cost > budget.remaining)
    return [];
  budget.remaining -= cost;
  const changedWords = [];
  matcher(added, removed).forEach((chunk) => {
    if (chunk[0].length === 1 && chunk[1].length === 1) {
      const dist = distance(chunk[0][0], chunk[1][0]);
      if (dist < matchWordsThreshold) {
        changedWords.push(chunk[0][0]);
        changedWords.push(chunk[1][0]);
      }
    }
  });
  return changedWords;
}
function blockHeaderHtml(header, config, file, fileIndex = 0) {
  if ((file === null || file === void 0 ? void 0 : file.isTooBig) && typeof config.diffTooBigMessage === "function")
    return config.diffTooBigMessage(fileIndex, file);
  return escapeForHtml(header);
}
function diffHighlight(diffLine1, diffLine2, isCombined, config = {}, budget = { remaining: Infinity }) {
  const { matching, maxLineLengthHighlight, maxEditLengthHighlight, matchWordsThreshold, diffStyle } = Object.assign(Object.assign({}, defaultRenderConfig), config);
  const line1 = deconstructLine(diffLine1, isCombined, false);
  const line2 = deconstructLine(diffLine2, isCombined, false);
  if (line1.content.length > maxLineLengthHighlight || line2.content.length > maxLineLengthHighlight || budget.remaining <= 0) {
    return unhighlightedLines(line1, line2);
  }
  const diff = changesWithin(line1.content, line2.content, diffStyle, maxEditLengthHighlight, budget);
  if (diff === void 0)
    return unhighlightedLines(line1, line2);
  const changedWords = [];
  if (diffStyle === "word" && matching === "words") {
    changedWords.push(...matchChangedWords(diff, matchWordsThreshold, budget));
  }
  const highlightedLine = diff.reduce((highlightedLine2, part) => {
    const elemType = part.added ? "ins" : part.removed ? "del" : null;
    const addClass = changedWords.indexOf(part) > -1 ? ' class="d2h-change"' : "";
    const escapedValue = escapeForHtml(part.value);
    return elemType !== null ? `${highlightedLine2}<${elemType}${addClass}>${escapedValue}</${elemType}>` : `${highlightedLine2}${escapedValue}`;
  }, "");
  return {
    oldLine: {
      prefix: line1.prefix,
      content: removeInsElements(highlightedLine)
    },
    newLine: {
      prefix: line2.prefix,
      content: removeDelElements(highlightedLine)
    }
  };
}

// node_modules/diff2html/lib-esm/file-list-renderer.js
var baseTemplatesPath = "file-summary";
var iconsBaseTemplatesPath = "icon";
var defaultFileListRendererConfig = {
  colorScheme: defaultRenderConfig.colorScheme
};
var FileListRenderer = class {
  constructor(hoganUtils, config = {}) {
    this.hoganUtils = hoganUtils;
    this.config = Object.assign(Object.assign({}, defaultFileListRendererConfig), config);
  }
  render(diffFiles) {
    const files = diffFiles.map((file) => this.hoganUtils.render(baseTemplatesPath, "line", {
      fileHtmlId: getHtmlId(file),
      oldName: file.oldName,
      newName: file.newName,
      fileName: filenameDiff(file),
      deletedLines: "-" + file.deletedLines,
      addedLines: "+" + file.addedLines
    }, {
      fileIcon: this.hoganUtils.template(iconsBaseTemplatesPath, getFileIcon(file))
    })).join("\n");
    return this.hoganUtils.render(baseTemplatesPath, "wrapper", {
      colorScheme: colorSchemeToCss(this.config.colorScheme),
      filesNumber: diffFiles.length,
      files
    });
  }
};

// node_modules/diff2html/lib-esm/line-by-line-renderer.js
var defaultLineByLineRendererConfig = Object.assign(Object.assign({}, defaultRenderConfig), { renderNothingWhenEmpty: false, matchingMaxComparisons: 2500, maxLineSizeInBlockForComparison: 200 });
var genericTemplatesPath = "generic";
var baseTemplatesPath2 = "line-by-line";
var iconsBaseTemplatesPath2 = "icon";
var tagsBaseTemplatesPath = "tag";
var LineByLineRenderer = class {
  constructor(hoganUtils, config = {}) {
    this.highlightBudget = { remaining: Infinity };
    this.hoganUtils = hoganUtils;
    this.config = Object.assign(Object.assign({}, defaultLineByLineRendererConfig), config);
  }
  render(diffFiles) {
    this.highlightBudget = newHighlightBudget(diffFiles, this.config);
    const diffsHtml = diffFiles.map((file, fileIndex) => {
      let diffs;
      if (file.blocks.length) {
        diffs = this.generateFileHtml(file, fileIndex);
      } else {
        diffs = this.generateEmptyDiff();
      }
      return this.makeFileDiffHtml(file, diffs);
    }).join("\n");
    this.highlightBudget = { remaining: Infinity };
    return this.hoganUtils.render(genericTemplatesPath, "wrapper", {
      colorScheme: colorSchemeToCss(this.config.colorScheme),
      content: diffsHtml
    });
  }
  makeFileDiffHtml(file, diffs) {
    if (this.config.renderNothingWhenEmpty && Array.isArray(file.blocks) && file.blocks.length === 0)
      return "";
    const fileDiffTemplate = this.hoganUtils.template(baseTemplatesPath2, "file-diff");
    const filePathTemplate = this.hoganUtils.template(genericTemplatesPath, "file-path");
    const fileIconTemplate = this.hoganUtils.template(iconsBaseTemplatesPath2, "file");
    const fileTagTemplate = this.hoganUtils.template(tagsBaseTemplatesPath, getFileIcon(file));
    return fileDiffTemplate.render(Object.assign(Object.assign({ file, fileHtmlId: getHtmlId(file), diffs }, this.config.wrapLines === true ? { wrapLines: true } : {}), { filePath: filePathTemplate.render({
      fileDiffName: filenameDiff(file)
    }, {
      fileIcon: fileIconTemplate,
      fileTag: fileTagTemplate
    }) }));
  }
  generateEmptyDiff() {
    return this.hoganUtils.render(genericTemplatesPath, "empty-diff", {
      contentClass: "d2h-code-line",
      CSSLineClass
    });
  }
  generateFileHtml(file, fileIndex = 0) {
    const matcher2 = newMatcherFn(newDistanceFn((e3) => deconstructLine(e3.content, file.isCombined).content));
    return file.blocks.map((block) => {
      let lines = this.hoganUtils.render(genericTemplatesPath, "block-header", {
        CSSLineClass,
        blockHeader: blockHeaderHtml(block.header, this.config, file, fileIndex),
        lineClass: "d2h-code-linenumber",
        contentClass: "d2h-code-line"
      });
      this.applyLineGroupping(block).forEach(([contextLines, oldLines, newLines]) => {
        if (oldLines.length && newLines.length && !contextLines.length) {
          this.applyRematchMatching(oldLines, newLines, matcher2).map(([oldLines2, newLines2]) => {
            const { left, right } = this.processChangedLines(file, file.isCombined, oldLines2, newLines2);
            lines += left;
            lines += right;
          });
        } else if (contextLines.length) {
          contextLines.forEach((line) => {
            const { prefix, content } = deconstructLine(line.content, file.isCombined);
            lines += this.generateSingleLineHtml(file, {
              type: CSSLineClass.CONTEXT,
              prefix,
              content,
              oldNumber: line.oldNumber,
              newNumber: line.newNumber
            });
            lines += this.generateNoNewlineHtml(file, line.noNewline);
          });
        } else if (oldLines.length || newLines.length) {
          const { left, right } = this.processChangedLines(file, file.isCombined, oldLines, newLines);
          lines += left;
          lines += right;
        } else {
          console.error("Unknown state reached while processing groups of lines", contextLines, oldLines, newLines);
        }
      });
      return lines;
    }).join("\n");
  }
  applyLineGroupping(block) {
    const blockLinesGroups = [];
    let oldLines = [];
    let newLines = [];
    for (let i3 = 0; i3 < block.lines.length; i3++) {
      const diffLine = block.lines[i3];
      if (diffLine.type !== LineType.INSERT && newLines.length || diffLine.type === LineType.CONTEXT && oldLines.length > 0) {
        blockLinesGroups.push([[], oldLines, newLines]);
        oldLines = [];
        newLines = [];
      }
      if (diffLine.type === LineType.CONTEXT) {
        blockLinesGroups.push([[diffLine], [], []]);
      } else if (diffLine.type === LineType.INSERT && oldLines.length === 0) {
        blockLinesGroups.push([[], [], [diffLine]]);
      } else if (diffLine.type === LineType.INSERT && oldLines.length > 0) {
        newLines.push(diffLine);
      } else if (diffLine.type === LineType.DELETE) {
        oldLines.push(diffLine);
      }
    }
    if (oldLines.length || newLines.length) {
      blockLinesGroups.push([[], oldLines, newLines]);
    }
    return blockLinesGroups;
  }
  applyRematchMatching(oldLines, newLines, matcher2) {
    const comparisons = oldLines.length * newLines.length;
    const maxLineSizeInBlock = max(oldLines.concat(newLines).map((elem) => elem.content.length));
    const doMatching = comparisons < this.config.matchingMaxComparisons && maxLineSizeInBlock < this.config.maxLineSizeInBlockForComparison && (this.config.matching === "lines" || this.config.matching === "words");
    return doMatching ? matcher2(oldLines, newLines) : [[oldLines, newLines]];
  }
  processChangedLines(file, isCombined, oldLines, newLines) {
    const fileHtml = {
      right: "",
      left: ""
    };
    const maxLinesNumber = Math.max(oldLines.length, newLines.length);
    for (let i3 = 0; i3 < maxLinesNumber; i3++) {
      const oldLine = oldLines[i3];
      const newLine = newLines[i3];
      const diff = oldLine !== void 0 && newLine !== void 0 ? diffHighlight(oldLine.content, newLine.content, isCombined, this.config, this.highlightBudget) : void 0;
      const preparedOldLine = oldLine !== void 0 && oldLine.oldNumber !== void 0 ? Object.assign(Object.assign({}, diff !== void 0 ? {
        prefix: diff.oldLine.prefix,
        content: diff.oldLine.content,
        type: CSSLineClass.DELETE_CHANGES
      } : Object.assign(Object.assign({}, deconstructLine(oldLine.content, isCombined)), { type: toCSSClass(oldLine.type) })), { oldNumber: oldLine.oldNumber, newNumber: oldLine.newNumber }) : void 0;
      const preparedNewLine = newLine !== void 0 && newLine.newNumber !== void 0 ? Object.assign(Object.assign({}, diff !== void 0 ? {
        prefix: diff.newLine.prefix,
        content: diff.newLine.content,
        type: CSSLineClass.INSERT_CHANGES
      } : Object.assign(Object.assign({}, deconstructLine(newLine.content, isCombined)), { type: toCSSClass(newLine.type) })), { oldNumber: newLine.oldNumber, newNumber: newLine.newNumber }) : void 0;
      const { left, right } = this.generateLineHtml(file, preparedOldLine, preparedNewLine);
      fileHtml.left += left + this.generateNoNewlineHtml(file, oldLine === null || oldLine === void 0 ? void 0 : oldLine.noNewline);
      fileHtml.right += right + this.generateNoNewlineHtml(file, newLine === null || newLine === void 0 ? void 0 : newLine.noNewline);
    }
    return fileHtml;
  }
  generateNoNewlineHtml(file, marker) {
    return marker === void 0 ? "" : this.generateSingleLineHtml(file, prepareNoNewlineMarker(marker));
  }
  generateLineHtml(file, oldLine, newLine) {
    return {
      left: this.generateSingleLineHtml(file, oldLine),
      right: this.generateSingleLineHtml(file, newLine)
    };
  }
  generateSingleLineHtml(file, line) {
    if (line === void 0)
      return "";
    const lineNumberHtml = this.hoganUtils.render(baseTemplatesPath2, "numbers", {
      oldNumber: line.oldNumber || "",
      newNumber: line.newNumber || ""
    });
    return this.hoganUtils.render(genericTemplatesPath, "line", {
      type: line.type,
      lineClass: "d2h-code-linenumber",
      contentClass: "d2h-code-line",
      prefix: line.prefix === " " ? "&nbsp;" : escapeForHtml(line.prefix),
      content: renderLineContent(line.content, this.config.showInvisibles),
      lineNumber: lineNumberHtml,
      line,
      file
    });
  }
};

// node_modules/diff2html/lib-esm/side-by-side-renderer.js
var defaultSideBySideRendererConfig = Object.assign(Object.assign({}, defaultRenderConfig), { renderNothingWhenEmpty: false, matchingMaxComparisons: 2500, maxLineSizeInBlockForComparison: 200 });
var genericTemplatesPath2 = "generic";
var baseTemplatesPath3 = "side-by-side";
var iconsBaseTemplatesPath3 = "icon";
var tagsBaseTemplatesPath2 = "tag";
var SideBySideRenderer = class {
  constructor(hoganUtils, config = {}) {
    this.highlightBudget = { remaining: Infinity };
    this.hoganUtils = hoganUtils;
    this.config = Object.assign(Object.assign({}, defaultSideBySideRendererConfig), config);
  }
  render(diffFiles) {
    this.highlightBudget = newHighlightBudget(diffFiles, this.config);
    const diffsHtml = diffFiles.map((file, fileIndex) => {
      let diffs;
      if (file.blocks.length) {
        diffs = this.generateFileHtml(file, fileIndex);
      } else {
        diffs = this.generateEmptyDiff();
      }
      return this.makeFileDiffHtml(file, diffs);
    }).join("\n");
    this.highlightBudget = { remaining: Infinity };
    return this.hoganUtils.render(genericTemplatesPath2, "wrapper", {
      colorScheme: colorSchemeToCss(this.config.colorScheme),
      content: diffsHtml
    });
  }
  makeFileDiffHtml(file, diffs) {
    if (this.config.renderNothingWhenEmpty && Array.isArray(file.blocks) && file.blocks.length === 0)
      return "";
    const fileDiffTemplate = this.hoganUtils.template(baseTemplatesPath3, this.config.wrapLines === true ? "wrapped-file-diff" : "file-diff");
    const filePathTemplate = this.hoganUtils.template(genericTemplatesPath2, "file-path");
    const fileIconTemplate = this.hoganUtils.template(iconsBaseTemplatesPath3, "file");
    const fileTagTemplate = this.hoganUtils.template(tagsBaseTemplatesPath2, getFileIcon(file));
    return fileDiffTemplate.render({
      file,
      fileHtmlId: getHtmlId(file),
      diffs,
      filePath: filePathTemplate.render({
        fileDiffName: filenameDiff(file)
      }, {
        fileIcon: fileIconTemplate,
        fileTag: fileTagTemplate
      })
    });
  }
  generateEmptyDiff() {
    if (this.config.wrapLines === true) {
      return { left: this.generateWrappedInfoHtml("File without changes"), right: "" };
    }
    return {
      right: "",
      left: this.hoganUtils.render(genericTemplatesPath2, "empty-diff", {
        contentClass: "d2h-code-side-line",
        CSSLineClass
      })
    };
  }
  generateFileHtml(file, fileIndex = 0) {
    const matcher2 = newMatcherFn(newDistanceFn((e3) => deconstructLine(e3.content, file.isCombined).content));
    return file.blocks.map((block) => {
      const fileHtml = {
        left: this.makeHeaderHtml(block.header, file, fileIndex),
        right: this.config.wrapLines === true ? "" : this.makeHeaderHtml("")
      };
      this.applyLineGroupping(block).forEach(([contextLines, oldLines, newLines]) => {
        if (oldLines.length && newLines.length && !contextLines.length) {
          this.applyRematchMatching(oldLines, newLines, matcher2).map(([oldLines2, newLines2]) => {
            const { left, right } = this.processChangedLines(file.isCombined, oldLines2, newLines2);
            fileHtml.left += left;
            fileHtml.right += right;
          });
        } else if (contextLines.length) {
          contextLines.forEach((line) => {
            const { prefix, content } = deconstructLine(line.content, file.isCombined);
            const { left, right } = this.generateLineHtml({
              type: CSSLineClass.CONTEXT,
              prefix,
              content,
              number: line.oldNumber
            }, {
              type: CSSLineClass.CONTEXT,
              prefix,
              content,
              number: line.newNumber
            });
            fileHtml.left += left;
            fileHtml.right += right;
            this.appendNoNewlineHtml(fileHtml, line.noNewline, line.noNewline);
          });
        } else if (oldLines.length || newLines.length) {
          const { left, right } = this.processChangedLines(file.isCombined, oldLines, newLines);
          fileHtml.left += left;
          fileHtml.right += right;
        } else {
          console.error("Unknown state reached while processing groups of lines", contextLines, oldLines, newLines);
        }
      });
      return fileHtml;
    }).reduce((accomulated, html3) => {
      return { left: accomulated.left + html3.left, right: accomulated.right + html3.right };
    }, { left: "", right: "" });
  }
  applyLineGroupping(block) {
    const blockLinesGroups = [];
    let oldLines = [];
    let newLines = [];
    for (let i3 = 0; i3 < block.lines.length; i3++) {
      const diffLine = block.lines[i3];
      if (diffLine.type !== LineType.INSERT && newLines.length || diffLine.type === LineType.CONTEXT && oldLines.length > 0) {
        blockLinesGroups.push([[], oldLines, newLines]);
        oldLines = [];
        newLines = [];
      }
      if (diffLine.type === LineType.CONTEXT) {
        blockLinesGroups.push([[diffLine], [], []]);
      } else if (diffLine.type === LineType.INSERT && oldLines.length === 0) {
        blockLinesGroups.push([[], [], [diffLine]]);
      } else if (diffLine.type === LineType.INSERT && oldLines.length > 0) {
        newLines.push(diffLine);
      } else if (diffLine.type === LineType.DELETE) {
        oldLines.push(diffLine);
      }
    }
    if (oldLines.length || newLines.length) {
      blockLinesGroups.push([[], oldLines, newLines]);
    }
    return blockLinesGroups;
  }
  applyRematchMatching(oldLines, newLines, matcher2) {
    const comparisons = oldLines.length * newLines.length;
    const maxLineSizeInBlock = max(oldLines.concat(newLines).map((elem) => elem.content.length));
    const doMatching = comparisons < this.config.matchingMaxComparisons && maxLineSizeInBlock < this.config.maxLineSizeInBlockForComparison && (this.config.matching === "lines" || this.config.matching === "words");
    return doMatching ? matcher2(oldLines, newLines) : [[oldLines, newLines]];
  }
  makeHeaderHtml(blockHeader, file, fileIndex = 0) {
    const content = blockHeaderHtml(blockHeader, this.config, file, fileIndex);
    if (this.config.wrapLines === true)
      return this.generateWrappedInfoHtml(content);
    return this.hoganUtils.render(genericTemplatesPath2, "block-header", {
      CSSLineClass,
      blockHeader: content,
      lineClass: "d2h-code-side-linenumber",
      contentClass: "d2h-code-side-line"
    });
  }
  processChangedLines(isCombined, oldLines, newLines) {
    const fileHtml = {
      right: "",
      left: ""
    };
    const maxLinesNumber = Math.max(oldLines.length, newLines.length);
    for (let i3 = 0; i3 < maxLinesNumber; i3++) {
      const oldLine = oldLines[i3];
      const newLine = newLines[i3];
      const diff = oldLine !== void 0 && newLine !== void 0 ? diffHighlight(oldLine.content, newLine.content, isCombined, this.config, this.highlightBudget) : void 0;
      const preparedOldLine = oldLine !== void 0 && oldLine.oldNumber !== void 0 ? Object.assign(Object.assign({}, diff !== void 0 ? {
        prefix: diff.oldLine.prefix,
        content: diff.oldLine.content,
        type: CSSLineClass.DELETE_CHANGES
      } : Object.assign(Object.assign({}, deconstructLine(oldLine.content, isCombined)), { type: toCSSClass(oldLine.type) })), { number: oldLine.oldNumber }) : void 0;
      const preparedNewLine = newLine !== void 0 && newLine.newNumber !== void 0 ? Object.assign(Object.assign({}, diff !== void 0 ? {
        prefix: diff.newLine.prefix,
        content: diff.newLine.content,
        type: CSSLineClass.INSERT_CHANGES
      } : Object.assign(Object.assign({}, deconstructLine(newLine.content, isCombined)), { type: toCSSClass(newLine.type) })), { number: newLine.newNumber }) : void 0;
      const { left, right } = this.generateLineHtml(preparedOldLine, preparedNewLine);
      fileHtml.left += left;
      fileHtml.right += right;
      this.appendNoNewlineHtml(fileHtml, oldLine === null || oldLine === void 0 ? void 0 : oldLine.noNewline, newLine === null || newLine === void 0 ? void 0 : newLine.noNewline);
    }
    return fileHtml;
  }
  appendNoNewlineHtml(fileHtml, oldMarker, newMarker) {
    if (oldMarker === void 0 && newMarker === void 0)
      return;
    const { left, right } = this.generateLineHtml(oldMarker === void 0 ? void 0 : prepareNoNewlineMarker(oldMarker), newMarker === void 0 ? void 0 : prepareNoNewlineMarker(newMarker));
    fileHtml.left += left;
    fileHtml.right += right;
  }
  generateLineHtml(oldLine, newLine) {
    if (this.config.wrapLines === true)
      return { left: this.generateWrappedLineHtml(oldLine, newLine), right: "" };
    return {
      left: this.generateSingleHtml(oldLine),
      right: this.generateSingleHtml(newLine)
    };
  }
  generateSingleHtml(line) {
    return this.hoganUtils.render(genericTemplatesPath2, "line", this.lineTemplateData(line));
  }
  generateWrappedLineHtml(oldLine, newLine) {
    return this.hoganUtils.render(baseTemplatesPath3, "wrapped-line", {
      sides: [this.lineTemplateData(oldLine), this.lineTemplateData(newLine)]
    });
  }
  generateWrappedInfoHtml(content) {
    return this.hoganUtils.render(baseTemplatesPath3, "wrapped-info", { content });
  }
  lineTemplateData(line) {
    var _a;
    const lineClass = "d2h-code-side-linenumber";
    const contentClass = "d2h-code-side-line";
    const lineNumber = (_a = line === null || line === void 0 ? void 0 : line.number) !== null && _a !== void 0 ? _a : void 0;
    return {
      type: (line === null || line === void 0 ? void 0 : line.type) || `${CSSLineClass.CONTEXT} d2h-emptyplaceholder`,
      lineClass: line !== void 0 ? lineClass : `${lineClass} d2h-code-side-emptyplaceholder`,
      contentClass: line !== void 0 ? contentClass : `${contentClass} d2h-code-side-emptyplaceholder`,
      prefix: (line === null || line === void 0 ? void 0 : line.prefix) === " " ? "&nbsp;" : line && escapeForHtml(line.prefix),
      content: line !== void 0 ? renderLineContent(line.content, this.config.showInvisibles) : void 0,
      lineNumber: lineNumber === void 0 ? void 0 : escapeForHtml(String(lineNumber))
    };
  }
};

// node_modules/diff2html/lib-esm/hoganjs-utils.js
var import_hogan2 = __toESM(require_hogan());

// node_modules/diff2html/lib-esm/diff2html-templates.js
var import_hogan = __toESM(require_hogan());

// node_modules/diff2html/lib-esm/template-functions.js
var lambdaFound = new Error("A template value is a function, which Hogan renders as a lambda");
function notLambda(value) {
  if (typeof value === "function")
    throw lambdaFound;
  return value;
}
function findInScope(key2, scope) {
  return scope !== null && typeof scope === "object" ? scope[key2] : void 0;
}
function find(scopes, key2) {
  for (let i3 = scopes.length - 1; i3 >= 0; i3--) {
    const value = findInScope(key2, scopes[i3]);
    if (value !== void 0)
      return notLambda(value);
  }
  return "";
}
function findDotted(scopes, names) {
  let value = find(scopes, names[0]);
  for (let i3 = 1; i3 < names.length; i3++) {
    const next = findInScope(names[i3], value);
    value = next === void 0 ? "" : notLambda(next);
  }
  return value;
}
function isTruthy(value) {
  return !(Array.isArray(value) && value.length === 0) && !!value;
}
function openSection(value, scopes) {
  if (!isTruthy(value))
    return false;
  scopes.push(typeof value === "object" ? value : scopes[scopes.length - 1]);
  return true;
}
function sectionItems(scopes) {
  const tail = scopes[scopes.length - 1];
  return Array.isArray(tail) ? tail : void 0;
}
function text(value) {
  return String(value === null || value === void 0 ? "" : value);
}
var hoganEntities = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "'": "&#39;", '"': "&quot;" };
var hoganSpecialCharacter = /[&<>"']/;
var hoganSpecialCharacters = /[&<>"']/g;
function escape(value) {
  const str = text(value);
  return hoganSpecialCharacter.test(str) ? str.replace(hoganSpecialCharacters, (char) => hoganEntities[char]) : str;
}
function renderFunction(render) {
  return (params) => {
    try {
      return render([params]);
    } catch (error) {
      if (error === lambdaFound)
        return void 0;
      throw error;
    }
  };
}

// node_modules/diff2html/lib-esm/diff2html-templates.js
var defaultTemplates = {};
var renderFunctions = {};
defaultTemplates["file-summary-line"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<li class="d2h-file-list-line">');
  t3.b("\n" + i3);
  t3.b('    <span class="d2h-file-name-wrapper">');
  t3.b("\n" + i3);
  t3.b(t3.rp("<fileIcon0", c3, p3, "      "));
  t3.b('      <a href="#');
  t3.b(t3.v(t3.f("fileHtmlId", c3, p3, 0)));
  t3.b('" class="d2h-file-name">');
  t3.b(t3.v(t3.f("fileName", c3, p3, 0)));
  t3.b("</a>");
  t3.b("\n" + i3);
  t3.b('      <span class="d2h-file-stats">');
  t3.b("\n" + i3);
  t3.b('          <span class="d2h-lines-added">');
  t3.b(t3.v(t3.f("addedLines", c3, p3, 0)));
  t3.b("</span>");
  t3.b("\n" + i3);
  t3.b('          <span class="d2h-lines-deleted">');
  t3.b(t3.v(t3.f("deletedLines", c3, p3, 0)));
  t3.b("</span>");
  t3.b("\n" + i3);
  t3.b("      </span>");
  t3.b("\n" + i3);
  t3.b("    </span>");
  t3.b("\n" + i3);
  t3.b("</li>");
  return t3.fl();
}, partials: { "<fileIcon0": { name: "fileIcon", partials: {}, subs: {} } }, subs: {} });
defaultTemplates["file-summary-wrapper"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<div class="d2h-file-list-wrapper ');
  t3.b(t3.v(t3.f("colorScheme", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('    <div class="d2h-file-list-header">');
  t3.b("\n" + i3);
  t3.b('        <span class="d2h-file-list-title">Files changed (');
  t3.b(t3.v(t3.f("filesNumber", c3, p3, 0)));
  t3.b(")</span>");
  t3.b("\n" + i3);
  t3.b('        <a class="d2h-file-switch d2h-hide">hide</a>');
  t3.b("\n" + i3);
  t3.b('        <a class="d2h-file-switch d2h-show">show</a>');
  t3.b("\n" + i3);
  t3.b("    </div>");
  t3.b("\n" + i3);
  t3.b('    <ol class="d2h-file-list">');
  t3.b("\n" + i3);
  t3.b("    ");
  t3.b(t3.t(t3.f("files", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("    </ol>");
  t3.b("\n" + i3);
  t3.b("</div>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["file-summary-wrapper"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<div class="d2h-file-list-wrapper ';
  o4 += escape(find(c3, "colorScheme"));
  o4 += '">\n    <div class="d2h-file-list-header">\n        <span class="d2h-file-list-title">Files changed (';
  o4 += escape(find(c3, "filesNumber"));
  o4 += ')</span>\n        <a class="d2h-file-switch d2h-hide">hide</a>\n        <a class="d2h-file-switch d2h-show">show</a>\n    </div>\n    <ol class="d2h-file-list">\n    ';
  o4 += text(find(c3, "files"));
  o4 += "\n    </ol>\n</div>";
  return o4;
});
defaultTemplates["generic-block-header"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b("<tr>");
  t3.b("\n" + i3);
  t3.b('    <td class="');
  t3.b(t3.v(t3.f("lineClass", c3, p3, 0)));
  t3.b(" ");
  t3.b(t3.v(t3.d("CSSLineClass.INFO", c3, p3, 0)));
  t3.b('"></td>');
  t3.b("\n" + i3);
  t3.b('    <td class="');
  t3.b(t3.v(t3.d("CSSLineClass.INFO", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('        <div class="');
  t3.b(t3.v(t3.f("contentClass", c3, p3, 0)));
  t3.b('">');
  if (t3.s(t3.f("blockHeader", c3, p3, 1), c3, p3, 0, 156, 173, "{{ }}")) {
    t3.rs(c3, p3, function(c4, p4, t4) {
      t4.b(t4.t(t4.f("blockHeader", c4, p4, 0)));
    });
    c3.pop();
  }
  if (!t3.s(t3.f("blockHeader", c3, p3, 1), c3, p3, 1, 0, 0, "")) {
    t3.b("&nbsp;");
  }
  ;
  t3.b("</div>");
  t3.b("\n" + i3);
  t3.b("    </td>");
  t3.b("\n" + i3);
  t3.b("</tr>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["generic-block-header"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<tr>\n    <td class="';
  o4 += escape(find(c3, "lineClass"));
  o4 += " ";
  o4 += escape(findDotted(c3, ["CSSLineClass", "INFO"]));
  o4 += '"></td>\n    <td class="';
  o4 += escape(findDotted(c3, ["CSSLineClass", "INFO"]));
  o4 += '">\n        <div class="';
  o4 += escape(find(c3, "contentClass"));
  o4 += '">';
  if (openSection(find(c3, "blockHeader"), c3)) {
    const items0 = sectionItems(c3);
    for (let i0 = 0; i0 < (items0 ? items0.length : 1); i0++) {
      if (items0)
        c3.push(items0[i0]);
      o4 += text(find(c3, "blockHeader"));
      if (items0)
        c3.pop();
    }
    c3.pop();
  }
  if (!isTruthy(find(c3, "blockHeader"))) {
    o4 += "&nbsp;";
  }
  o4 += "</div>\n    </td>\n</tr>";
  return o4;
});
defaultTemplates["generic-empty-diff"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b("<tr>");
  t3.b("\n" + i3);
  t3.b('    <td class="');
  t3.b(t3.v(t3.d("CSSLineClass.INFO", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('        <div class="');
  t3.b(t3.v(t3.f("contentClass", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b("            File without changes");
  t3.b("\n" + i3);
  t3.b("        </div>");
  t3.b("\n" + i3);
  t3.b("    </td>");
  t3.b("\n" + i3);
  t3.b("</tr>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["generic-empty-diff"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<tr>\n    <td class="';
  o4 += escape(findDotted(c3, ["CSSLineClass", "INFO"]));
  o4 += '">\n        <div class="';
  o4 += escape(find(c3, "contentClass"));
  o4 += '">\n            File without changes\n        </div>\n    </td>\n</tr>';
  return o4;
});
defaultTemplates["generic-file-path"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<span class="d2h-file-name-wrapper">');
  t3.b("\n" + i3);
  t3.b(t3.rp("<fileIcon0", c3, p3, "    "));
  t3.b('    <span class="d2h-file-name">');
  t3.b(t3.v(t3.f("fileDiffName", c3, p3, 0)));
  t3.b("</span>");
  t3.b("\n" + i3);
  t3.b(t3.rp("<fileTag1", c3, p3, "    "));
  t3.b("</span>");
  t3.b("\n" + i3);
  t3.b('<label class="d2h-file-collapse">');
  t3.b("\n" + i3);
  t3.b('    <input class="d2h-file-collapse-input" type="checkbox" name="viewed" value="viewed">');
  t3.b("\n" + i3);
  t3.b("    Viewed");
  t3.b("\n" + i3);
  t3.b("</label>");
  return t3.fl();
}, partials: { "<fileIcon0": { name: "fileIcon", partials: {}, subs: {} }, "<fileTag1": { name: "fileTag", partials: {}, subs: {} } }, subs: {} });
defaultTemplates["generic-line"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b("<tr>");
  t3.b("\n" + i3);
  t3.b('    <td class="');
  t3.b(t3.v(t3.f("lineClass", c3, p3, 0)));
  t3.b(" ");
  t3.b(t3.v(t3.f("type", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b("      ");
  t3.b(t3.t(t3.f("lineNumber", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("    </td>");
  t3.b("\n" + i3);
  t3.b('    <td class="');
  t3.b(t3.v(t3.f("type", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('        <div class="');
  t3.b(t3.v(t3.f("contentClass", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  if (t3.s(t3.f("prefix", c3, p3, 1), c3, p3, 0, 162, 238, "{{ }}")) {
    t3.rs(c3, p3, function(c4, p4, t4) {
      t4.b('            <span class="d2h-code-line-prefix">');
      t4.b(t4.t(t4.f("prefix", c4, p4, 0)));
      t4.b("</span>");
      t4.b("\n" + i3);
    });
    c3.pop();
  }
  if (!t3.s(t3.f("prefix", c3, p3, 1), c3, p3, 1, 0, 0, "")) {
    t3.b('            <span class="d2h-code-line-prefix">&nbsp;</span>');
    t3.b("\n" + i3);
  }
  ;
  if (t3.s(t3.f("content", c3, p3, 1), c3, p3, 0, 371, 445, "{{ }}")) {
    t3.rs(c3, p3, function(c4, p4, t4) {
      t4.b('            <span class="d2h-code-line-ctn">');
      t4.b(t4.t(t4.f("content", c4, p4, 0)));
      t4.b("</span>");
      t4.b("\n" + i3);
    });
    c3.pop();
  }
  if (!t3.s(t3.f("content", c3, p3, 1), c3, p3, 1, 0, 0, "")) {
    t3.b('            <span class="d2h-code-line-ctn"><br></span>');
    t3.b("\n" + i3);
  }
  ;
  t3.b("        </div>");
  t3.b("\n" + i3);
  t3.b("    </td>");
  t3.b("\n" + i3);
  t3.b("</tr>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["generic-line"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<tr>\n    <td class="';
  o4 += escape(find(c3, "lineClass"));
  o4 += " ";
  o4 += escape(find(c3, "type"));
  o4 += '">\n      ';
  o4 += text(find(c3, "lineNumber"));
  o4 += '\n    </td>\n    <td class="';
  o4 += escape(find(c3, "type"));
  o4 += '">\n        <div class="';
  o4 += escape(find(c3, "contentClass"));
  o4 += '">\n';
  if (openSection(find(c3, "prefix"), c3)) {
    const items0 = sectionItems(c3);
    for (let i0 = 0; i0 < (items0 ? items0.length : 1); i0++) {
      if (items0)
        c3.push(items0[i0]);
      o4 += '            <span class="d2h-code-line-prefix">';
      o4 += text(find(c3, "prefix"));
      o4 += "</span>\n";
      if (items0)
        c3.pop();
    }
    c3.pop();
  }
  if (!isTruthy(find(c3, "prefix"))) {
    o4 += '            <span class="d2h-code-line-prefix">&nbsp;</span>\n';
  }
  if (openSection(find(c3, "content"), c3)) {
    const items0 = sectionItems(c3);
    for (let i0 = 0; i0 < (items0 ? items0.length : 1); i0++) {
      if (items0)
        c3.push(items0[i0]);
      o4 += '            <span class="d2h-code-line-ctn">';
      o4 += text(find(c3, "content"));
      o4 += "</span>\n";
      if (items0)
        c3.pop();
    }
    c3.pop();
  }
  if (!isTruthy(find(c3, "content"))) {
    o4 += '            <span class="d2h-code-line-ctn"><br></span>\n';
  }
  o4 += "        </div>\n    </td>\n</tr>";
  return o4;
});
defaultTemplates["generic-wrapper"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<div class="d2h-wrapper ');
  t3.b(t3.v(t3.f("colorScheme", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b("    ");
  t3.b(t3.t(t3.f("content", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("</div>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["generic-wrapper"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<div class="d2h-wrapper ';
  o4 += escape(find(c3, "colorScheme"));
  o4 += '">\n    ';
  o4 += text(find(c3, "content"));
  o4 += "\n</div>";
  return o4;
});
defaultTemplates["icon-file-added"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<svg aria-hidden="true" class="d2h-icon d2h-added" height="16" title="added" version="1.1" viewBox="0 0 14 16"');
  t3.b("\n" + i3);
  t3.b('     width="14">');
  t3.b("\n" + i3);
  t3.b('    <path d="M13 1H1C0.45 1 0 1.45 0 2v12c0 0.55 0.45 1 1 1h12c0.55 0 1-0.45 1-1V2c0-0.55-0.45-1-1-1z m0 13H1V2h12v12zM6 9H3V7h3V4h2v3h3v2H8v3H6V9z"></path>');
  t3.b("\n" + i3);
  t3.b("</svg>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["icon-file-added"] = renderFunction(() => {
  let o4 = "";
  o4 += '<svg aria-hidden="true" class="d2h-icon d2h-added" height="16" title="added" version="1.1" viewBox="0 0 14 16"\n     width="14">\n    <path d="M13 1H1C0.45 1 0 1.45 0 2v12c0 0.55 0.45 1 1 1h12c0.55 0 1-0.45 1-1V2c0-0.55-0.45-1-1-1z m0 13H1V2h12v12zM6 9H3V7h3V4h2v3h3v2H8v3H6V9z"></path>\n</svg>';
  return o4;
});
defaultTemplates["icon-file-changed"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<svg aria-hidden="true" class="d2h-icon d2h-changed" height="16" title="modified" version="1.1"');
  t3.b("\n" + i3);
  t3.b('     viewBox="0 0 14 16" width="14">');
  t3.b("\n" + i3);
  t3.b('    <path d="M13 1H1C0.45 1 0 1.45 0 2v12c0 0.55 0.45 1 1 1h12c0.55 0 1-0.45 1-1V2c0-0.55-0.45-1-1-1z m0 13H1V2h12v12zM4 8c0-1.66 1.34-3 3-3s3 1.34 3 3-1.34 3-3 3-3-1.34-3-3z"></path>');
  t3.b("\n" + i3);
  t3.b("</svg>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["icon-file-changed"] = renderFunction(() => {
  let o4 = "";
  o4 += '<svg aria-hidden="true" class="d2h-icon d2h-changed" height="16" title="modified" version="1.1"\n     viewBox="0 0 14 16" width="14">\n    <path d="M13 1H1C0.45 1 0 1.45 0 2v12c0 0.55 0.45 1 1 1h12c0.55 0 1-0.45 1-1V2c0-0.55-0.45-1-1-1z m0 13H1V2h12v12zM4 8c0-1.66 1.34-3 3-3s3 1.34 3 3-1.34 3-3 3-3-1.34-3-3z"></path>\n</svg>';
  return o4;
});
defaultTemplates["icon-file-deleted"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<svg aria-hidden="true" class="d2h-icon d2h-deleted" height="16" title="removed" version="1.1"');
  t3.b("\n" + i3);
  t3.b('     viewBox="0 0 14 16" width="14">');
  t3.b("\n" + i3);
  t3.b('    <path d="M13 1H1C0.45 1 0 1.45 0 2v12c0 0.55 0.45 1 1 1h12c0.55 0 1-0.45 1-1V2c0-0.55-0.45-1-1-1z m0 13H1V2h12v12zM11 9H3V7h8v2z"></path>');
  t3.b("\n" + i3);
  t3.b("</svg>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["icon-file-deleted"] = renderFunction(() => {
  let o4 = "";
  o4 += '<svg aria-hidden="true" class="d2h-icon d2h-deleted" height="16" title="removed" version="1.1"\n     viewBox="0 0 14 16" width="14">\n    <path d="M13 1H1C0.45 1 0 1.45 0 2v12c0 0.55 0.45 1 1 1h12c0.55 0 1-0.45 1-1V2c0-0.55-0.45-1-1-1z m0 13H1V2h12v12zM11 9H3V7h8v2z"></path>\n</svg>';
  return o4;
});
defaultTemplates["icon-file-renamed"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<svg aria-hidden="true" class="d2h-icon d2h-moved" height="16" title="renamed" version="1.1"');
  t3.b("\n" + i3);
  t3.b('     viewBox="0 0 14 16" width="14">');
  t3.b("\n" + i3);
  t3.b('    <path d="M6 9H3V7h3V4l5 4-5 4V9z m8-7v12c0 0.55-0.45 1-1 1H1c-0.55 0-1-0.45-1-1V2c0-0.55 0.45-1 1-1h12c0.55 0 1 0.45 1 1z m-1 0H1v12h12V2z"></path>');
  t3.b("\n" + i3);
  t3.b("</svg>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["icon-file-renamed"] = renderFunction(() => {
  let o4 = "";
  o4 += '<svg aria-hidden="true" class="d2h-icon d2h-moved" height="16" title="renamed" version="1.1"\n     viewBox="0 0 14 16" width="14">\n    <path d="M6 9H3V7h3V4l5 4-5 4V9z m8-7v12c0 0.55-0.45 1-1 1H1c-0.55 0-1-0.45-1-1V2c0-0.55 0.45-1 1-1h12c0.55 0 1 0.45 1 1z m-1 0H1v12h12V2z"></path>\n</svg>';
  return o4;
});
defaultTemplates["icon-file"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<svg aria-hidden="true" class="d2h-icon" height="16" version="1.1" viewBox="0 0 12 16" width="12">');
  t3.b("\n" + i3);
  t3.b('    <path d="M6 5H2v-1h4v1zM2 8h7v-1H2v1z m0 2h7v-1H2v1z m0 2h7v-1H2v1z m10-7.5v9.5c0 0.55-0.45 1-1 1H1c-0.55 0-1-0.45-1-1V2c0-0.55 0.45-1 1-1h7.5l3.5 3.5z m-1 0.5L8 2H1v12h10V5z"></path>');
  t3.b("\n" + i3);
  t3.b("</svg>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["icon-file"] = renderFunction(() => {
  let o4 = "";
  o4 += '<svg aria-hidden="true" class="d2h-icon" height="16" version="1.1" viewBox="0 0 12 16" width="12">\n    <path d="M6 5H2v-1h4v1zM2 8h7v-1H2v1z m0 2h7v-1H2v1z m0 2h7v-1H2v1z m10-7.5v9.5c0 0.55-0.45 1-1 1H1c-0.55 0-1-0.45-1-1V2c0-0.55 0.45-1 1-1h7.5l3.5 3.5z m-1 0.5L8 2H1v12h10V5z"></path>\n</svg>';
  return o4;
});
defaultTemplates["line-by-line-file-diff"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<div id="');
  t3.b(t3.v(t3.f("fileHtmlId", c3, p3, 0)));
  t3.b('" class="d2h-file-wrapper" data-lang="');
  t3.b(t3.v(t3.d("file.language", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('    <div class="d2h-file-header">');
  t3.b("\n" + i3);
  t3.b("    ");
  t3.b(t3.t(t3.f("filePath", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("    </div>");
  t3.b("\n" + i3);
  t3.b('    <div class="d2h-file-diff');
  if (t3.s(t3.f("wrapLines", c3, p3, 1), c3, p3, 0, 188, 203, "{{ }}")) {
    t3.rs(c3, p3, function(c4, p4, t4) {
      t4.b(" d2h-wrap-lines");
    });
    c3.pop();
  }
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('        <div class="d2h-code-wrapper">');
  t3.b("\n" + i3);
  t3.b('            <table class="d2h-diff-table">');
  t3.b("\n" + i3);
  t3.b('                <tbody class="d2h-diff-tbody">');
  t3.b("\n" + i3);
  t3.b("                ");
  t3.b(t3.t(t3.f("diffs", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("                </tbody>");
  t3.b("\n" + i3);
  t3.b("            </table>");
  t3.b("\n" + i3);
  t3.b("        </div>");
  t3.b("\n" + i3);
  t3.b("    </div>");
  t3.b("\n" + i3);
  t3.b("</div>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["line-by-line-file-diff"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<div id="';
  o4 += escape(find(c3, "fileHtmlId"));
  o4 += '" class="d2h-file-wrapper" data-lang="';
  o4 += escape(findDotted(c3, ["file", "language"]));
  o4 += '">\n    <div class="d2h-file-header">\n    ';
  o4 += text(find(c3, "filePath"));
  o4 += '\n    </div>\n    <div class="d2h-file-diff';
  if (openSection(find(c3, "wrapLines"), c3)) {
    const items0 = sectionItems(c3);
    for (let i0 = 0; i0 < (items0 ? items0.length : 1); i0++) {
      if (items0)
        c3.push(items0[i0]);
      o4 += " d2h-wrap-lines";
      if (items0)
        c3.pop();
    }
    c3.pop();
  }
  o4 += '">\n        <div class="d2h-code-wrapper">\n            <table class="d2h-diff-table">\n                <tbody class="d2h-diff-tbody">\n                ';
  o4 += text(find(c3, "diffs"));
  o4 += "\n                </tbody>\n            </table>\n        </div>\n    </div>\n</div>";
  return o4;
});
defaultTemplates["line-by-line-numbers"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<div class="line-num1">');
  t3.b(t3.v(t3.f("oldNumber", c3, p3, 0)));
  t3.b("</div>");
  t3.b("\n" + i3);
  t3.b('<div class="line-num2">');
  t3.b(t3.v(t3.f("newNumber", c3, p3, 0)));
  t3.b("</div>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["line-by-line-numbers"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<div class="line-num1">';
  o4 += escape(find(c3, "oldNumber"));
  o4 += '</div>\n<div class="line-num2">';
  o4 += escape(find(c3, "newNumber"));
  o4 += "</div>";
  return o4;
});
defaultTemplates["side-by-side-file-diff"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<div id="');
  t3.b(t3.v(t3.f("fileHtmlId", c3, p3, 0)));
  t3.b('" class="d2h-file-wrapper" data-lang="');
  t3.b(t3.v(t3.d("file.language", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('    <div class="d2h-file-header">');
  t3.b("\n" + i3);
  t3.b("      ");
  t3.b(t3.t(t3.f("filePath", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("    </div>");
  t3.b("\n" + i3);
  t3.b('    <div class="d2h-files-diff">');
  t3.b("\n" + i3);
  t3.b('        <div class="d2h-file-side-diff">');
  t3.b("\n" + i3);
  t3.b('            <div class="d2h-code-wrapper">');
  t3.b("\n" + i3);
  t3.b('                <table class="d2h-diff-table">');
  t3.b("\n" + i3);
  t3.b('                    <tbody class="d2h-diff-tbody">');
  t3.b("\n" + i3);
  t3.b("                    ");
  t3.b(t3.t(t3.d("diffs.left", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("                    </tbody>");
  t3.b("\n" + i3);
  t3.b("                </table>");
  t3.b("\n" + i3);
  t3.b("            </div>");
  t3.b("\n" + i3);
  t3.b("        </div>");
  t3.b("\n" + i3);
  t3.b('        <div class="d2h-file-side-diff">');
  t3.b("\n" + i3);
  t3.b('            <div class="d2h-code-wrapper">');
  t3.b("\n" + i3);
  t3.b('                <table class="d2h-diff-table">');
  t3.b("\n" + i3);
  t3.b('                    <tbody class="d2h-diff-tbody">');
  t3.b("\n" + i3);
  t3.b("                    ");
  t3.b(t3.t(t3.d("diffs.right", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("                    </tbody>");
  t3.b("\n" + i3);
  t3.b("                </table>");
  t3.b("\n" + i3);
  t3.b("            </div>");
  t3.b("\n" + i3);
  t3.b("        </div>");
  t3.b("\n" + i3);
  t3.b("    </div>");
  t3.b("\n" + i3);
  t3.b("</div>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["side-by-side-file-diff"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<div id="';
  o4 += escape(find(c3, "fileHtmlId"));
  o4 += '" class="d2h-file-wrapper" data-lang="';
  o4 += escape(findDotted(c3, ["file", "language"]));
  o4 += '">\n    <div class="d2h-file-header">\n      ';
  o4 += text(find(c3, "filePath"));
  o4 += '\n    </div>\n    <div class="d2h-files-diff">\n        <div class="d2h-file-side-diff">\n            <div class="d2h-code-wrapper">\n                <table class="d2h-diff-table">\n                    <tbody class="d2h-diff-tbody">\n                    ';
  o4 += text(findDotted(c3, ["diffs", "left"]));
  o4 += '\n                    </tbody>\n                </table>\n            </div>\n        </div>\n        <div class="d2h-file-side-diff">\n            <div class="d2h-code-wrapper">\n                <table class="d2h-diff-table">\n                    <tbody class="d2h-diff-tbody">\n                    ';
  o4 += text(findDotted(c3, ["diffs", "right"]));
  o4 += "\n                    </tbody>\n                </table>\n            </div>\n        </div>\n    </div>\n</div>";
  return o4;
});
defaultTemplates["side-by-side-wrapped-file-diff"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<div id="');
  t3.b(t3.v(t3.f("fileHtmlId", c3, p3, 0)));
  t3.b('" class="d2h-file-wrapper" data-lang="');
  t3.b(t3.v(t3.d("file.language", c3, p3, 0)));
  t3.b('">');
  t3.b("\n" + i3);
  t3.b('    <div class="d2h-file-header">');
  t3.b("\n" + i3);
  t3.b("      ");
  t3.b(t3.t(t3.f("filePath", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("    </div>");
  t3.b("\n" + i3);
  t3.b('    <div class="d2h-files-diff d2h-wrap-lines">');
  t3.b("\n" + i3);
  t3.b('        <div class="d2h-code-wrapper">');
  t3.b("\n" + i3);
  t3.b('            <table class="d2h-diff-table">');
  t3.b("\n" + i3);
  t3.b("                <colgroup><col><col><col><col></colgroup>");
  t3.b("\n" + i3);
  t3.b('                <tbody class="d2h-diff-tbody">');
  t3.b("\n" + i3);
  t3.b("                ");
  t3.b(t3.t(t3.d("diffs.left", c3, p3, 0)));
  t3.b("\n" + i3);
  t3.b("                </tbody>");
  t3.b("\n" + i3);
  t3.b("            </table>");
  t3.b("\n" + i3);
  t3.b("        </div>");
  t3.b("\n" + i3);
  t3.b("    </div>");
  t3.b("\n" + i3);
  t3.b("</div>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["side-by-side-wrapped-file-diff"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<div id="';
  o4 += escape(find(c3, "fileHtmlId"));
  o4 += '" class="d2h-file-wrapper" data-lang="';
  o4 += escape(findDotted(c3, ["file", "language"]));
  o4 += '">\n    <div class="d2h-file-header">\n      ';
  o4 += text(find(c3, "filePath"));
  o4 += '\n    </div>\n    <div class="d2h-files-diff d2h-wrap-lines">\n        <div class="d2h-code-wrapper">\n            <table class="d2h-diff-table">\n                <colgroup><col><col><col><col></colgroup>\n                <tbody class="d2h-diff-tbody">\n                ';
  o4 += text(findDotted(c3, ["diffs", "left"]));
  o4 += "\n                </tbody>\n            </table>\n        </div>\n    </div>\n</div>";
  return o4;
});
defaultTemplates["side-by-side-wrapped-info"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b("<tr>");
  t3.b("\n" + i3);
  t3.b('    <td colspan="4" class="d2h-info">');
  t3.b("\n" + i3);
  t3.b('        <div class="d2h-code-side-line">');
  if (t3.s(t3.f("content", c3, p3, 1), c3, p3, 0, 95, 108, "{{ }}")) {
    t3.rs(c3, p3, function(c4, p4, t4) {
      t4.b(t4.t(t4.f("content", c4, p4, 0)));
    });
    c3.pop();
  }
  if (!t3.s(t3.f("content", c3, p3, 1), c3, p3, 1, 0, 0, "")) {
    t3.b("&nbsp;");
  }
  ;
  t3.b("</div>");
  t3.b("\n" + i3);
  t3.b("    </td>");
  t3.b("\n" + i3);
  t3.b("</tr>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["side-by-side-wrapped-info"] = renderFunction((c3) => {
  let o4 = "";
  o4 += '<tr>\n    <td colspan="4" class="d2h-info">\n        <div class="d2h-code-side-line">';
  if (openSection(find(c3, "content"), c3)) {
    const items0 = sectionItems(c3);
    for (let i0 = 0; i0 < (items0 ? items0.length : 1); i0++) {
      if (items0)
        c3.push(items0[i0]);
      o4 += text(find(c3, "content"));
      if (items0)
        c3.pop();
    }
    c3.pop();
  }
  if (!isTruthy(find(c3, "content"))) {
    o4 += "&nbsp;";
  }
  o4 += "</div>\n    </td>\n</tr>";
  return o4;
});
defaultTemplates["side-by-side-wrapped-line"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b("<tr>");
  t3.b("\n" + i3);
  if (t3.s(t3.f("sides", c3, p3, 1), c3, p3, 0, 19, 421, "{{ }}")) {
    t3.rs(c3, p3, function(c4, p4, t4) {
      t4.b('    <td class="');
      t4.b(t4.v(t4.f("lineClass", c4, p4, 0)));
      t4.b(" ");
      t4.b(t4.v(t4.f("type", c4, p4, 0)));
      t4.b('">');
      t4.b("\n" + i3);
      t4.b("      ");
      t4.b(t4.t(t4.f("lineNumber", c4, p4, 0)));
      t4.b("\n" + i3);
      t4.b("    </td>");
      t4.b("\n" + i3);
      t4.b('    <td class="');
      t4.b(t4.v(t4.f("type", c4, p4, 0)));
      t4.b('">');
      t4.b("\n" + i3);
      t4.b('        <div class="');
      t4.b(t4.v(t4.f("contentClass", c4, p4, 0)));
      t4.b('">');
      t4.b("\n" + i3);
      t4.b('            <span class="d2h-code-line-prefix">');
      if (t4.s(t4.f("prefix", c4, p4, 1), c4, p4, 0, 216, 228, "{{ }}")) {
        t4.rs(c4, p4, function(c5, p5, t5) {
          t5.b(t5.t(t5.f("prefix", c5, p5, 0)));
        });
        c4.pop();
      }
      if (!t4.s(t4.f("prefix", c4, p4, 1), c4, p4, 1, 0, 0, "")) {
        t4.b("&nbsp;");
      }
      ;
      t4.b("</span>");
      t4.b("\n" + i3);
      t4.b('            <span class="d2h-code-line-ctn">');
      if (t4.s(t4.f("content", c4, p4, 1), c4, p4, 0, 331, 344, "{{ }}")) {
        t4.rs(c4, p4, function(c5, p5, t5) {
          t5.b(t5.t(t5.f("content", c5, p5, 0)));
        });
        c4.pop();
      }
      if (!t4.s(t4.f("content", c4, p4, 1), c4, p4, 1, 0, 0, "")) {
        t4.b("<br>");
      }
      ;
      t4.b("</span>");
      t4.b("\n" + i3);
      t4.b("        </div>");
      t4.b("\n" + i3);
      t4.b("    </td>");
      t4.b("\n" + i3);
    });
    c3.pop();
  }
  t3.b("</tr>");
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["side-by-side-wrapped-line"] = renderFunction((c3) => {
  let o4 = "";
  o4 += "<tr>\n";
  if (openSection(find(c3, "sides"), c3)) {
    const items0 = sectionItems(c3);
    for (let i0 = 0; i0 < (items0 ? items0.length : 1); i0++) {
      if (items0)
        c3.push(items0[i0]);
      o4 += '    <td class="';
      o4 += escape(find(c3, "lineClass"));
      o4 += " ";
      o4 += escape(find(c3, "type"));
      o4 += '">\n      ';
      o4 += text(find(c3, "lineNumber"));
      o4 += '\n    </td>\n    <td class="';
      o4 += escape(find(c3, "type"));
      o4 += '">\n        <div class="';
      o4 += escape(find(c3, "contentClass"));
      o4 += '">\n            <span class="d2h-code-line-prefix">';
      if (openSection(find(c3, "prefix"), c3)) {
        const items1 = sectionItems(c3);
        for (let i1 = 0; i1 < (items1 ? items1.length : 1); i1++) {
          if (items1)
            c3.push(items1[i1]);
          o4 += text(find(c3, "prefix"));
          if (items1)
            c3.pop();
        }
        c3.pop();
      }
      if (!isTruthy(find(c3, "prefix"))) {
        o4 += "&nbsp;";
      }
      o4 += '</span>\n            <span class="d2h-code-line-ctn">';
      if (openSection(find(c3, "content"), c3)) {
        const items1 = sectionItems(c3);
        for (let i1 = 0; i1 < (items1 ? items1.length : 1); i1++) {
          if (items1)
            c3.push(items1[i1]);
          o4 += text(find(c3, "content"));
          if (items1)
            c3.pop();
        }
        c3.pop();
      }
      if (!isTruthy(find(c3, "content"))) {
        o4 += "<br>";
      }
      o4 += "</span>\n        </div>\n    </td>\n";
      if (items0)
        c3.pop();
    }
    c3.pop();
  }
  o4 += "</tr>";
  return o4;
});
defaultTemplates["tag-file-added"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<span class="d2h-tag d2h-added d2h-added-tag">ADDED</span>');
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["tag-file-added"] = renderFunction(() => {
  let o4 = "";
  o4 += '<span class="d2h-tag d2h-added d2h-added-tag">ADDED</span>';
  return o4;
});
defaultTemplates["tag-file-changed"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<span class="d2h-tag d2h-changed d2h-changed-tag">CHANGED</span>');
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["tag-file-changed"] = renderFunction(() => {
  let o4 = "";
  o4 += '<span class="d2h-tag d2h-changed d2h-changed-tag">CHANGED</span>';
  return o4;
});
defaultTemplates["tag-file-deleted"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<span class="d2h-tag d2h-deleted d2h-deleted-tag">DELETED</span>');
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["tag-file-deleted"] = renderFunction(() => {
  let o4 = "";
  o4 += '<span class="d2h-tag d2h-deleted d2h-deleted-tag">DELETED</span>';
  return o4;
});
defaultTemplates["tag-file-renamed"] = new import_hogan.default.Template({ code: function(c3, p3, i3) {
  var t3 = this;
  t3.b(i3 = i3 || "");
  t3.b('<span class="d2h-tag d2h-moved d2h-moved-tag">RENAMED</span>');
  return t3.fl();
}, partials: {}, subs: {} });
renderFunctions["tag-file-renamed"] = renderFunction(() => {
  let o4 = "";
  o4 += '<span class="d2h-tag d2h-moved d2h-moved-tag">RENAMED</span>';
  return o4;
});

// node_modules/diff2html/lib-esm/hoganjs-utils.js
var HoganJsUtils = class {
  constructor({ compiledTemplates = {}, rawTemplates = {} }) {
    const compiledRawTemplates = Object.entries(rawTemplates).reduce((previousTemplates, [name, templateString]) => {
      const compiledTemplate = import_hogan2.default.compile(templateString, { asString: false });
      return Object.assign(Object.assign({}, previousTemplates), { [name]: compiledTemplate });
    }, {});
    this.preCompiledTemplates = Object.assign(Object.assign(Object.assign({}, defaultTemplates), compiledTemplates), compiledRawTemplates);
  }
  static compile(templateString) {
    return import_hogan2.default.compile(templateString, { asString: false });
  }
  render(namespace, view, params, partials, indent) {
    var _a;
    const templateKey = this.templateKey(namespace, view);
    try {
      const template = this.preCompiledTemplates[templateKey];
      const renderFunction2 = template === defaultTemplates[templateKey] && !indent ? renderFunctions[templateKey] : void 0;
      return (_a = renderFunction2 === null || renderFunction2 === void 0 ? void 0 : renderFunction2(params)) !== null && _a !== void 0 ? _a : template.render(params, partials, indent);
    } catch (_e2) {
      throw new Error(`Could not find template to render '${templateKey}'`);
    }
  }
  template(namespace, view) {
    return this.preCompiledTemplates[this.templateKey(namespace, view)];
  }
  templateKey(namespace, view) {
    return `${namespace}-${view}`;
  }
};

// node_modules/diff2html/lib-esm/diff2html.js
var defaultDiff2HtmlConfig = Object.assign(Object.assign(Object.assign({}, defaultLineByLineRendererConfig), defaultSideBySideRendererConfig), { outputFormat: OutputFormatType.LINE_BY_LINE, drawFileList: true });
function parse2(diffInput, configuration = {}) {
  return parse(diffInput, Object.assign(Object.assign({}, defaultDiff2HtmlConfig), configuration));
}
function html(diffInput, configuration = {}) {
  const config = Object.assign(Object.assign({}, defaultDiff2HtmlConfig), configuration);
  const diffJson = typeof diffInput === "string" ? parse(diffInput, config) : diffInput;
  const hoganUtils = new HoganJsUtils(config);
  const { colorScheme } = config;
  const fileListRendererConfig = { colorScheme };
  const fileList = config.drawFileList ? new FileListRenderer(hoganUtils, fileListRendererConfig).render(diffJson) : "";
  const diffOutput = config.outputFormat === "side-by-side" ? new SideBySideRenderer(hoganUtils, config).render(diffJson) : new LineByLineRenderer(hoganUtils, config).render(diffJson);
  return fileList + diffOutput;
}

// src/hosts/dashboard/page/parts/split-diff.ts
var gitHeader = /\n(?=diff --git )/;
var shortHeader = /\n(?=--- [^\n]*\n[@(])/;
function splitDiff(diff) {
  return diff.split(diff.startsWith("--- ") ? shortHeader : gitHeader);
}
function parseFileDiff(text3) {
  const { name, hunks } = /^--- (?<name>[^\n]*)\n(?<hunks>.*)/s.exec(text3)?.groups ?? {};
  if (name === void 0) return parse2(text3)[0];
  const [file] = parse2(`diff --git a/file b/file
--- a/file
+++ b/file
${hunks}`);
  return file && { ...file, oldName: name, newName: name };
}

// src/hosts/dashboard/page/parts/file-diff.tsx
var longestFile = 5e5;
var longestLine = 2e3;
var linesAtOnce = 500;
var options = { drawFileList: false, matching: "none", maxLineLengthHighlight: 300, wrapLines: true };
function FileDiff({ text: text3, startsOpen }) {
  const file = A2(() => parseFileDiff(text3.slice(0, longestFile)), [text3]);
  const [isOpen, setIsOpen] = s2(startsOpen);
  if (!file) return /* @__PURE__ */ a3("pre", { class: "card empty", children: text3.slice(0, longestLine) });
  const isCut = text3.length > longestFile;
  return /* @__PURE__ */ a3("details", { class: "card", open: isOpen, onToggle: ({ currentTarget }) => setIsOpen(currentTarget.open), children: [
    /* @__PURE__ */ a3("summary", { children: [
      /* @__PURE__ */ a3("code", { children: nameOf(file) }),
      " ",
      /* @__PURE__ */ a3("span", { class: "faint", children: notesOn(file, isCut) })
    ] }),
    isOpen && /* @__PURE__ */ a3(FileLines, { file, isCut })
  ] });
}
function FileLines({ file, isCut }) {
  const [parts, setParts] = s2(1);
  if (file.addedLines + file.deletedLines === 0)
    return /* @__PURE__ */ a3("p", { class: "empty", children: "It has no changed lines, is binary, or is too large to show." });
  const hasMore = file.blocks.reduce((count, { lines }) => count + lines.length, 0) > parts * linesAtOnce;
  return /* @__PURE__ */ a3($, { children: [
    Array.from({ length: parts }, (_4, part) => /* @__PURE__ */ a3(LineRange, { file, start: part * linesAtOnce })),
    hasMore && /* @__PURE__ */ a3("button", { class: "more", onClick: () => setParts(parts + 1), children: "Show more lines" }),
    isCut && /* @__PURE__ */ a3("p", { class: "empty", children: "This file's change is too large to show whole. Read it with Git." })
  ] });
}
function LineRange({ file, start }) {
  const markup = A2(() => html([{ ...file, blocks: blocksFrom(file, start) }], options), [file, start]);
  return /* @__PURE__ */ a3("div", { dangerouslySetInnerHTML: { __html: markup } });
}
function blocksFrom({ blocks }, start) {
  let before = 0;
  return blocks.flatMap((block) => {
    const from = start - before;
    before += block.lines.length;
    const lines = block.lines.slice(Math.max(0, from), Math.max(0, from + linesAtOnce)).map((line) => ({ ...line, content: shortened(line.content) }));
    return lines.length > 0 ? [{ ...block, lines }] : [];
  });
}
function shortened(line) {
  const extra = line.length - longestLine;
  return extra > 0 ? `${line.slice(0, longestLine)} \u2026 (${grouped(extra)} more characters)` : line;
}
function nameOf({ oldName, newName, isDeleted, isRename, isCopy }) {
  if (isRename || isCopy) return `${oldName} \u2192 ${newName}`;
  return isDeleted ? oldName : newName;
}
function notesOn(file, isCut) {
  const { isNew, isDeleted, isBinary, newMode, addedLines, deletedLines } = file;
  const size = isCut ? "very large" : addedLines + deletedLines > 0 && `+${grouped(addedLines)} \u2212${grouped(deletedLines)}`;
  const notes = [isNew && "new", isDeleted && "deleted", isBinary && "binary", newMode && `mode ${newMode}`, size];
  return notes.filter(Boolean).join(", ");
}

// src/hosts/dashboard/page/parts/diff-files.tsx
var filesAtOnce = 25;
var unfoldedLength = 6e4;
function DiffFiles({ diff }) {
  const files = A2(() => filesIn(diff), [diff]);
  const [count, setCount] = s2(filesAtOnce);
  return /* @__PURE__ */ a3("div", { class: "diff", children: [
    files.slice(0, count).map((file) => /* @__PURE__ */ a3(FileDiff, { ...file })),
    files.length > count && /* @__PURE__ */ a3("button", { onClick: () => setCount(count + filesAtOnce), children: [
      "Show more of the ",
      counted(files.length - count, "other file")
    ] })
  ] });
}
function filesIn(diff) {
  let room = unfoldedLength;
  return splitDiff(diff).map((text3) => {
    const startsOpen = text3.length <= room;
    if (startsOpen) room -= text3.length;
    return { text: text3, startsOpen };
  });
}

// node_modules/dompurify/dist/purify.es.mjs
function _OverloadYield(e3, d3) {
  this.v = e3, this.k = d3;
}
function _arrayLikeToArray(r3, a6) {
  (null == a6 || a6 > r3.length) && (a6 = r3.length);
  for (var e3 = 0, n2 = Array(a6); e3 < a6; e3++) n2[e3] = r3[e3];
  return n2;
}
function _iterableToArrayLimit(r3, l3) {
  var t3 = null == r3 ? null : "undefined" != typeof Symbol && r3[Symbol.iterator] || r3["@@iterator"];
  if (Array.isArray(r3) && (null == t3 || t3 === ("undefined" != typeof Symbol && [][Symbol.iterator]) || t3 === []["@@iterator"])) return r3;
  if (null != t3) {
    var e3, n2, i3, a6, o4 = [], u3 = true, f4 = false;
    try {
      if (i3 = (t3 = t3.call(r3)).next, 0 === l3) {
        if (Object(t3) !== t3) return;
        u3 = false;
      } else for (; !(u3 = (e3 = i3.call(t3)).done) && (o4.push(e3.value), o4.length !== l3); u3 = true) ;
    } catch (r4) {
      f4 = true, n2 = r4;
    } finally {
      try {
        if (!u3 && null != (a6 = t3.return) && (a6 = a6.call(t3), Object(a6) !== a6)) return;
      } finally {
        if (f4) throw n2;
      }
    }
    return o4;
  }
}
function _nonIterableRest() {
  throw new TypeError("Invalid attempt to destructure non-iterable instance.\nIn order to be iterable, non-array objects must have a [Symbol.iterator]() method.");
}
function _slicedToArray(r3, e3) {
  return _iterableToArrayLimit(r3, e3) || _unsupportedIterableToArray(r3, e3) || _nonIterableRest();
}
function _unsupportedIterableToArray(r3, a6) {
  if (r3) {
    if ("string" == typeof r3) return _arrayLikeToArray(r3, a6);
    var t3 = {}.toString.call(r3).slice(8, -1);
    return "Object" === t3 && r3.constructor && (t3 = r3.constructor.name), "Map" === t3 || "Set" === t3 ? Array.from(r3) : "Arguments" === t3 || /^(?:Ui|I)nt(?:8|16|32)(?:Clamped)?Array$/.test(t3) ? _arrayLikeToArray(r3, a6) : void 0;
  }
}
function AsyncGenerator(e3) {
  var t3, n2;
  function resume(t4, n3) {
    try {
      var r3 = e3[t4](n3), o4 = r3.value, u3 = o4 instanceof _OverloadYield;
      Promise.resolve(u3 ? o4.v : o4).then(function(n4) {
        if (u3) {
          var i3 = "return" === t4 && o4.k ? t4 : "next";
          if (!o4.k || n4.done) return resume(i3, n4);
          n4 = e3[i3](n4).value;
        }
        settle(!!r3.done, n4);
      }, function(e4) {
        resume("throw", e4);
      });
    } catch (e4) {
      settle(2, e4);
    }
  }
  function settle(e4, r3) {
    2 === e4 ? t3.reject(r3) : t3.resolve({
      value: r3,
      done: e4
    }), (t3 = t3.next) ? resume(t3.key, t3.arg) : n2 = null;
  }
  this._invoke = function(e4, r3) {
    return new Promise(function(o4, u3) {
      var i3 = {
        key: e4,
        arg: r3,
        resolve: o4,
        reject: u3,
        next: null
      };
      n2 ? n2 = n2.next = i3 : (t3 = n2 = i3, resume(e4, r3));
    });
  }, "function" != typeof e3.return && (this.return = void 0);
}
AsyncGenerator.prototype["function" == typeof Symbol && Symbol.asyncIterator || "@@asyncIterator"] = function() {
  return this;
}, AsyncGenerator.prototype.next = function(e3) {
  return this._invoke("next", e3);
}, AsyncGenerator.prototype.throw = function(e3) {
  return this._invoke("throw", e3);
}, AsyncGenerator.prototype.return = function(e3) {
  return this._invoke("return", e3);
};
var entries = Object.entries;
var objectKeys = Object.keys;
var setPrototypeOf = Object.setPrototypeOf;
var getPrototypeOf = Object.getPrototypeOf;
var getOwnPropertyDescriptor = Object.getOwnPropertyDescriptor;
var freeze = Object.freeze;
var seal = Object.seal;
var create = Object.create;
var apply = Reflect.apply;
var construct = Reflect.construct;
var NODE_TYPE = {
  element: 1,
  text: 3,
  processingInstruction: 7,
  comment: 8,
  document: 9,
  documentFragment: 11
};
var arrayForEach = unapply(Array.prototype.forEach);
var arrayLastIndexOf = unapply(Array.prototype.lastIndexOf);
var arrayPop = unapply(Array.prototype.pop);
var arrayPush = unapply(Array.prototype.push);
var arraySlice = unapply(Array.prototype.slice);
var arraySplice = unapply(Array.prototype.splice);
var arrayIsArray = Array.isArray;
var setCreate = unconstruct(Set);
var setAdd = unapply(Set.prototype.add);
var setHas = unapply(Set.prototype.has);
var setDelete = unapply(Set.prototype.delete);
var mapCreate = unconstruct(Map);
var mapGet = unapply(Map.prototype.get);
var mapSet = unapply(Map.prototype.set);
var stringToLowerCase = unapply(String.prototype.toLowerCase);
var stringToString = unapply(String.prototype.toString);
var stringMatch = unapply(String.prototype.match);
var stringReplace = unapply(String.prototype.replace);
var stringIndexOf = unapply(String.prototype.indexOf);
var stringTrim = unapply(String.prototype.trim);
var numberToString = unapply(Number.prototype.toString);
var booleanToString = unapply(Boolean.prototype.toString);
var bigintToString = typeof BigInt === "undefined" ? null : unapply(BigInt.prototype.toString);
var symbolToString = typeof Symbol === "undefined" ? null : unapply(Symbol.prototype.toString);
var objectHasOwnProperty = unapply(Object.prototype.hasOwnProperty);
var objectToString = unapply(Object.prototype.toString);
var regExpTestRaw = RegExp.prototype.test;
var regExpTest = function regExpTest2(regExp, value) {
  if (regExp instanceof RegExp) regExp.lastIndex = 0;
  return apply(regExpTestRaw, regExp, [value]);
};
var typeErrorCreate = unconstruct(TypeError);
function unapply(func) {
  return function(thisArg) {
    for (var _len = arguments.length, args = new Array(_len > 1 ? _len - 1 : 0), _key = 1; _key < _len; _key++) args[_key - 1] = arguments[_key];
    return apply(func, thisArg, args);
  };
}
function unconstruct(Func) {
  return function() {
    for (var _len2 = arguments.length, args = new Array(_len2), _key2 = 0; _key2 < _len2; _key2++) args[_key2] = arguments[_key2];
    return construct(Func, args);
  };
}
function addToSet(set, array) {
  let transformCaseFunc = arguments.length > 2 && arguments[2] !== void 0 ? arguments[2] : stringToLowerCase;
  setPrototypeOf(set, null);
  if (!arrayIsArray(array)) return set;
  let l3 = array.length;
  while (l3--) {
    const element = array[l3];
    set[typeof element === "string" ? transformCaseFunc(element) : element] = true;
  }
  return set;
}
function cleanArray(array) {
  const copy = [];
  for (let index = 0; index < array.length; index++) copy[index] = objectHasOwnProperty(array, index) ? array[index] : null;
  return copy;
}
function clone(object) {
  const newObject = create(null);
  for (const _ref of entries(object)) {
    var _ref2 = _slicedToArray(_ref, 2);
    const property = _ref2[0];
    const value = _ref2[1];
    if (arrayIsArray(value)) newObject[property] = cleanArray(value);
    else if (value && typeof value === "object" && value.constructor === Object) newObject[property] = clone(value);
    else newObject[property] = value;
  }
  return newObject;
}
function cloneSet(set) {
  const newSet = create(null);
  const keys = objectKeys(set);
  let l3 = keys.length;
  while (l3--) newSet[keys[l3]] = set[keys[l3]];
  return newSet;
}
function stringifyValue(value) {
  switch (typeof value) {
    case "string":
      return value;
    case "number":
      return numberToString(value);
    case "boolean":
      return booleanToString(value);
    case "bigint":
      return bigintToString ? bigintToString(value) : "0";
    case "symbol":
      return symbolToString ? symbolToString(value) : "Symbol()";
    case "undefined":
      return objectToString(value);
    case "function":
    case "object": {
      if (value === null) return objectToString(value);
      const valueAsRecord = value;
      const valueToString = lookupGetter(valueAsRecord, "toString");
      if (typeof valueToString === "function") {
        const stringified = valueToString(valueAsRecord);
        return typeof stringified === "string" ? stringified : objectToString(stringified);
      }
      return objectToString(value);
    }
    default:
      return objectToString(value);
  }
}
function lookupGetter(object, prop) {
  while (object !== null) {
    const desc = getOwnPropertyDescriptor(object, prop);
    if (desc) {
      if (desc.get) return unapply(desc.get);
      if (typeof desc.value === "function") return unapply(desc.value);
    }
    object = getPrototypeOf(object);
  }
  function fallbackValue() {
    return null;
  }
  return fallbackValue;
}
function lookupAccessor(object, prop) {
  while (object !== null) {
    const desc = getOwnPropertyDescriptor(object, prop);
    if (desc) return desc.get ? unapply(desc.get) : null;
    object = getPrototypeOf(object);
  }
  return null;
}
function isRegex(value) {
  if (!value) return false;
  try {
    regExpTest(value, "");
    return true;
  } catch (_unused) {
    return false;
  }
}
var html$1 = freeze([
  "a",
  "abbr",
  "acronym",
  "address",
  "area",
  "article",
  "aside",
  "audio",
  "b",
  "bdi",
  "bdo",
  "big",
  "blink",
  "blockquote",
  "body",
  "br",
  "button",
  "canvas",
  "caption",
  "center",
  "cite",
  "code",
  "col",
  "colgroup",
  "content",
  "data",
  "datalist",
  "dd",
  "decorator",
  "del",
  "details",
  "dfn",
  "dialog",
  "dir",
  "div",
  "dl",
  "dt",
  "element",
  "em",
  "fieldset",
  "figcaption",
  "figure",
  "font",
  "footer",
  "form",
  "h1",
  "h2",
  "h3",
  "h4",
  "h5",
  "h6",
  "head",
  "header",
  "hgroup",
  "hr",
  "html",
  "i",
  "img",
  "input",
  "ins",
  "kbd",
  "label",
  "legend",
  "li",
  "main",
  "map",
  "mark",
  "marquee",
  "menu",
  "menuitem",
  "meter",
  "nav",
  "nobr",
  "ol",
  "optgroup",
  "option",
  "output",
  "p",
  "picture",
  "pre",
  "progress",
  "q",
  "rp",
  "rt",
  "ruby",
  "s",
  "samp",
  "search",
  "section",
  "select",
  "shadow",
  "slot",
  "small",
  "source",
  "spacer",
  "span",
  "strike",
  "strong",
  "style",
  "sub",
  "summary",
  "sup",
  "table",
  "tbody",
  "td",
  "template",
  "textarea",
  "tfoot",
  "th",
  "thead",
  "time",
  "tr",
  "track",
  "tt",
  "u",
  "ul",
  "var",
  "video",
  "wbr"
]);
var svg$1 = freeze([
  "svg",
  "a",
  "altglyph",
  "altglyphdef",
  "altglyphitem",
  "animatecolor",
  "animatemotion",
  "animatetransform",
  "circle",
  "clippath",
  "defs",
  "desc",
  "ellipse",
  "filter",
  "font",
  "g",
  "glyph",
  "glyphref",
  "hkern",
  "image",
  "line",
  "lineargradient",
  "marker",
  "mask",
  "metadata",
  "mpath",
  "path",
  "pattern",
  "polygon",
  "polyline",
  "radialgradient",
  "rect",
  "stop",
  "style",
  "switch",
  "symbol",
  "text",
  "textpath",
  "title",
  "tref",
  "tspan",
  "view",
  "vkern"
]);
var svgFilters = freeze([
  "feBlend",
  "feColorMatrix",
  "feComponentTransfer",
  "feComposite",
  "feConvolveMatrix",
  "feDiffuseLighting",
  "feDisplacementMap",
  "feDistantLight",
  "feDropShadow",
  "feFlood",
  "feFuncA",
  "feFuncB",
  "feFuncG",
  "feFuncR",
  "feGaussianBlur",
  "feImage",
  "feMerge",
  "feMergeNode",
  "feMorphology",
  "feOffset",
  "fePointLight",
  "feSpecularLighting",
  "feSpotLight",
  "feTile",
  "feTurbulence"
]);
var svgDisallowed = freeze([
  "animate",
  "color-profile",
  "cursor",
  "discard",
  "font-face",
  "font-face-format",
  "font-face-name",
  "font-face-src",
  "font-face-uri",
  "foreignobject",
  "hatch",
  "hatchpath",
  "mesh",
  "meshgradient",
  "meshpatch",
  "meshrow",
  "missing-glyph",
  "script",
  "set",
  "solidcolor",
  "unknown",
  "use"
]);
var mathMl$1 = freeze([
  "math",
  "menclose",
  "merror",
  "mfenced",
  "mfrac",
  "mglyph",
  "mi",
  "mlabeledtr",
  "mmultiscripts",
  "mn",
  "mo",
  "mover",
  "mpadded",
  "mphantom",
  "mroot",
  "mrow",
  "ms",
  "mspace",
  "msqrt",
  "mstyle",
  "msub",
  "msup",
  "msubsup",
  "mtable",
  "mtd",
  "mtext",
  "mtr",
  "munder",
  "munderover",
  "mprescripts"
]);
var mathMlDisallowed = freeze([
  "maction",
  "maligngroup",
  "malignmark",
  "mlongdiv",
  "mscarries",
  "mscarry",
  "msgroup",
  "mstack",
  "msline",
  "msrow",
  "semantics",
  "annotation",
  "annotation-xml",
  "none"
]);
var text2 = freeze(["#text"]);
var html2 = freeze([
  "accept",
  "action",
  "align",
  "alt",
  "autocapitalize",
  "autocomplete",
  "autopictureinpicture",
  "autoplay",
  "background",
  "bgcolor",
  "border",
  "capture",
  "cellpadding",
  "cellspacing",
  "checked",
  "cite",
  "class",
  "clear",
  "color",
  "cols",
  "colspan",
  "command",
  "commandfor",
  "controls",
  "controlslist",
  "coords",
  "crossorigin",
  "datetime",
  "decoding",
  "default",
  "dir",
  "disabled",
  "disablepictureinpicture",
  "disableremoteplayback",
  "download",
  "draggable",
  "enctype",
  "enterkeyhint",
  "exportparts",
  "face",
  "for",
  "headers",
  "height",
  "hidden",
  "high",
  "href",
  "hreflang",
  "id",
  "inert",
  "inputmode",
  "integrity",
  "ismap",
  "kind",
  "label",
  "lang",
  "list",
  "loading",
  "loop",
  "low",
  "max",
  "maxlength",
  "media",
  "method",
  "min",
  "minlength",
  "multiple",
  "muted",
  "name",
  "nonce",
  "noshade",
  "novalidate",
  "nowrap",
  "open",
  "optimum",
  "part",
  "pattern",
  "placeholder",
  "playsinline",
  "popover",
  "popovertarget",
  "popovertargetaction",
  "poster",
  "preload",
  "pubdate",
  "radiogroup",
  "readonly",
  "rel",
  "required",
  "rev",
  "reversed",
  "role",
  "rows",
  "rowspan",
  "spellcheck",
  "scope",
  "selected",
  "shape",
  "size",
  "sizes",
  "slot",
  "span",
  "srclang",
  "start",
  "src",
  "srcset",
  "step",
  "style",
  "summary",
  "tabindex",
  "title",
  "translate",
  "type",
  "usemap",
  "valign",
  "value",
  "width",
  "wrap",
  "xmlns"
]);
var svg = freeze([
  "accent-height",
  "accumulate",
  "additive",
  "alignment-baseline",
  "amplitude",
  "ascent",
  "attributename",
  "attributetype",
  "azimuth",
  "basefrequency",
  "baseline-shift",
  "begin",
  "bias",
  "by",
  "class",
  "clip",
  "clippathunits",
  "clip-path",
  "clip-rule",
  "color",
  "color-interpolation",
  "color-interpolation-filters",
  "color-profile",
  "color-rendering",
  "cx",
  "cy",
  "d",
  "dx",
  "dy",
  "diffuseconstant",
  "direction",
  "display",
  "divisor",
  "dominant-baseline",
  "dur",
  "edgemode",
  "elevation",
  "end",
  "exponent",
  "fill",
  "fill-opacity",
  "fill-rule",
  "filter",
  "filterunits",
  "flood-color",
  "flood-opacity",
  "font-family",
  "font-size",
  "font-size-adjust",
  "font-stretch",
  "font-style",
  "font-variant",
  "font-weight",
  "fx",
  "fy",
  "g1",
  "g2",
  "glyph-name",
  "glyphref",
  "gradientunits",
  "gradienttransform",
  "height",
  "href",
  "id",
  "image-rendering",
  "in",
  "in2",
  "intercept",
  "k",
  "k1",
  "k2",
  "k3",
  "k4",
  "kerning",
  "keypoints",
  "keysplines",
  "keytimes",
  "lang",
  "lengthadjust",
  "letter-spacing",
  "kernelmatrix",
  "kernelunitlength",
  "lighting-color",
  "local",
  "marker-end",
  "marker-mid",
  "marker-start",
  "markerheight",
  "markerunits",
  "markerwidth",
  "maskcontentunits",
  "maskunits",
  "max",
  "mask",
  "mask-type",
  "media",
  "method",
  "mode",
  "min",
  "name",
  "numoctaves",
  "offset",
  "operator",
  "opacity",
  "order",
  "orient",
  "orientation",
  "origin",
  "overflow",
  "paint-order",
  "path",
  "pathlength",
  "patterncontentunits",
  "patterntransform",
  "patternunits",
  "pointer-events",
  "points",
  "preservealpha",
  "preserveaspectratio",
  "primitiveunits",
  "r",
  "rx",
  "ry",
  "radius",
  "refx",
  "refy",
  "repeatcount",
  "repeatdur",
  "restart",
  "result",
  "rotate",
  "scale",
  "seed",
  "shape-rendering",
  "slope",
  "specularconstant",
  "specularexponent",
  "spreadmethod",
  "startoffset",
  "stddeviation",
  "stitchtiles",
  "stop-color",
  "stop-opacity",
  "stroke-dasharray",
  "stroke-dashoffset",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-miterlimit",
  "stroke-opacity",
  "stroke",
  "stroke-width",
  "style",
  "surfacescale",
  "systemlanguage",
  "tabindex",
  "tablevalues",
  "targetx",
  "targety",
  "transform",
  "transform-origin",
  "text-anchor",
  "text-decoration",
  "text-orientation",
  "text-rendering",
  "textlength",
  "type",
  "u1",
  "u2",
  "unicode",
  "values",
  "vector-effect",
  "viewbox",
  "visibility",
  "version",
  "vert-adv-y",
  "vert-origin-x",
  "vert-origin-y",
  "width",
  "word-spacing",
  "wrap",
  "writing-mode",
  "xchannelselector",
  "ychannelselector",
  "x",
  "x1",
  "x2",
  "xmlns",
  "y",
  "y1",
  "y2",
  "z",
  "zoomandpan"
]);
var mathMl = freeze([
  "accent",
  "accentunder",
  "align",
  "bevelled",
  "close",
  "columnalign",
  "columnlines",
  "columnspacing",
  "columnspan",
  "denomalign",
  "depth",
  "dir",
  "display",
  "displaystyle",
  "encoding",
  "fence",
  "frame",
  "height",
  "href",
  "id",
  "largeop",
  "length",
  "linethickness",
  "lquote",
  "lspace",
  "mathbackground",
  "mathcolor",
  "mathsize",
  "mathvariant",
  "maxsize",
  "minsize",
  "movablelimits",
  "notation",
  "numalign",
  "open",
  "rowalign",
  "rowlines",
  "rowspacing",
  "rowspan",
  "rspace",
  "rquote",
  "scriptlevel",
  "scriptminsize",
  "scriptsizemultiplier",
  "selection",
  "separator",
  "separators",
  "stretchy",
  "subscriptshift",
  "supscriptshift",
  "symmetric",
  "voffset",
  "width",
  "xmlns"
]);
var xml = freeze([
  "xlink:href",
  "xml:id",
  "xlink:title",
  "xml:space",
  "xmlns:xlink"
]);
var MUSTACHE_EXPR = seal(/{{[\w\W]*|^[\w\W]*}}/g);
var ERB_EXPR = seal(/<%[\w\W]*|^[\w\W]*%>/g);
var TMPLIT_EXPR = seal(/\${[\w\W]*/g);
var TMPL_MARKER = seal(/{{|}}|\${|<%|%>/);
var TMPL_MARKER_TRAILING = seal(/[{}%$<]+$/g);
var NON_WHITESPACE = seal(/[^\t\n\f\r ]/);
var NUL = seal(/\u0000/g);
var DATA_ATTR = seal(/^data-[\-\w.\u00B7-\uFFFF]+$/);
var ARIA_ATTR = seal(/^aria-[\-\w]+$/);
var IS_ALLOWED_URI = seal(/^(?:(?:(?:f|ht)tps?|mailto|tel|callto|sms|cid|xmpp|matrix):|[^a-z]|[a-z+.\-]+(?:[^a-z+.\-:]|$))/i);
var IS_SCRIPT_OR_DATA = seal(/^(?:\w+script|data):/i);
var ATTR_WHITESPACE = seal(/[\u0000-\u0020\u00A0\u1680\u180E\u2000-\u2029\u205F\u3000]/g);
var DOCTYPE_NAME = seal(/^html$/i);
var CUSTOM_ELEMENT = seal(/^[a-z][.\w]*(-[.\w]+)+$/i);
var ELEMENT_MARKUP_PROBE = seal(/<[/\w!]/g);
var COMMENT_MARKUP_PROBE = seal(/<[/\w]/g);
var COMMENT_UNSAFE = seal(/<[/\w]|^-?>|--!?>|<!-$/g);
var FALLBACK_TAG_CLOSE = seal(/<\/no(script|embed|frames)/i);
var SELF_CLOSING_TAG = seal(/\/>/i);
var ATTR_VALUE_BREAKOUT = seal(/((--!?|])>)|<\/(style|script|title|xmp|textarea|noscript|iframe|noembed|noframes)/i);
var LEADING_WHITESPACE = seal(/^[\r\n\t ]+/);
function createInPlaceSanitizer(env) {
  const getAttributes = env.getAttributes, getChildNodes = env.getChildNodes, getParentNode = env.getParentNode, getShadowRoot = env.getShadowRoot, removeChild = env.removeChild, MutationObserver2 = env.MutationObserver, readNodeType = env.readNodeType, readNodeName = env.readNodeName, isDocumentFragment = env.isDocumentFragment, stripAttributeNode = env.stripAttributeNode, isPatchLinkageAttribute = env.isPatchLinkageAttribute, transformCase = env.transformCase, isAllowedAttribute = env.isAllowedAttribute, isSafeForXml = env.isSafeForXml, getRemoved = env.getRemoved, createNodeIterator = env.createNodeIterator, sanitizeNode = env.sanitizeNode, runShadowNodeHooks = env.runShadowNodeHooks;
  let visitedNodes = null;
  let returnCounts = null;
  const saveTracking = function saveTracking2() {
    return {
      visitedNodes,
      returnCounts
    };
  };
  const startTracking = function startTracking2() {
    visitedNodes = setCreate();
    returnCounts = mapCreate();
  };
  const restoreTracking = function restoreTracking2(saved) {
    visitedNodes = saved.visitedNodes;
    returnCounts = saved.returnCounts;
  };
  const walkTree = function walkTree2(root2, visit) {
    let intoShadow = arguments.length > 2 && arguments[2] !== void 0 ? arguments[2] : false;
    const stack = [root2];
    while (stack.length > 0) {
      const node = stack.pop();
      if (visit(node) === false) continue;
      if (intoShadow && readNodeType(node) === NODE_TYPE.element) {
        const shadowRoot = getShadowRoot(node);
        if (isDocumentFragment(shadowRoot)) stack.push(shadowRoot);
      }
      const childNodes = getChildNodes(node);
      if (childNodes) for (let i3 = childNodes.length - 1; i3 >= 0; --i3) stack.push(childNodes[i3]);
    }
  };
  const stripAttributes = function stripAttributes2(element, keepAllowed) {
    const attributes = getAttributes(element);
    if (!attributes) return;
    for (let i3 = attributes.length - 1; i3 >= 0; --i3) {
      const attribute = attributes[i3];
      const name = attribute && attribute.name;
      if (typeof name === "string" && !(keepAllowed && isAllowedAttribute(name))) stripAttributeNode(element, attribute, name);
    }
  };
  const neutralizeSubtree = function neutralizeSubtree2(root2) {
    walkTree(root2, (node) => {
      if (readNodeType(node) === NODE_TYPE.element) stripAttributes(node, true);
    });
  };
  const neutralizeRoot = function neutralizeRoot2(root2) {
    neutralizeSubtree(root2);
    const childNodes = getChildNodes(root2);
    if (childNodes) arrayForEach(arraySlice(childNodes), (child) => {
      try {
        removeChild(root2, child);
      } catch (_4) {
      }
    });
    if (readNodeType(root2) === NODE_TYPE.element) stripAttributes(root2, false);
  };
  const collectLiveNodes = function collectLiveNodes2(root2) {
    const nodes = [];
    walkTree(root2, (node) => {
      nodes.push(node);
    }, true);
    return nodes;
  };
  const observeMirrorTargets = function observeMirrorTargets2(before) {
    let observer = null;
    if (!MutationObserver2) return observer;
    arrayForEach(before, (node) => {
      if (readNodeType(node) === NODE_TYPE.element && transformCase(readNodeName(node)) === "selectedcontent") {
        observer = observer || new MutationObserver2(() => void 0);
        observer.observe(node, { childList: true });
      }
    });
    return observer;
  };
  const neutralizeMirrorCopies = function neutralizeMirrorCopies2(observer) {
    arrayForEach(observer.takeRecords(), (record) => {
      arrayForEach(record.addedNodes, neutralizeSubtree);
      arrayForEach(record.removedNodes, neutralizeSubtree);
    });
    observer.disconnect();
  };
  const neutralizeEscapedElements = function neutralizeEscapedElements2(root2, before) {
    const reachable = setCreate();
    arrayForEach(collectLiveNodes(root2), (node) => {
      if (readNodeType(node) === NODE_TYPE.element) setAdd(reachable, node);
    });
    arrayForEach(before, (node) => {
      if (readNodeType(node) === NODE_TYPE.element && !setHas(reachable, node)) stripAttributes(node, true);
    });
  };
  const neutralizeDiscarded = function neutralizeDiscarded2(root2, before) {
    let rootRemoved = false;
    arrayForEach(getRemoved(), (entry) => {
      if (entry.element) {
        rootRemoved = rootRemoved || entry.element === root2;
        neutralizeSubtree(entry.element);
      }
    });
    neutralizeEscapedElements(root2, before);
    return rootRemoved;
  };
  const failClosed = function failClosed2(root2, before) {
    neutralizeRoot(root2);
    neutralizeDiscarded(root2, before);
  };
  const MAX_UNVISITED_ROUNDS = 8;
  const TREE_KEPT_CHANGING = "the tree kept changing during in-place sanitization; refusing to return it";
  const markVisited = function markVisited2(node) {
    if (!visitedNodes) return;
    setAdd(visitedNodes, node);
    const returns = mapGet(returnCounts, node);
    if (returns === void 0) return;
    if (returns >= MAX_UNVISITED_ROUNDS) throw typeErrorCreate(TREE_KEPT_CHANGING);
    mapSet(returnCounts, node, returns + 1);
  };
  const unmarkVisited = function unmarkVisited2(node) {
    if (!visitedNodes) return;
    setDelete(visitedNodes, node);
    if (mapGet(returnCounts, node) === void 0) mapSet(returnCounts, node, 0);
  };
  const sanitizeUnvisitedIn = function sanitizeUnvisitedIn2(container, inShadow, root2, original) {
    const iterator = createNodeIterator(container);
    let node;
    while (node = iterator.nextNode()) {
      if (!setHas(original, node) || setHas(visitedNodes, node)) continue;
      if (inShadow) runShadowNodeHooks(node);
      sanitizeNode(node, root2);
    }
  };
  return {
    saveTracking,
    startTracking,
    restoreTracking,
    markVisited,
    unmarkVisited,
    neutralizeSubtree,
    neutralizePatchLinkage: function neutralizePatchLinkage(root2) {
      if (!isSafeForXml()) return;
      walkTree(root2, (node) => {
        const nodeType = readNodeType(node);
        if (nodeType === NODE_TYPE.processingInstruction || nodeType === NODE_TYPE.comment && regExpTest(COMMENT_MARKUP_PROBE, node.data)) {
          const parentNode = node === root2 ? null : getParentNode(node);
          if (parentNode) {
            arrayPush(getRemoved(), { element: node });
            removeChild(parentNode, node);
          }
          return false;
        }
        if (nodeType === NODE_TYPE.element) {
          const element = node;
          const lcTag = transformCase(readNodeName(node));
          try {
            if (element.hasAttribute && element.hasAttribute("patchsrc")) element.removeAttribute("patchsrc");
            if (element.hasAttribute && element.hasAttribute("for") && isPatchLinkageAttribute("for", lcTag)) element.removeAttribute("for");
          } catch (_4) {
          }
        }
        return true;
      });
    },
    collectLiveNodes,
    observeMirrorTargets,
    neutralizeMirrorCopies,
    sanitizeUnvisitedNodes: function sanitizeUnvisitedNodes(root2, before) {
      const visited = visitedNodes;
      let original = null;
      const getOriginal = () => {
        if (!original) {
          original = setCreate();
          arrayForEach(before, (beforeNode) => {
            setAdd(original, beforeNode);
          });
        }
        return original;
      };
      for (let round = 0; ; round++) {
        const live = collectLiveNodes(root2);
        const containers = [root2];
        let pending = false;
        arrayForEach(live, (node) => {
          if (readNodeType(node) === NODE_TYPE.documentFragment) arrayPush(containers, node);
          else if (!pending && !setHas(visited, node)) pending = setHas(getOriginal(), node);
        });
        if (!pending) return;
        if (round >= MAX_UNVISITED_ROUNDS) throw typeErrorCreate(TREE_KEPT_CHANGING);
        arrayForEach(containers, (container, index) => {
          sanitizeUnvisitedIn(container, index > 0, root2, getOriginal());
        });
      }
    },
    neutralizeDiscarded,
    failClosed
  };
}
var LITERAL_TEXT_ELEMENTS = freeze(addToSet({}, [
  "style",
  "script",
  "xmp",
  "iframe",
  "noembed",
  "noframes",
  "plaintext",
  "noscript"
]));
var ESCAPABLE_TEXT_ELEMENTS = freeze(addToSet({}, ["textarea", "title"]));
var VOID_ELEMENTS = freeze(addToSet({}, [
  "area",
  "base",
  "basefont",
  "bgsound",
  "br",
  "col",
  "embed",
  "frame",
  "hr",
  "img",
  "input",
  "keygen",
  "link",
  "meta",
  "param",
  "source",
  "track",
  "wbr"
]));
var getGlobal = function getGlobal2() {
  return typeof window === "undefined" ? null : window;
};
var _createTrustedTypesPolicy = function _createTrustedTypesPolicy2(trustedTypes, purifyHostElement) {
  if (typeof trustedTypes !== "object" || typeof trustedTypes.createPolicy !== "function") return null;
  let suffix = null;
  const ATTR_NAME = "data-tt-policy-suffix";
  if (purifyHostElement && purifyHostElement.hasAttribute(ATTR_NAME)) suffix = purifyHostElement.getAttribute(ATTR_NAME);
  const policyName = "dompurify" + (suffix ? "#" + suffix : "");
  try {
    return trustedTypes.createPolicy(policyName, {
      createHTML(html3) {
        return html3;
      },
      createScriptURL(scriptUrl) {
        return scriptUrl;
      }
    });
  } catch (_4) {
    console.warn("TrustedTypes policy " + policyName + " could not be created.");
    return null;
  }
};
var _createHooksMap = function _createHooksMap2() {
  return {
    afterSanitizeAttributes: [],
    afterSanitizeElements: [],
    afterSanitizeShadowDOM: [],
    beforeSanitizeAttributes: [],
    beforeSanitizeElements: [],
    beforeSanitizeShadowDOM: [],
    uponSanitizeAttribute: [],
    uponSanitizeElement: [],
    uponSanitizeShadowNode: []
  };
};
var _resolveSetOption = function _resolveSetOption2(cfg, key2, fallback, options2) {
  return objectHasOwnProperty(cfg, key2) && arrayIsArray(cfg[key2]) ? addToSet(options2.base ? cloneSet(options2.base) : {}, cfg[key2], options2.transform) : fallback;
};
var _resolveObjectOption = function _resolveObjectOption2(cfg, key2, fallback) {
  const value = objectHasOwnProperty(cfg, key2) ? cfg[key2] : void 0;
  return value && typeof value === "object" ? clone(value) : fallback;
};
function createDOMPurify() {
  let window2 = arguments.length > 0 && arguments[0] !== void 0 ? arguments[0] : getGlobal();
  const DOMPurify = (root2) => createDOMPurify(root2);
  DOMPurify.version = "3.5.2";
  DOMPurify.removed = [];
  if (!window2 || !window2.document || window2.document.nodeType !== NODE_TYPE.document || !window2.Element) {
    DOMPurify.isSupported = false;
    return DOMPurify;
  }
  let document2 = window2.document;
  const originalDocument = document2;
  const HTMLTemplateElement = window2.HTMLTemplateElement, Node = window2.Node, Element = window2.Element, NodeFilter = window2.NodeFilter, DOMParser = window2.DOMParser, MutationObserver2 = window2.MutationObserver, trustedTypes = window2.trustedTypes;
  const ElementPrototype = Element.prototype;
  const removeChild = lookupGetter(ElementPrototype, "removeChild");
  const removeAttributeNode = lookupGetter(ElementPrototype, "removeAttributeNode");
  const getNextSibling = lookupGetter(ElementPrototype, "nextSibling");
  const closest = lookupGetter(ElementPrototype, "closest");
  const getChildNodes = lookupGetter(ElementPrototype, "childNodes");
  const getParentNode = lookupGetter(ElementPrototype, "parentNode");
  const getShadowRoot = lookupGetter(ElementPrototype, "shadowRoot");
  const getAttributes = lookupGetter(ElementPrototype, "attributes");
  const getNodeType = Node && Node.prototype ? lookupGetter(Node.prototype, "nodeType") : null;
  const getNodeName = Node && Node.prototype ? lookupGetter(Node.prototype, "nodeName") : null;
  const getOwnerDocument = Node && Node.prototype ? lookupGetter(Node.prototype, "ownerDocument") : null;
  const _readNodeType = function _readNodeType2(node) {
    return getNodeType ? getNodeType(node) : node.nodeType;
  };
  const _readNodeName = function _readNodeName2(node) {
    return getNodeName ? getNodeName(node) : node.nodeName;
  };
  const hostScript = originalDocument.currentScript;
  const currentScript = hostScript && getNodeName && stringToLowerCase(getNodeName(hostScript)) === "script" ? hostScript : null;
  const getNamespaceURI = lookupAccessor(ElementPrototype, "namespaceURI");
  const _readNamespaceURI = function _readNamespaceURI2(element) {
    return getNamespaceURI ? getNamespaceURI(element) : element.namespaceURI;
  };
  const _readAttributes = function _readAttributes2(node) {
    return _readNodeType(node) === NODE_TYPE.element ? getAttributes(node) : null;
  };
  if (typeof HTMLTemplateElement === "function") {
    const template = document2.createElement("template");
    if (template.content && template.content.ownerDocument) document2 = template.content.ownerDocument;
  }
  let trustedTypesPolicy;
  let emptyHTML = "";
  let defaultTrustedTypesPolicy;
  let defaultTrustedTypesPolicyResolved = false;
  let IN_TRUSTED_TYPES_POLICY = 0;
  const _assertNotInTrustedTypesPolicy = function _assertNotInTrustedTypesPolicy2() {
    if (IN_TRUSTED_TYPES_POLICY > 0) throw typeErrorCreate('A configured TRUSTED_TYPES_POLICY callback (createHTML or createScriptURL) must not call DOMPurify.sanitize, as that causes infinite recursion. Do not pass a policy whose callbacks wrap DOMPurify as TRUSTED_TYPES_POLICY; see the "DOMPurify and Trusted Types" section of the README.');
  };
  const _callTrustedTypesPolicy = function _callTrustedTypesPolicy2(method, value) {
    _assertNotInTrustedTypesPolicy();
    IN_TRUSTED_TYPES_POLICY++;
    try {
      return trustedTypesPolicy[method](value);
    } finally {
      IN_TRUSTED_TYPES_POLICY--;
    }
  };
  const _createTrustedHTML = function _createTrustedHTML2(html3) {
    return _callTrustedTypesPolicy("createHTML", html3);
  };
  const _createTrustedScriptURL = function _createTrustedScriptURL2(scriptUrl) {
    return _callTrustedTypesPolicy("createScriptURL", scriptUrl);
  };
  const _signOutput = function _signOutput2(html3) {
    return trustedTypesPolicy && RETURN_TRUSTED_TYPE ? _createTrustedHTML(html3) : html3;
  };
  const _getDefaultTrustedTypesPolicy = function _getDefaultTrustedTypesPolicy2() {
    if (!defaultTrustedTypesPolicyResolved) {
      defaultTrustedTypesPolicy = _createTrustedTypesPolicy(trustedTypes, currentScript);
      defaultTrustedTypesPolicyResolved = true;
    }
    return defaultTrustedTypesPolicy;
  };
  const _document = document2, implementation = _document.implementation, createNodeIterator = _document.createNodeIterator, createDocumentFragment = _document.createDocumentFragment, getElementsByTagName = _document.getElementsByTagName;
  const importNode = originalDocument.importNode;
  let hooks = _createHooksMap();
  DOMPurify.isSupported = Boolean(implementation) && typeof implementation.createDocument === "function";
  const MUSTACHE_EXPR$1 = MUSTACHE_EXPR, ERB_EXPR$1 = ERB_EXPR, TMPLIT_EXPR$1 = TMPLIT_EXPR, DATA_ATTR$1 = DATA_ATTR, ARIA_ATTR$1 = ARIA_ATTR, IS_SCRIPT_OR_DATA$1 = IS_SCRIPT_OR_DATA, ATTR_WHITESPACE$1 = ATTR_WHITESPACE, CUSTOM_ELEMENT$1 = CUSTOM_ELEMENT;
  let IS_ALLOWED_URI$1 = IS_ALLOWED_URI;
  let ALLOWED_TAGS = null;
  const DEFAULT_ALLOWED_TAGS = addToSet({}, [
    ...html$1,
    ...svg$1,
    ...svgFilters,
    ...mathMl$1,
    ...text2
  ]);
  let ALLOWED_ATTR = null;
  const DEFAULT_ALLOWED_ATTR = addToSet({}, [
    ...html2,
    ...svg,
    ...mathMl,
    ...xml
  ]);
  let CUSTOM_ELEMENT_HANDLING = null;
  let FORBID_TAGS = null;
  let FORBID_ATTR = null;
  let extraTagCheck = null;
  let extraAttrCheck = null;
  let ALLOW_ARIA_ATTR = true;
  let ALLOW_DATA_ATTR = true;
  let ALLOW_UNKNOWN_PROTOCOLS = false;
  let ALLOW_SELF_CLOSE_IN_ATTR = true;
  let SAFE_FOR_TEMPLATES = false;
  let SAFE_FOR_XML = true;
  let WHOLE_DOCUMENT = false;
  let SET_CONFIG = false;
  let SET_CONFIG_ALLOWED_TAGS = null;
  let SET_CONFIG_ALLOWED_ATTR = null;
  let FORCE_BODY = false;
  let RETURN_DOM = false;
  let RETURN_DOM_FRAGMENT = false;
  let RETURN_TRUSTED_TYPE = false;
  let SANITIZE_DOM = true;
  let SANITIZE_NAMED_PROPS = false;
  const SANITIZE_NAMED_PROPS_PREFIX = "user-content-";
  let KEEP_CONTENT = true;
  let IN_PLACE = false;
  let SANITIZED_SHADOW_ROOTS = null;
  let USE_PROFILES = false;
  let FORBID_CONTENTS = null;
  const DEFAULT_FORBID_CONTENTS = addToSet({}, [
    "annotation-xml",
    "audio",
    "colgroup",
    "desc",
    "foreignobject",
    "head",
    "iframe",
    "math",
    "mi",
    "mn",
    "mo",
    "ms",
    "mtext",
    "noembed",
    "noframes",
    "noscript",
    "plaintext",
    "script",
    "selectedcontent",
    "style",
    "svg",
    "template",
    "thead",
    "title",
    "video",
    "xmp"
  ]);
  let DATA_URI_TAGS = null;
  const DEFAULT_DATA_URI_TAGS = addToSet({}, [
    "audio",
    "video",
    "img",
    "source",
    "image",
    "track"
  ]);
  let URI_SAFE_ATTRIBUTES = null;
  const DEFAULT_URI_SAFE_ATTRIBUTES = addToSet({}, [
    "alt",
    "class",
    "for",
    "id",
    "label",
    "name",
    "pattern",
    "placeholder",
    "role",
    "summary",
    "title",
    "value",
    "style",
    "xmlns"
  ]);
  const MATHML_NAMESPACE = "http://www.w3.org/1998/Math/MathML";
  const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
  const HTML_NAMESPACE = "http://www.w3.org/1999/xhtml";
  let NAMESPACE = HTML_NAMESPACE;
  let ALLOWED_NAMESPACES = null;
  const DEFAULT_ALLOWED_NAMESPACES = addToSet({}, [
    MATHML_NAMESPACE,
    SVG_NAMESPACE,
    HTML_NAMESPACE
  ], stringToString);
  const DEFAULT_MATHML_TEXT_INTEGRATION_POINTS = freeze(addToSet({}, [
    "mi",
    "mo",
    "mn",
    "ms",
    "mtext"
  ]));
  let MATHML_TEXT_INTEGRATION_POINTS = null;
  const DEFAULT_HTML_INTEGRATION_POINTS = freeze(addToSet({}, ["annotation-xml"]));
  let HTML_INTEGRATION_POINTS = null;
  const DEFAULT_CUSTOM_ELEMENT_HANDLING = freeze(create(null));
  const COMMON_SVG_AND_HTML_ELEMENTS = addToSet({}, [
    "title",
    "style",
    "font",
    "a",
    "script"
  ]);
  let PARSER_MEDIA_TYPE = null;
  const SUPPORTED_PARSER_MEDIA_TYPES = ["application/xhtml+xml", "text/html"];
  const DEFAULT_PARSER_MEDIA_TYPE = "text/html";
  let transformCaseFunc = null;
  let CONFIG = null;
  let ACTIVE_CONFIG = null;
  const formElement = document2.createElement("form");
  const isRegexOrFunction = function isRegexOrFunction2(testValue) {
    return testValue instanceof RegExp || testValue instanceof Function;
  };
  const _parseConfig = function _parseConfig2() {
    let cfg = arguments.length > 0 && arguments[0] !== void 0 ? arguments[0] : {};
    if (!cfg || typeof cfg !== "object") cfg = {};
    cfg = clone(cfg);
    PARSER_MEDIA_TYPE = SUPPORTED_PARSER_MEDIA_TYPES.indexOf(cfg.PARSER_MEDIA_TYPE) === -1 ? DEFAULT_PARSER_MEDIA_TYPE : cfg.PARSER_MEDIA_TYPE;
    transformCaseFunc = PARSER_MEDIA_TYPE === "application/xhtml+xml" ? stringToString : stringToLowerCase;
    ALLOWED_TAGS = _resolveSetOption(cfg, "ALLOWED_TAGS", DEFAULT_ALLOWED_TAGS, { transform: transformCaseFunc });
    ALLOWED_ATTR = _resolveSetOption(cfg, "ALLOWED_ATTR", DEFAULT_ALLOWED_ATTR, { transform: transformCaseFunc });
    ALLOWED_NAMESPACES = _resolveSetOption(cfg, "ALLOWED_NAMESPACES", DEFAULT_ALLOWED_NAMESPACES, { transform: stringToString });
    URI_SAFE_ATTRIBUTES = _resolveSetOption(cfg, "ADD_URI_SAFE_ATTR", DEFAULT_URI_SAFE_ATTRIBUTES, {
      transform: transformCaseFunc,
      base: DEFAULT_URI_SAFE_ATTRIBUTES
    });
    DATA_URI_TAGS = _resolveSetOption(cfg, "ADD_DATA_URI_TAGS", DEFAULT_DATA_URI_TAGS, {
      transform: transformCaseFunc,
      base: DEFAULT_DATA_URI_TAGS
    });
    FORBID_CONTENTS = _resolveSetOption(cfg, "FORBID_CONTENTS", DEFAULT_FORBID_CONTENTS, { transform: transformCaseFunc });
    FORBID_TAGS = _resolveSetOption(cfg, "FORBID_TAGS", create(null), { transform: transformCaseFunc });
    FORBID_ATTR = _resolveSetOption(cfg, "FORBID_ATTR", create(null), { transform: transformCaseFunc });
    USE_PROFILES = objectHasOwnProperty(cfg, "USE_PROFILES") ? cfg.USE_PROFILES && typeof cfg.USE_PROFILES === "object" ? clone(cfg.USE_PROFILES) : cfg.USE_PROFILES : false;
    ALLOW_ARIA_ATTR = cfg.ALLOW_ARIA_ATTR !== false;
    ALLOW_DATA_ATTR = cfg.ALLOW_DATA_ATTR !== false;
    ALLOW_UNKNOWN_PROTOCOLS = cfg.ALLOW_UNKNOWN_PROTOCOLS || false;
    ALLOW_SELF_CLOSE_IN_ATTR = cfg.ALLOW_SELF_CLOSE_IN_ATTR !== false;
    SAFE_FOR_TEMPLATES = cfg.SAFE_FOR_TEMPLATES || false;
    SAFE_FOR_XML = cfg.SAFE_FOR_XML !== false;
    WHOLE_DOCUMENT = cfg.WHOLE_DOCUMENT || false;
    RETURN_DOM = cfg.RETURN_DOM || false;
    RETURN_DOM_FRAGMENT = cfg.RETURN_DOM_FRAGMENT || false;
    RETURN_TRUSTED_TYPE = cfg.RETURN_TRUSTED_TYPE || false;
    FORCE_BODY = cfg.FORCE_BODY || false;
    SANITIZE_DOM = cfg.SANITIZE_DOM !== false;
    SANITIZE_NAMED_PROPS = cfg.SANITIZE_NAMED_PROPS || false;
    KEEP_CONTENT = cfg.KEEP_CONTENT !== false;
    IN_PLACE = cfg.IN_PLACE || false;
    IS_ALLOWED_URI$1 = isRegex(cfg.ALLOWED_URI_REGEXP) ? cfg.ALLOWED_URI_REGEXP : IS_ALLOWED_URI;
    NAMESPACE = typeof cfg.NAMESPACE === "string" ? cfg.NAMESPACE : HTML_NAMESPACE;
    MATHML_TEXT_INTEGRATION_POINTS = _resolveObjectOption(cfg, "MATHML_TEXT_INTEGRATION_POINTS", DEFAULT_MATHML_TEXT_INTEGRATION_POINTS);
    HTML_INTEGRATION_POINTS = _resolveObjectOption(cfg, "HTML_INTEGRATION_POINTS", DEFAULT_HTML_INTEGRATION_POINTS);
    const customElementHandling = _resolveObjectOption(cfg, "CUSTOM_ELEMENT_HANDLING", DEFAULT_CUSTOM_ELEMENT_HANDLING);
    CUSTOM_ELEMENT_HANDLING = create(null);
    if (objectHasOwnProperty(customElementHandling, "tagNameCheck") && isRegexOrFunction(customElementHandling.tagNameCheck)) CUSTOM_ELEMENT_HANDLING.tagNameCheck = customElementHandling.tagNameCheck;
    if (objectHasOwnProperty(customElementHandling, "attributeNameCheck") && isRegexOrFunction(customElementHandling.attributeNameCheck)) CUSTOM_ELEMENT_HANDLING.attributeNameCheck = customElementHandling.attributeNameCheck;
    if (objectHasOwnProperty(customElementHandling, "allowCustomizedBuiltInElements") && typeof customElementHandling.allowCustomizedBuiltInElements === "boolean") CUSTOM_ELEMENT_HANDLING.allowCustomizedBuiltInElements = customElementHandling.allowCustomizedBuiltInElements;
    seal(CUSTOM_ELEMENT_HANDLING);
    if (SAFE_FOR_TEMPLATES) ALLOW_DATA_ATTR = false;
    if (RETURN_DOM_FRAGMENT) RETURN_DOM = true;
    if (USE_PROFILES) {
      if ((objectHasOwnProperty(cfg, "ALLOWED_TAGS") || objectHasOwnProperty(cfg, "ALLOWED_ATTR")) && typeof console !== "undefined" && typeof console.warn === "function") console.warn("DOMPurify: USE_PROFILES overrides ALLOWED_TAGS and ALLOWED_ATTR. Do not use these options together.");
      ALLOWED_TAGS = addToSet({}, text2);
      ALLOWED_ATTR = create(null);
      if (USE_PROFILES.html === true) {
        addToSet(ALLOWED_TAGS, html$1);
        addToSet(ALLOWED_ATTR, html2);
      }
      if (USE_PROFILES.svg === true) {
        addToSet(ALLOWED_TAGS, svg$1);
        addToSet(ALLOWED_ATTR, svg);
        addToSet(ALLOWED_ATTR, xml);
      }
      if (USE_PROFILES.svgFilters === true) {
        addToSet(ALLOWED_TAGS, svgFilters);
        addToSet(ALLOWED_ATTR, svg);
        addToSet(ALLOWED_ATTR, xml);
      }
      if (USE_PROFILES.mathMl === true) {
        addToSet(ALLOWED_TAGS, mathMl$1);
        addToSet(ALLOWED_ATTR, mathMl);
        addToSet(ALLOWED_ATTR, xml);
      }
    }
    extraTagCheck = null;
    extraAttrCheck = null;
    if (objectHasOwnProperty(cfg, "ADD_TAGS")) {
      if (typeof cfg.ADD_TAGS === "function") extraTagCheck = cfg.ADD_TAGS;
      else if (arrayIsArray(cfg.ADD_TAGS)) {
        if (ALLOWED_TAGS === DEFAULT_ALLOWED_TAGS) ALLOWED_TAGS = cloneSet(ALLOWED_TAGS);
        addToSet(ALLOWED_TAGS, cfg.ADD_TAGS, transformCaseFunc);
      }
    }
    if (objectHasOwnProperty(cfg, "ADD_ATTR")) {
      if (typeof cfg.ADD_ATTR === "function") extraAttrCheck = cfg.ADD_ATTR;
      else if (arrayIsArray(cfg.ADD_ATTR)) {
        if (ALLOWED_ATTR === DEFAULT_ALLOWED_ATTR) ALLOWED_ATTR = cloneSet(ALLOWED_ATTR);
        addToSet(ALLOWED_ATTR, cfg.ADD_ATTR, transformCaseFunc);
      }
    }
    if (objectHasOwnProperty(cfg, "ADD_FORBID_CONTENTS") && arrayIsArray(cfg.ADD_FORBID_CONTENTS)) {
      if (FORBID_CONTENTS === DEFAULT_FORBID_CONTENTS) FORBID_CONTENTS = cloneSet(FORBID_CONTENTS);
      addToSet(FORBID_CONTENTS, cfg.ADD_FORBID_CONTENTS, transformCaseFunc);
    }
    if (KEEP_CONTENT) ALLOWED_TAGS["#text"] = true;
    if (WHOLE_DOCUMENT) addToSet(ALLOWED_TAGS, [
      "html",
      "head",
      "body"
    ]);
    if (ALLOWED_TAGS.table) {
      ALLOWED_TAGS.tbody = true;
      delete FORBID_TAGS.tbody;
    }
    if (cfg.TRUSTED_TYPES_POLICY) {
      if (typeof cfg.TRUSTED_TYPES_POLICY.createHTML !== "function") throw typeErrorCreate('TRUSTED_TYPES_POLICY configuration option must provide a "createHTML" hook.');
      if (typeof cfg.TRUSTED_TYPES_POLICY.createScriptURL !== "function") throw typeErrorCreate('TRUSTED_TYPES_POLICY configuration option must provide a "createScriptURL" hook.');
      const previousTrustedTypesPolicy = trustedTypesPolicy;
      trustedTypesPolicy = cfg.TRUSTED_TYPES_POLICY;
      try {
        emptyHTML = _createTrustedHTML("");
      } catch (error) {
        trustedTypesPolicy = previousTrustedTypesPolicy;
        throw error;
      }
    } else if (cfg.TRUSTED_TYPES_POLICY === null) {
      trustedTypesPolicy = void 0;
      emptyHTML = "";
    } else {
      if (trustedTypesPolicy === void 0) trustedTypesPolicy = _getDefaultTrustedTypesPolicy();
      if (trustedTypesPolicy && typeof emptyHTML === "string") emptyHTML = _createTrustedHTML("");
    }
    CONFIG = freeze(cfg);
  };
  const ALL_SVG_TAGS = addToSet({}, [
    ...svg$1,
    ...svgFilters,
    ...svgDisallowed
  ]);
  const ALL_MATHML_TAGS = addToSet({}, [...mathMl$1, ...mathMlDisallowed]);
  const _checkSvgNamespace = function _checkSvgNamespace2(tagName, parentNamespace, parentTagName) {
    if (parentNamespace === HTML_NAMESPACE) return tagName === "svg";
    if (parentNamespace === MATHML_NAMESPACE) return tagName === "svg" && (parentTagName === "annotation-xml" || MATHML_TEXT_INTEGRATION_POINTS[parentTagName]);
    return Boolean(ALL_SVG_TAGS[tagName]);
  };
  const _checkMathMlNamespace = function _checkMathMlNamespace2(tagName, parentNamespace, parentTagName) {
    if (parentNamespace === HTML_NAMESPACE) return tagName === "math";
    if (parentNamespace === SVG_NAMESPACE) return tagName === "math" && HTML_INTEGRATION_POINTS[parentTagName];
    return Boolean(ALL_MATHML_TAGS[tagName]);
  };
  const _checkHtmlNamespace = function _checkHtmlNamespace2(tagName, parentNamespace, parentTagName) {
    if (parentNamespace === SVG_NAMESPACE && !HTML_INTEGRATION_POINTS[parentTagName]) return false;
    if (parentNamespace === MATHML_NAMESPACE && !MATHML_TEXT_INTEGRATION_POINTS[parentTagName]) return false;
    return !ALL_MATHML_TAGS[tagName] && (COMMON_SVG_AND_HTML_ELEMENTS[tagName] || !ALL_SVG_TAGS[tagName]);
  };
  const _checkValidNamespace = function _checkValidNamespace2(element) {
    const elementNamespace = _readNamespaceURI(element);
    const tagName = stringToLowerCase(_readNodeName(element));
    const parentNode = getParentNode(element);
    let parentNamespace = NAMESPACE;
    let parentTagName = "template";
    if (parentNode && _readNodeType(parentNode) === NODE_TYPE.element) {
      parentNamespace = _readNamespaceURI(parentNode);
      parentTagName = stringToLowerCase(_readNodeName(parentNode));
    }
    if (!ALLOWED_NAMESPACES[elementNamespace]) return false;
    if (elementNamespace === SVG_NAMESPACE) return _checkSvgNamespace(tagName, parentNamespace, parentTagName);
    if (elementNamespace === MATHML_NAMESPACE) return _checkMathMlNamespace(tagName, parentNamespace, parentTagName);
    if (elementNamespace === HTML_NAMESPACE) return _checkHtmlNamespace(tagName, parentNamespace, parentTagName);
    return PARSER_MEDIA_TYPE === "application/xhtml+xml";
  };
  const _forceRemove = function _forceRemove2(node) {
    arrayPush(DOMPurify.removed, { element: node });
    inPlaceTree.unmarkVisited(node);
    const parentNode = node ? getParentNode(node) : null;
    if (!parentNode) throw typeErrorCreate("a node selected for removal could not be detached from its tree and cannot be safely returned; refusing to sanitize in place");
    removeChild(parentNode, node);
  };
  const _stripAttributeNode = function _stripAttributeNode2(element, attribute, name) {
    try {
      removeAttributeNode(element, attribute);
    } catch (_4) {
      try {
        element.removeAttribute(name);
      } catch (_5) {
      }
    }
  };
  const _removeAttribute = function _removeAttribute2(name, element, attr) {
    if (!attr) try {
      attr = element.getAttributeNode(name);
    } catch (_4) {
      attr = null;
    }
    arrayPush(DOMPurify.removed, {
      attribute: attr || null,
      from: element
    });
    if (attr) _stripAttributeNode(element, attr, name);
    else try {
      element.removeAttribute(name);
    } catch (_4) {
    }
    if (name === "is") {
      if (RETURN_DOM || RETURN_DOM_FRAGMENT) try {
        _forceRemove(element);
      } catch (_4) {
      }
      else try {
        element.setAttribute(name, "");
      } catch (_4) {
      }
    }
  };
  const _isPatchLinkageAttribute = function _isPatchLinkageAttribute2(lcName, lcTag) {
    if (!SAFE_FOR_XML) return false;
    if (lcName === "patchsrc") return true;
    return lcName === "for" && lcTag !== "label" && lcTag !== "output";
  };
  const inPlaceTree = createInPlaceSanitizer({
    getAttributes,
    getChildNodes,
    getParentNode,
    getShadowRoot,
    removeChild,
    MutationObserver: MutationObserver2,
    readNodeType: _readNodeType,
    readNodeName: _readNodeName,
    isDocumentFragment: (value) => _isDocumentFragment(value),
    stripAttributeNode: _stripAttributeNode,
    isPatchLinkageAttribute: _isPatchLinkageAttribute,
    transformCase: (name) => transformCaseFunc(name),
    isAllowedAttribute: (name) => Boolean(ALLOWED_ATTR[transformCaseFunc(name)]),
    isSafeForXml: () => SAFE_FOR_XML,
    getRemoved: () => DOMPurify.removed,
    createNodeIterator: (root2) => _createNodeIterator(root2),
    sanitizeNode(node, root2) {
      _sanitizeNode(node, root2);
    },
    runShadowNodeHooks(node) {
      _executeHooks(hooks.uponSanitizeShadowNode, node, null);
    }
  });
  const _removeForceBodyMarker = function _removeForceBodyMarker2(body) {
    const marker = getChildNodes(body)[0];
    if (marker && stringToLowerCase(_readNodeName(marker)) === "remove") _forceRemove(marker);
  };
  const _initDocument = function _initDocument2(dirty) {
    let doc = null;
    let leadingWhitespace = null;
    if (FORCE_BODY) dirty = "<remove></remove>" + dirty;
    else {
      const matches = stringMatch(dirty, LEADING_WHITESPACE);
      leadingWhitespace = matches && matches[0];
    }
    if (PARSER_MEDIA_TYPE === "application/xhtml+xml" && NAMESPACE === HTML_NAMESPACE) dirty = '<html xmlns="http://www.w3.org/1999/xhtml"><head></head><body>' + dirty + "</body></html>";
    const dirtyPayload = trustedTypesPolicy ? _createTrustedHTML(dirty) : dirty;
    if (NAMESPACE === HTML_NAMESPACE) try {
      doc = new DOMParser().parseFromString(dirtyPayload, PARSER_MEDIA_TYPE);
    } catch (_4) {
    }
    if (!doc || !doc.documentElement) {
      doc = implementation.createDocument(NAMESPACE, "template", null);
      try {
        doc.documentElement.innerHTML = dirtyPayload;
      } catch (_4) {
      }
    }
    const body = doc.body || doc.documentElement;
    if (FORCE_BODY) _removeForceBodyMarker(body);
    if (dirty && leadingWhitespace) body.insertBefore(document2.createTextNode(leadingWhitespace), body.childNodes[0] || null);
    if (NAMESPACE === HTML_NAMESPACE) return getElementsByTagName.call(doc, WHOLE_DOCUMENT ? "html" : "body")[0];
    return WHOLE_DOCUMENT ? doc.documentElement : body;
  };
  const _createNodeIterator = function _createNodeIterator2(root2) {
    let characterDataOnly = arguments.length > 1 && arguments[1] !== void 0 ? arguments[1] : false;
    const doc = getOwnerDocument ? getOwnerDocument(root2) : root2.ownerDocument;
    return createNodeIterator.call(doc || root2, root2, (characterDataOnly ? 0 : NodeFilter.SHOW_ELEMENT) | NodeFilter.SHOW_COMMENT | NodeFilter.SHOW_TEXT | NodeFilter.SHOW_PROCESSING_INSTRUCTION | NodeFilter.SHOW_CDATA_SECTION, null);
  };
  const _stripTemplateExpressions = function _stripTemplateExpressions2(value) {
    value = stringReplace(value, MUSTACHE_EXPR$1, " ");
    value = stringReplace(value, ERB_EXPR$1, " ");
    value = stringReplace(value, TMPLIT_EXPR$1, " ");
    return value;
  };
  const _scrubTemplateExpressions2 = function _scrubTemplateExpressions(node) {
    var _node$querySelectorAl;
    _scrubOwnCharacterData(node);
    const templates = (_node$querySelectorAl = node.querySelectorAll) === null || _node$querySelectorAl === void 0 ? void 0 : _node$querySelectorAl.call(node, "template");
    if (templates) arrayForEach(templates, (tmpl) => {
      if (_isDocumentFragment(tmpl.content)) _scrubTemplateExpressions2(tmpl.content);
    });
  };
  const TABLE_STRUCTURE = "table,tbody,thead,tfoot,tr,colgroup";
  const TABLE_REORDERING_PARTS = "caption caption,caption col,caption colgroup,caption tbody,caption td,caption tfoot,caption th,caption thead,caption tr,td caption,td col,td colgroup,td tbody,td td,td tfoot,td th,td thead,td tr,th caption,th col,th colgroup,th tbody,th td,th tfoot,th th,th thead,th tr";
  const TABLE_CONTENT = addToSet({}, [
    "caption",
    "colgroup",
    "col",
    "thead",
    "tbody",
    "tfoot",
    "tr",
    "td",
    "th",
    "style",
    "script",
    "template"
  ]);
  const _fosterTableContent = function _fosterTableContent2(root2) {
    var _root$querySelectorAl;
    if (PARSER_MEDIA_TYPE === "application/xhtml+xml") return;
    const structures = (_root$querySelectorAl = root2.querySelectorAll) === null || _root$querySelectorAl === void 0 ? void 0 : _root$querySelectorAl.call(root2, TABLE_STRUCTURE);
    if (!structures || structures.length === 0) return;
    arrayForEach(structures, (structure) => {
      arrayForEach(arraySlice(getChildNodes(structure)), (child) => {
        const nodeType = _readNodeType(child);
        if (!(nodeType === NODE_TYPE.text ? regExpTest(NON_WHITESPACE, child.data) : nodeType === NODE_TYPE.element && !TABLE_CONTENT[stringToLowerCase(_readNodeName(child))])) return;
        let table = structure;
        while (table && stringToLowerCase(_readNodeName(table)) !== "table") table = table === root2 ? null : getParentNode(table);
        const tableParent = table && table !== root2 ? getParentNode(table) : null;
        if (tableParent) try {
          tableParent.insertBefore(child, table);
        } catch (_4) {
        }
      });
    });
  };
  const _tablePartReorders = function _tablePartReorders2(root2) {
    var _root$querySelectorAl2;
    if (PARSER_MEDIA_TYPE === "application/xhtml+xml") return false;
    const parts = (_root$querySelectorAl2 = root2.querySelectorAll) === null || _root$querySelectorAl2 === void 0 ? void 0 : _root$querySelectorAl2.call(root2, TABLE_REORDERING_PARTS);
    if (!parts || parts.length === 0) return false;
    let reorders = false;
    arrayForEach(parts, (part) => {
      if (reorders) return;
      const parent = getParentNode(part);
      const nearest = parent && _readNodeType(parent) === NODE_TYPE.element ? closest(parent, "table,caption,td,th") : null;
      if (nearest && stringToLowerCase(_readNodeName(nearest)) !== "table") reorders = true;
    });
    return reorders;
  };
  const MARKER_TAIL_CHARS = "{}%$<";
  const MARKER_HEAD_CHARS = "{}%>";
  const _mayFormMarker = function _mayFormMarker2(trailing, leading) {
    return stringIndexOf(trailing, "{") !== -1 && stringIndexOf(leading, "{") !== -1 || stringIndexOf(trailing, "}") !== -1 && stringIndexOf(leading, "}") !== -1 || stringIndexOf(trailing, "$") !== -1 && stringIndexOf(leading, "{") !== -1 || stringIndexOf(trailing, "<") !== -1 && stringIndexOf(leading, "%") !== -1 || stringIndexOf(trailing, "%") !== -1 && stringIndexOf(leading, ">") !== -1;
  };
  const _scrubOwnCharacterData = function _scrubOwnCharacterData2(node) {
    _fosterTableContent(node);
    node.normalize();
    const walker = _createNodeIterator(node, true);
    let previousText = null;
    const trailingHalfNodes = [];
    let trailingChars = "";
    let leadingChars = "";
    let currentNode = walker.nextNode();
    while (currentNode) {
      let data = currentNode.data;
      if (regExpTest(NUL, data)) {
        data = stringReplace(data, NUL, "");
        currentNode.data = data;
      }
      if (regExpTest(TMPL_MARKER, data)) {
        data = _stripTemplateExpressions(data);
        currentNode.data = data;
      }
      if (data && _readNodeType(currentNode) === NODE_TYPE.text) {
        const first = data[0];
        const last = data.slice(-1);
        if (stringIndexOf(MARKER_TAIL_CHARS, last) !== -1) {
          trailingChars += last;
          arrayPush(trailingHalfNodes, currentNode);
        }
        if (stringIndexOf(MARKER_HEAD_CHARS, first) !== -1) leadingChars += first;
        if (previousText) {
          const tail = previousText.data;
          const boundary = tail[tail.length - 1] + data[0];
          if (regExpTest(TMPL_MARKER, boundary)) previousText.data = _stripTemplateExpressions(tail + data[0]);
        }
        previousText = currentNode;
      }
      currentNode = walker.nextNode();
    }
    if (_mayFormMarker(trailingChars, leadingChars) && _tablePartReorders(node)) arrayForEach(trailingHalfNodes, (textNode) => {
      textNode.data = stringReplace(textNode.data, TMPL_MARKER_TRAILING, "");
    });
  };
  const _isClobbered = function _isClobbered2(element) {
    const realTagName = getNodeName ? getNodeName(element) : null;
    if (typeof realTagName !== "string") return false;
    if (transformCaseFunc(realTagName) !== "form") return false;
    return typeof element.nodeName !== "string" || typeof element.textContent !== "string" || typeof element.removeChild !== "function" || element.attributes !== getAttributes(element) || typeof element.removeAttribute !== "function" || typeof element.removeAttributeNode !== "function" || typeof element.getAttributeNode !== "function" || typeof element.setAttribute !== "function" || typeof element.namespaceURI !== "string" || typeof element.insertBefore !== "function" || typeof element.hasChildNodes !== "function" || element.nodeType !== getNodeType(element) || element.childNodes !== getChildNodes(element);
  };
  const _nodeTypeOf = function _nodeTypeOf2(value) {
    if (!getNodeType || typeof value !== "object" || value === null) return null;
    try {
      const nodeType = getNodeType(value);
      return typeof nodeType === "number" ? nodeType : null;
    } catch (_4) {
      return null;
    }
  };
  const _isDocumentFragment = function _isDocumentFragment2(value) {
    return _nodeTypeOf(value) === NODE_TYPE.documentFragment;
  };
  const _isNode = function _isNode2(value) {
    return _nodeTypeOf(value) !== null;
  };
  function _executeHooks(hooks2, currentNode, data) {
    if (hooks2.length === 0) return;
    arrayForEach(hooks2, (hook) => {
      hook.call(DOMPurify, currentNode, data, CONFIG);
    });
  }
  const _isMalformedElement = function _isMalformedElement2(currentNode, tagName) {
    const isVoid = Boolean(VOID_ELEMENTS[tagName]);
    const literal = Boolean(LITERAL_TEXT_ELEMENTS[tagName]);
    if (!isVoid && !literal && !ESCAPABLE_TEXT_ELEMENTS[tagName]) return false;
    if (_readNamespaceURI(currentNode) !== HTML_NAMESPACE) return false;
    if (isVoid) return currentNode.hasChildNodes();
    if (_isNode(currentNode.firstElementChild)) return true;
    return literal && typeof currentNode.textContent === "string" && regExpTest(ELEMENT_MARKUP_PROBE, currentNode.textContent);
  };
  const _isUnsafeNode = function _isUnsafeNode2(currentNode, tagName, nodeType, root2) {
    if (SAFE_FOR_XML && nodeType === NODE_TYPE.element && !(tagName === "body" && getParentNode(currentNode) === root2) && currentNode.hasChildNodes() && !_isNode(currentNode.firstElementChild) && regExpTest(ELEMENT_MARKUP_PROBE, currentNode.textContent) && regExpTest(ELEMENT_MARKUP_PROBE, currentNode.innerHTML)) return true;
    if (SAFE_FOR_XML && nodeType === NODE_TYPE.element && _isMalformedElement(currentNode, tagName)) return true;
    if (nodeType === NODE_TYPE.processingInstruction) return true;
    if (SAFE_FOR_XML && nodeType === NODE_TYPE.comment && regExpTest(COMMENT_UNSAFE, currentNode.data)) return true;
    return false;
  };
  const _matchesNameCheck = function _matchesNameCheck2(check, name) {
    if (check instanceof RegExp) return regExpTest(check, name);
    if (check instanceof Function) {
      for (var _len = arguments.length, args = new Array(_len > 2 ? _len - 2 : 0), _key = 2; _key < _len; _key++) args[_key - 2] = arguments[_key];
      return Boolean(check(name, ...args));
    }
    return false;
  };
  const _sanitizeDisallowedNode = function _sanitizeDisallowedNode2(currentNode, tagName, root2) {
    if (!FORBID_TAGS[tagName] && _isBasicCustomElement(tagName) && _matchesNameCheck(CUSTOM_ELEMENT_HANDLING.tagNameCheck, tagName)) return false;
    if (KEEP_CONTENT && !FORBID_CONTENTS[tagName] && !FORBID_CONTENTS[stringToLowerCase(tagName)]) {
      const parentNode = getParentNode(currentNode);
      const childNodes = getChildNodes(currentNode);
      if (childNodes && parentNode && currentNode !== root2) {
        const childCount = childNodes.length;
        for (let i3 = childCount - 1; i3 >= 0; --i3) parentNode.insertBefore(childNodes[i3], getNextSibling(currentNode));
      }
    }
    _forceRemove(currentNode);
    return true;
  };
  const _forkSharedAllowlist = function _forkSharedAllowlist2(hookList, set, defaultSet, setConfigSet) {
    if (hookList.length === 0) return set;
    return set === defaultSet || set === setConfigSet ? cloneSet(set) : set;
  };
  const _handleHookDetachedNode = function _handleHookDetachedNode2(currentNode, root2) {
    if (currentNode === root2 || getParentNode(currentNode) !== null) return false;
    if (IN_PLACE) inPlaceTree.neutralizeSubtree(currentNode);
    inPlaceTree.unmarkVisited(currentNode);
    return true;
  };
  const _sanitizeElements = function _sanitizeElements2(currentNode, root2) {
    inPlaceTree.markVisited(currentNode);
    _executeHooks(hooks.beforeSanitizeElements, currentNode, null);
    if (_handleHookDetachedNode(currentNode, root2)) return true;
    if (_isClobbered(currentNode)) {
      _forceRemove(currentNode);
      return true;
    }
    const tagName = transformCaseFunc(_readNodeName(currentNode));
    const nodeType = _readNodeType(currentNode);
    ALLOWED_TAGS = _forkSharedAllowlist(hooks.uponSanitizeElement, ALLOWED_TAGS, DEFAULT_ALLOWED_TAGS, SET_CONFIG_ALLOWED_TAGS);
    _executeHooks(hooks.uponSanitizeElement, currentNode, {
      tagName,
      allowedTags: ALLOWED_TAGS
    });
    if (_handleHookDetachedNode(currentNode, root2)) return true;
    if (_isUnsafeNode(currentNode, tagName, nodeType, root2)) {
      _forceRemove(currentNode);
      return true;
    }
    if ((FORBID_TAGS[tagName] || !ALLOWED_TAGS[tagName] && !(extraTagCheck && extraTagCheck(tagName))) && _sanitizeDisallowedNode(currentNode, tagName, root2)) return true;
    if (nodeType === NODE_TYPE.element && !_checkValidNamespace(currentNode)) {
      _forceRemove(currentNode);
      return true;
    }
    if ((tagName === "noscript" || tagName === "noembed" || tagName === "noframes") && regExpTest(FALLBACK_TAG_CLOSE, currentNode.innerHTML)) {
      _forceRemove(currentNode);
      return true;
    }
    if (SAFE_FOR_TEMPLATES && nodeType === NODE_TYPE.text) {
      const text3 = currentNode.textContent;
      const content = _stripTemplateExpressions(text3);
      if (text3 !== content) {
        arrayPush(DOMPurify.removed, { element: currentNode.cloneNode() });
        currentNode.textContent = content;
      }
    }
    _executeHooks(hooks.afterSanitizeElements, currentNode, null);
    return _handleHookDetachedNode(currentNode, root2);
  };
  const _isValidAttribute = function _isValidAttribute2(lcTag, lcName, value) {
    if (FORBID_ATTR[lcName]) return false;
    if (_isPatchLinkageAttribute(lcName, lcTag)) return false;
    if (SANITIZE_DOM && (lcName === "id" || lcName === "name") && (value in document2 || value in formElement)) return false;
    if (ALLOW_DATA_ATTR && regExpTest(DATA_ATTR$1, lcName)) return true;
    if (ALLOW_ARIA_ATTR && regExpTest(ARIA_ATTR$1, lcName)) return true;
    if (!(ALLOWED_ATTR[lcName] || extraAttrCheck && extraAttrCheck(lcName, lcTag))) return _isBasicCustomElement(lcTag) && _matchesNameCheck(CUSTOM_ELEMENT_HANDLING.tagNameCheck, lcTag) && _matchesNameCheck(CUSTOM_ELEMENT_HANDLING.attributeNameCheck, lcName, lcTag) || lcName === "is" && CUSTOM_ELEMENT_HANDLING.allowCustomizedBuiltInElements && _matchesNameCheck(CUSTOM_ELEMENT_HANDLING.tagNameCheck, value);
    if (URI_SAFE_ATTRIBUTES[lcName]) return true;
    const compactValue = stringReplace(value, ATTR_WHITESPACE$1, "");
    if (regExpTest(IS_ALLOWED_URI$1, compactValue)) return true;
    if ((lcName === "src" || lcName === "xlink:href" || lcName === "href") && lcTag !== "script" && stringIndexOf(value, "data:") === 0 && DATA_URI_TAGS[lcTag]) return true;
    if (ALLOW_UNKNOWN_PROTOCOLS && !regExpTest(IS_SCRIPT_OR_DATA$1, compactValue)) return true;
    return !value;
  };
  const RESERVED_CUSTOM_ELEMENT_NAMES = addToSet({}, [
    "annotation-xml",
    "color-profile",
    "font-face",
    "font-face-format",
    "font-face-name",
    "font-face-src",
    "font-face-uri",
    "missing-glyph"
  ]);
  const _isBasicCustomElement = function _isBasicCustomElement2(tagName) {
    return !RESERVED_CUSTOM_ELEMENT_NAMES[stringToLowerCase(tagName)] && regExpTest(CUSTOM_ELEMENT$1, tagName);
  };
  const _applyTrustedTypesToAttribute = function _applyTrustedTypesToAttribute2(lcTag, lcName, namespaceURI, value) {
    if (trustedTypesPolicy && typeof trustedTypes === "object" && typeof trustedTypes.getAttributeType === "function" && !namespaceURI) switch (trustedTypes.getAttributeType(lcTag, lcName)) {
      case "TrustedHTML":
        return _createTrustedHTML(value);
      case "TrustedScriptURL":
        return _createTrustedScriptURL(value);
    }
    return value;
  };
  const _setAttributeValue = function _setAttributeValue2(currentNode, name, namespaceURI, value) {
    try {
      if (namespaceURI) currentNode.setAttributeNS(namespaceURI, name, value);
      else currentNode.setAttribute(name, value);
      if (_isClobbered(currentNode)) {
        _forceRemove(currentNode);
        return false;
      }
      return true;
    } catch (_4) {
      _removeAttribute(name, currentNode);
      return false;
    }
  };
  const _isUnsafeAttributeValue = function _isUnsafeAttributeValue2(name, value) {
    if (SAFE_FOR_XML && regExpTest(ATTR_VALUE_BREAKOUT, value)) return true;
    return stringToLowerCase(name) === "attributename" && stringIndexOf(value, "href") !== -1;
  };
  const _sanitizeAttributes = function _sanitizeAttributes2(currentNode, root2) {
    _executeHooks(hooks.beforeSanitizeAttributes, currentNode, null);
    if (_handleHookDetachedNode(currentNode, root2)) return;
    const attributes = _readAttributes(currentNode);
    if (!attributes || _isClobbered(currentNode)) return;
    ALLOWED_ATTR = _forkSharedAllowlist(hooks.uponSanitizeAttribute, ALLOWED_ATTR, DEFAULT_ALLOWED_ATTR, SET_CONFIG_ALLOWED_ATTR);
    const hookEvent = {
      attrName: "",
      attrValue: "",
      keepAttr: true,
      allowedAttributes: ALLOWED_ATTR,
      forceKeepAttr: void 0
    };
    let l3 = attributes.length;
    const lcTag = transformCaseFunc(_readNodeName(currentNode));
    while (l3--) {
      const attr = attributes[l3];
      if (!attr) continue;
      const name = attr.name, namespaceURI = attr.namespaceURI, attrValue = attr.value;
      const lcName = transformCaseFunc(name);
      const initValue = attrValue;
      let value = name === "value" ? initValue : stringTrim(initValue);
      let recreatedNamedProp = false;
      hookEvent.attrName = lcName;
      hookEvent.attrValue = value;
      hookEvent.keepAttr = true;
      hookEvent.forceKeepAttr = void 0;
      _executeHooks(hooks.uponSanitizeAttribute, currentNode, hookEvent);
      value = hookEvent.attrValue;
      if (SANITIZE_NAMED_PROPS && (lcName === "id" || lcName === "name") && stringIndexOf(value, SANITIZE_NAMED_PROPS_PREFIX) !== 0) {
        _removeAttribute(name, currentNode, attr);
        value = SANITIZE_NAMED_PROPS_PREFIX + value;
        recreatedNamedProp = true;
      }
      if (_isUnsafeAttributeValue(name, value)) {
        _removeAttribute(name, currentNode, attr);
        continue;
      }
      if (hookEvent.forceKeepAttr) continue;
      if (!hookEvent.keepAttr) {
        _removeAttribute(name, currentNode, attr);
        continue;
      }
      if (!ALLOW_SELF_CLOSE_IN_ATTR && regExpTest(SELF_CLOSING_TAG, value)) {
        _removeAttribute(name, currentNode, attr);
        continue;
      }
      if (SAFE_FOR_TEMPLATES) value = _stripTemplateExpressions(value);
      if (!_isValidAttribute(lcTag, lcName, value)) {
        _removeAttribute(name, currentNode, attr);
        continue;
      }
      value = _applyTrustedTypesToAttribute(lcTag, lcName, namespaceURI, value);
      if (value !== initValue) {
        if (_setAttributeValue(currentNode, name, namespaceURI, value) && recreatedNamedProp) arrayPop(DOMPurify.removed);
      }
    }
    _executeHooks(hooks.afterSanitizeAttributes, currentNode, null);
    _handleHookDetachedNode(currentNode, root2);
  };
  const _sanitizeNode = function _sanitizeNode2(node, root2) {
    _sanitizeElements(node, root2);
    _sanitizeAttributes(node, root2);
    if (_isDocumentFragment(node.content)) _sanitizeShadowDOM2(node.content);
  };
  const _sanitizeMirrorCopies = function _sanitizeMirrorCopies2(root2) {
    var _root$querySelectorAl3;
    if (!ALLOWED_TAGS.selectedcontent && !extraTagCheck) return;
    const mirrors = (_root$querySelectorAl3 = root2.querySelectorAll) === null || _root$querySelectorAl3 === void 0 ? void 0 : _root$querySelectorAl3.call(root2, "selectedcontent");
    if (!mirrors || mirrors.length === 0) return;
    arrayForEach(arraySlice(mirrors), (mirror) => {
      const iterator = _createNodeIterator(mirror);
      let node = iterator.nextNode();
      while (node = iterator.nextNode()) _sanitizeNode(node, mirror);
    });
  };
  const _isSanitizedShadowRoot = function _isSanitizedShadowRoot2(shadowRoot) {
    return SANITIZED_SHADOW_ROOTS !== null && setHas(SANITIZED_SHADOW_ROOTS, shadowRoot);
  };
  const _sanitizeShadowDOM2 = function _sanitizeShadowDOM(fragment) {
    if (SANITIZED_SHADOW_ROOTS) setAdd(SANITIZED_SHADOW_ROOTS, fragment);
    let shadowNode = null;
    const shadowIterator = _createNodeIterator(fragment);
    _executeHooks(hooks.beforeSanitizeShadowDOM, fragment, null);
    while (shadowNode = shadowIterator.nextNode()) {
      _executeHooks(hooks.uponSanitizeShadowNode, shadowNode, null);
      _sanitizeNode(shadowNode, fragment);
      if (_readNodeType(shadowNode) === NODE_TYPE.element) {
        const innerSr = getShadowRoot(shadowNode);
        if (_isDocumentFragment(innerSr) && !_isSanitizedShadowRoot(innerSr)) {
          _sanitizeAttachedShadowRoots(innerSr);
          _sanitizeShadowDOM2(innerSr);
        }
      }
    }
    _sanitizeMirrorCopies(fragment);
    if (SAFE_FOR_TEMPLATES) _scrubOwnCharacterData(fragment);
    _executeHooks(hooks.afterSanitizeShadowDOM, fragment, null);
  };
  const _sanitizeAttachedShadowRoots = function _sanitizeAttachedShadowRoots2(root2) {
    const stack = [{
      node: root2,
      shadow: null
    }];
    while (stack.length > 0) {
      const item = stack.pop();
      if (item.shadow) {
        if (!_isSanitizedShadowRoot(item.shadow)) _sanitizeShadowDOM2(item.shadow);
        continue;
      }
      const node = item.node;
      const isElement = _readNodeType(node) === NODE_TYPE.element;
      const childNodes = getChildNodes(node);
      if (childNodes) for (let i3 = childNodes.length - 1; i3 >= 0; --i3) stack.push({
        node: childNodes[i3],
        shadow: null
      });
      if (isElement) {
        const rootName = getNodeName ? getNodeName(node) : null;
        if (typeof rootName === "string" && transformCaseFunc(rootName) === "template") {
          const content = node.content;
          if (_isDocumentFragment(content)) stack.push({
            node: content,
            shadow: null
          });
        }
      }
      if (isElement) {
        const sr = getShadowRoot(node);
        if (_isDocumentFragment(sr)) stack.push({
          node: null,
          shadow: sr
        }, {
          node: sr,
          shadow: null
        });
      }
    }
  };
  const _sanitize = function _sanitize2(dirty) {
    let cfg = arguments.length > 1 && arguments[1] !== void 0 ? arguments[1] : {};
    let body = null;
    let importedNode = null;
    let currentNode = null;
    let returnNode = null;
    if (!dirty) dirty = "";
    if (typeof dirty !== "string" && !_isNode(dirty)) {
      dirty = stringifyValue(dirty);
      if (typeof dirty !== "string") throw typeErrorCreate("dirty is not a string, aborting");
    }
    if (!DOMPurify.isSupported) return dirty;
    if (SET_CONFIG) {
      ALLOWED_TAGS = SET_CONFIG_ALLOWED_TAGS;
      ALLOWED_ATTR = SET_CONFIG_ALLOWED_ATTR;
    } else _parseConfig(cfg);
    ACTIVE_CONFIG = CONFIG;
    DOMPurify.removed = [];
    const inPlace = IN_PLACE && typeof dirty !== "string" && _isNode(dirty);
    let inPlaceNodes = [];
    const outerTracking = inPlaceTree.saveTracking();
    SANITIZED_SHADOW_ROOTS = _isNode(dirty) ? setCreate() : null;
    if (inPlace) {
      inPlaceTree.neutralizePatchLinkage(dirty);
      inPlaceNodes = inPlaceTree.collectLiveNodes(dirty);
      const nn2 = _readNodeName(dirty);
      if (typeof nn2 === "string") {
        const tagName = transformCaseFunc(nn2);
        if (!ALLOWED_TAGS[tagName] || FORBID_TAGS[tagName]) {
          inPlaceTree.failClosed(dirty, inPlaceNodes);
          throw typeErrorCreate("root node is forbidden and cannot be sanitized in-place");
        }
      }
      if (_isClobbered(dirty)) {
        inPlaceTree.failClosed(dirty, inPlaceNodes);
        throw typeErrorCreate("root node is clobbered and cannot be sanitized in-place");
      }
      inPlaceTree.startTracking();
    } else if (_isNode(dirty)) {
      body = _initDocument("<!---->");
      const scratchDocument = body.ownerDocument;
      importedNode = scratchDocument.importNode(dirty, true);
      const isHtmlElement = importedNode.nodeType === NODE_TYPE.element && _readNamespaceURI(importedNode) === HTML_NAMESPACE;
      if (isHtmlElement && scratchDocument.body && importedNode.nodeName === "BODY") {
        scratchDocument.documentElement.replaceChild(importedNode, scratchDocument.body);
        body = importedNode;
      } else if (isHtmlElement && importedNode.nodeName === "HTML") {
        scratchDocument.replaceChild(importedNode, scratchDocument.documentElement);
        body = importedNode;
      } else body.appendChild(importedNode);
      _sanitizeAttachedShadowRoots(body);
    } else {
      if (!RETURN_DOM && !SAFE_FOR_TEMPLATES && !WHOLE_DOCUMENT && dirty.indexOf("<") === -1) return _signOutput(dirty);
      body = _initDocument(dirty);
      if (!body) return RETURN_DOM ? null : RETURN_TRUSTED_TYPE ? emptyHTML : "";
    }
    const walkRoot = inPlace ? dirty : body;
    let mirrorObserver = null;
    try {
      if (inPlace) {
        mirrorObserver = inPlaceTree.observeMirrorTargets(inPlaceNodes);
        _sanitizeAttachedShadowRoots(dirty);
      }
      const nodeIterator = _createNodeIterator(walkRoot);
      while (currentNode = nodeIterator.nextNode()) _sanitizeNode(currentNode, walkRoot);
      if (inPlace) inPlaceTree.sanitizeUnvisitedNodes(dirty, inPlaceNodes);
      else _sanitizeMirrorCopies(body);
    } catch (error) {
      if (inPlace) inPlaceTree.failClosed(dirty, inPlaceNodes);
      throw error;
    } finally {
      if (mirrorObserver) inPlaceTree.neutralizeMirrorCopies(mirrorObserver);
      inPlaceTree.restoreTracking(outerTracking);
    }
    if (inPlace) {
      if (inPlaceTree.neutralizeDiscarded(dirty, inPlaceNodes)) throw typeErrorCreate("a node selected for removal could not be safely returned; refusing to sanitize in place");
      if (SAFE_FOR_TEMPLATES) _scrubTemplateExpressions2(dirty);
      return dirty;
    }
    if (RETURN_DOM) {
      if (SAFE_FOR_TEMPLATES) _scrubTemplateExpressions2(body);
      if (RETURN_DOM_FRAGMENT) {
        returnNode = createDocumentFragment.call(body.ownerDocument);
        while (body.firstChild) returnNode.appendChild(body.firstChild);
      } else returnNode = body;
      if (ALLOWED_ATTR.shadowroot || ALLOWED_ATTR.shadowrootmode) returnNode = importNode.call(originalDocument, returnNode, true);
      return returnNode;
    }
    if (SAFE_FOR_TEMPLATES) _scrubOwnCharacterData(body);
    let serializedHTML = WHOLE_DOCUMENT ? body.outerHTML : body.innerHTML;
    if (WHOLE_DOCUMENT && ALLOWED_TAGS["!doctype"] && body.ownerDocument && body.ownerDocument.doctype && body.ownerDocument.doctype.name && regExpTest(DOCTYPE_NAME, body.ownerDocument.doctype.name)) serializedHTML = "<!DOCTYPE " + body.ownerDocument.doctype.name + ">\n" + serializedHTML;
    return _signOutput(serializedHTML);
  };
  DOMPurify.sanitize = function(dirty) {
    let cfg = arguments.length > 1 && arguments[1] !== void 0 ? arguments[1] : {};
    const outerConfig = ACTIVE_CONFIG;
    const outerTags = ALLOWED_TAGS;
    const outerAttr = ALLOWED_ATTR;
    const outerRemoved = DOMPurify.removed;
    const outerShadowRoots = SANITIZED_SHADOW_ROOTS;
    ACTIVE_CONFIG = null;
    try {
      return _sanitize(dirty, cfg);
    } finally {
      ACTIVE_CONFIG = outerConfig;
      SANITIZED_SHADOW_ROOTS = outerShadowRoots;
      if (outerConfig) {
        if (!SET_CONFIG) _parseConfig(outerConfig);
        ALLOWED_TAGS = outerTags;
        ALLOWED_ATTR = outerAttr;
        DOMPurify.removed = outerRemoved;
      }
    }
  };
  DOMPurify.setConfig = function() {
    let cfg = arguments.length > 0 && arguments[0] !== void 0 ? arguments[0] : {};
    _parseConfig(cfg);
    SET_CONFIG = true;
    SET_CONFIG_ALLOWED_TAGS = ALLOWED_TAGS;
    SET_CONFIG_ALLOWED_ATTR = ALLOWED_ATTR;
  };
  DOMPurify.clearConfig = function() {
    CONFIG = null;
    SET_CONFIG = false;
    SET_CONFIG_ALLOWED_TAGS = null;
    SET_CONFIG_ALLOWED_ATTR = null;
    trustedTypesPolicy = defaultTrustedTypesPolicy;
    emptyHTML = "";
  };
  DOMPurify.isValidAttribute = function(tag, attr, value) {
    if (!CONFIG) _parseConfig({});
    const lcTag = transformCaseFunc(tag);
    const lcName = transformCaseFunc(attr);
    if (typeof value === "string" && (_isUnsafeAttributeValue(attr, value) || !ALLOW_SELF_CLOSE_IN_ATTR && regExpTest(SELF_CLOSING_TAG, value))) return false;
    return _isValidAttribute(lcTag, lcName, value);
  };
  DOMPurify.addHook = function(entryPoint, hookFunction) {
    if (typeof hookFunction !== "function") return;
    if (!objectHasOwnProperty(hooks, entryPoint)) return;
    arrayPush(hooks[entryPoint], hookFunction);
  };
  DOMPurify.removeHook = function(entryPoint, hookFunction) {
    if (!objectHasOwnProperty(hooks, entryPoint)) return;
    if (hookFunction !== void 0) {
      const index = arrayLastIndexOf(hooks[entryPoint], hookFunction);
      return index === -1 ? void 0 : arraySplice(hooks[entryPoint], index, 1)[0];
    }
    return arrayPop(hooks[entryPoint]);
  };
  DOMPurify.removeHooks = function(entryPoint) {
    if (!objectHasOwnProperty(hooks, entryPoint)) return;
    hooks[entryPoint] = [];
  };
  DOMPurify.removeAllHooks = function() {
    hooks = _createHooksMap();
  };
  return DOMPurify;
}
var purify_default = createDOMPurify();

// node_modules/marked/lib/marked.esm.js
function ne() {
  return { async: false, breaks: false, extensions: null, gfm: true, hooks: null, pedantic: false, renderer: null, silent: false, tokenizer: null, walkTokens: null };
}
var E2 = ne();
function Se(a6) {
  E2 = a6;
}
var J2 = { exec: () => null };
function V2(a6) {
  let e3 = [];
  return (t3) => {
    let n2 = Math.max(0, Math.min(3, t3 - 1)), r3 = e3[n2];
    return r3 || (r3 = a6(n2), e3[n2] = r3), r3;
  };
}
function g3(a6, e3 = "") {
  let t3 = typeof a6 == "string" ? a6 : a6.source, n2 = { replace: (r3, s3) => {
    let i3 = typeof s3 == "string" ? s3 : s3.source;
    return i3 = i3.replace(O3.caret, "$1"), t3 = t3.replace(r3, i3), n2;
  }, getRegex: () => new RegExp(t3, e3) };
  return n2;
}
var _e = ((a6 = "") => {
  try {
    return !!new RegExp("(?<=1)(?<!1)" + a6);
  } catch {
    return false;
  }
})();
var Ve = "^ *([^\\n ].*)\\n {0,3}((?:\\| *)?:?-+:? *(?:\\| *:?-+:? *)*(?:\\| *)?)";
var O3 = { codeRemoveIndent: /^(?: {0,3}\t| {1,4})/gm, listInterruptsParagraph: /^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/, indentCodeCompensation: /^( {1,3})(?:`{3}|~{3})/, beginningSpace: /^[ \t]{1,3}/, endingHash: /#$/, startingSpaceChar: /^ /, endingSpaceChar: / $/, endingSpaceTabChar: /[ \t]$/, nonSpaceChar: /[^ ]/, newLineCharGlobal: /\n/g, tabCharGlobal: /\t/g, leadingSpaceTab: /^[ \t]+/, leadingSpaceTabGlobal: /^[ \t]+/gm, multipleSpaceGlobal: /\s+/g, multipleSpaceTabGlobal: /[ \t\r\n]+/g, blankLine: /^[ \t]*$/, doubleBlankLine: /\n[ \t]*\n[ \t]*$/, textIndentedContinuation: /^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/, blockquoteStart: /^ {0,3}>/, blockquoteSetextReplace: /\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g, blockquoteSetextReplace2: /^ {0,3}>[ \t]?/gm, blockquoteMarkerWhitespace: /^( {0,3}>)(\t[ \t]*)/gm, blockquoteFenceOpen: /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/, blockquoteFenceClose: /^ {0,3}(`{3,}|~{3,})[ \t]*$/, blockquoteListItemStart: /^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/, nestedBlockMarker: /^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/, listSetextUnderline: /^ {0,3}(?:=+|-+)[ \t]*$/, setextContinuationIndent: /\n[ \t]+/g, listReplaceNesting: /^ {1,4}(?=( {4})*[^ ])/g, listIsTask: /^\[[ xX]\][ \t]+\S/, listReplaceTask: /^\[[ xX]\][ \t]+/, listTaskCheckbox: /\[[ xX]\]/, anyLine: /\n.*\n/, hrefBrackets: /^<(.*)>$/, tableHeader: new RegExp(Ve + "(?:\\n|$)"), tableDelimiter: /[:|]/, tableContent: /[^ \t\r\n]/, tableAlignChars: /^\||\| *$/g, tableRowBlankLine: /\n[ \t]*$/, tableAlignRight: /^ *-+: *$/, tableAlignCenter: /^ *:-+: *$/, tableAlignLeft: /^ *:-+ *$/, startATag: /^<a /i, endATag: /^<\/a>/i, startPreScriptTag: /^<(pre|code|kbd|script)(\s|>)/i, endPreScriptTag: /^<\/(pre|code|kbd|script)(\s|>)/i, startAngleBracket: /^</, endAngleBracket: />$/, pedanticHrefTitle: /^([^'"]*[^\s])\s+(['"])(.*)\2/, unicodeAlphaNumeric: /[\p{L}\p{N}]/u, numericCharacterReference: /&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/, numericCharacterReferenceOrAmpersand: /&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g, escapeTest: /[&<>"']/, escapeReplace: /[&<>"']/g, escapeTestNoEncode: /[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/, escapeReplaceNoEncode: /[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g, caret: /(^|[^\[])\^/g, percentDecode: /%25/g, findPipe: /\|/g, splitPipe: / \|/, slashPipe: /\\\|/g, carriageReturn: /\r\n|\r/g, spaceLine: /^ +$/gm, notSpaceStart: /^\S*/, endingNewline: /\n$/, listItemRegex: (a6) => new RegExp(`^( {0,3}${a6})((?:[	 ][^\\n]*)?(?:\\n|$))`), nextBulletRegex: V2((a6) => new RegExp(`^ {0,${a6}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)), hrRegex: V2((a6) => new RegExp(`^ {0,${a6}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)), fencesBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)), headingBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}#{1,6}(?:[ \\t\\n]|$)`)), pedanticHeadingBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}#`)), htmlBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}(?:</?(?:${$e})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`, "i")), blockquoteBeginRegex: V2((a6) => new RegExp(`^ {0,${a6}}>`)), nestedContainerMarkers: /^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/, listTextInterrupt: /^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/ };
var Tt = /^(?:[ \t]*(?:\n|$))+/;
var wt = /^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/;
var Pt = /^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/;
var ce = /^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/;
var yt = /^ {0,3}(#{1,6})(?=[ \t\n]|$)(.*)(?:\n+|$)/;
var he = / {0,3}#{1,6}(?:[ \t\n]|$)/;
var Ce = / {0,3}(?:[*+-]|\d{1,9}[.)])/;
var $e = "address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul";
var de = g3(" {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)").replace("tag", $e).getRegex();
var Je = /^(?!bull |blockCode|fences|blockquote|heading|html|table)((?:.|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html|table))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/;
var Ye = (a6, e3 = O3.listInterruptsParagraph) => g3(Je).replace("listInterrupt", e3).replace(/bull/g, Ce).replace(/blockCode/g, /(?: {4}| {0,3}\t)/).replace(/fences/g, / {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g, / {0,3}>/).replace(/heading/g, a6).replace(/hr/g, / {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/\|table/g, "").replace(/html/g, de).getRegex();
var Qe = Ye(he);
var Ue = g3(Je).replace("listInterrupt", O3.listInterruptsParagraph).replace(/bull/g, Ce).replace(/blockCode/g, /(?: {4}| {0,3}\t)/).replace(/fences/g, / {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g, / {0,3}>/).replace(/heading/g, he).replace(/hr/g, / {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/table/g, / {0,3}\|?(?:[:\- ]*\|)+[\:\- ]*\n/).replace(/html/g, de).getRegex();
var Le = /^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/;
var St = /^[^\n]+/;
var Ae = /(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/;
var _t = g3(/^ {0,3}\[(label)\]: *(?:\n[ \t]*)?([^<\s][^\s]*|<(?:\\.|[^\n<>\\])*>)(?:(?: +(?:\n[ \t]*)?| *\n[ \t]*)(title))? *(?:\n+|$)/).replace("label", Ae).replace("title", /(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).getRegex();
var It = g3(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g, Ce).getRegex();
var Ee = /<!--(?:-?>|[\s\S]*?(?:-->|$))/;
var Ct = g3("^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|style|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:script|pre|style|textarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))", "i").replace("comment", Ee).replace("tag", $e).replace("attribute", /[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/).getRegex();
var ze = (a6, e3 = he) => g3(Le).replace("hr", ce).replace("heading", e3).replace("|lheading", "").replace("|table", "").replace("blockquote", " {0,3}>").replace("fences", " {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list", a6).replace("html", de).getRegex();
var $t = ze(O3.listInterruptsParagraph);
var Me = / {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/;
var Lt = ze(Me);
var Ke = / {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/;
var et = (a6) => g3(/^(first)(?:next)*/).replace("first", g3(Ke).replace("blank", /[ \t]*(?:\n|$)| {4}/).getRegex()).replace("next", g3(Ke).replace("blank", /[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g, a6).getRegex();
var At = et(Lt);
var Be = { blockquote: At, code: wt, def: _t, fences: Pt, heading: yt, hr: ce, html: Ct, lheading: Qe, lheadingAfterDef: g3(Qe).replace("(?: {4}| {0,3}\\t)|", "").getRegex(), list: It, newline: Tt, paragraph: $t, table: J2, text: St };
var Et = g3(Ve + "(?:\\n((?:(?! *\\n|hr|heading|blockquote|code|fences|list|html).*(?:\\n|$))*)\\n*|$)").replace("hr", ce).replace("heading", he).replace("blockquote", " {0,3}>").replace("code", "(?: {4}| {0,3}	)[^\\n]").replace("fences", " {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list", Me).replace("html", de).getRegex();
var zt = { ...Be, lheading: Ue, lheadingAfterDef: g3(Ue).replace("(?: {4}| {0,3}\\t)|", "").getRegex(), table: Et, paragraph: g3(Le).replace("hr", ce).replace("heading", he).replace("|lheading", "").replace("table", O3.tableHeader).replace("blockquote", " {0,3}>").replace("fences", " {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace("list", O3.listInterruptsParagraph).replace("html", de).getRegex() };
var tt = / {0,3}#{1,6}(?:\s|$)/;
var Mt = Ye(tt, /bull /);
var Bt = { ...Be, blockquote: et(ze(Me, tt)), html: g3(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace("comment", Ee).replace(/tag/g, "(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b").getRegex(), def: /^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/, heading: /^(#{1,6})(.*)(?:\n+|$)/, fences: J2, lheading: /^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/, paragraph: g3(Le).replace("hr", ce).replace("heading", ` *#{1,6} *[^
]`).replace("|table", "").replace("blockquote", " {0,3}>").replace("|fences", "").replace("|list", "").replace("|html", "").replace("lheading", Mt).getRegex() };
var Dt = /^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/;
var qt = /^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/;
var nt = /^( {2,}|\\)\n(?!\s*$)[ \t]*/;
var Ht = /^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/;
var W = /[\p{P}\p{S}]/u;
var re = /[\s\p{P}\p{S}]/u;
var se = /[^\s\p{P}\p{S}]/u;
var jt = g3(/^((?![*_])punctSpace)/, "u").replace(/punctSpace/g, re).getRegex();
var Nt = /[\p{Pi}\p{Ps}"']/u;
var rt = /(?!~)[\p{P}\p{S}]/u;
var Zt = /(?!~)[\s\p{P}\p{S}]/u;
var vt = /(?:[^\s\p{P}\p{S}]|~)/u;
var Wt = g3(/link|precode-code|html/, "g").replace("link", /\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).replace("precode-", _e ? "(?<!`)()" : "(^^|[^`])").replace("code", /(?<b>`+)[^`]+\k<b>(?!`)/).replace("html", /<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex();
var st = /^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/;
var Ft = g3(st, "u").replace(/punct/g, W).getRegex();
var Gt = g3(st, "u").replace(/punct/g, rt).getRegex();
var Qt = /^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/;
var Ut = g3(Qt, "u").replace(/openQuote/g, Nt).replace(/punct/g, W).getRegex();
var it = "^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)";
var Kt = g3(it, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
var Xt = g3(it, "gu").replace(/\(\?=\[\\s\]\|\$\)/g, "(?=~*(?:[\\s]|$))").replace(/\(\?=punctSpace\|\$\)/g, "(?=~*(?:punctSpace|$))").replace(/\(\?=notPunctSpace\)/g, `(?=~*${se.source})`).replace(/\(\?=punct\)/g, "(?=~*punct)").replace(/notPunctSpace/g, vt).replace(/punctSpace/g, Zt).replace(/punct/g, rt).getRegex();
var Vt = "^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)";
var Jt = g3(Vt, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
var Yt = g3("^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)", "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
var en = "^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)";
var tn = g3(en, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
var nn = g3(/^~~?(?:((?!~)punct)|[^\s~])/, "u").replace(/punct/g, W).getRegex();
var rn = "^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)";
var sn = g3(rn, "gu").replace(/notPunctSpace/g, se).replace(/punctSpace/g, re).replace(/punct/g, W).getRegex();
var on = /\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g;
var an = g3(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/, "gu").replace(/punct/g, W).getRegex();
var ln = g3(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace("scheme", /[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace("email", /[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).getRegex();
var un = g3(Ee).replace("(?:-->|$)", "-->").getRegex();
var pn = g3("^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z]+\\s[\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>").replace("comment", un).replace("attribute", /\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex();
var ot = /\[(?:\\[\s\S]|[^\[\]\\])*\]/;
var ke = g3(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).replace("brackets", ot).getRegex();
var xe = /\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/;
var cn = g3(/\((?:char)*\)/).replace("char", xe).getRegex();
var hn = g3(/\((?:char|p1)*\)/).replace("char", xe).replace("p1", cn).getRegex();
var dn = g3(/\((?:char|p2)*\)/).replace("char", xe).replace("p2", hn).getRegex();
var gn = g3(/(?!<)(?:char|p3)+/).replace("char", xe).replace("p3", dn).getRegex();
var fn = g3(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).replace("label", ke).replace("href", g3(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).replace("bareHref", gn).getRegex()).replace("title", /"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).getRegex();
var kn = g3(/^!?\[(label)\]\[(ref)\]/).replace("label", ke).replace("ref", Ae).getRegex();
var xn = g3(/^!?\[(ref)\](?:\[\])?/).replace("ref", Ae).getRegex();
var Xe = /(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/;
var mn = g3(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace("brackets", ot).getRegex();
var bn = g3("reflink|nolink(?!\\()", "g").replace("reflink", g3(/^!?\[(label)\]\[(ref)\]/).replace("label", mn).replace("ref", Xe).getRegex()).replace("nolink", g3(/^!?\[(ref)\](?:\[\])?/).replace("ref", Xe).getRegex()).getRegex();
var De = /[hH][tT][tT][pP][sS]?|[fF][tT][pP]/;
var at = /[a-zA-Z0-9-_]+(?:\.[a-zA-Z0-9-_]*[a-zA-Z0-9])+(?![\w-])/;
var lt = g3(/[A-Za-z0-9._+-]+@domain/).replace("domain", at).getRegex();
var Rn = g3(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g, lt).getRegex();
var qe = { _backpedal: J2, anyPunctuation: on, anyPunctuationOutsideCode: an, autolink: ln, blockSkip: Wt, br: nt, code: qt, del: J2, delLDelim: J2, delRDelim: J2, emStrongLDelim: Ft, emStrongRDelimAst: Kt, emStrongRDelimUnd: Yt, escape: Dt, link: fn, nolink: xn, punctuation: jt, reflink: kn, reflinkSearch: bn, tag: pn, text: Ht, url: J2 };
var On = { ...qe, emStrongLDelim: Ut, emStrongRDelimAst: Jt, emStrongRDelimUnd: tn, link: g3(/^!?\[(label)\]\((.*?)\)/).replace("label", ke).getRegex(), reflink: g3(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace("label", ke).getRegex() };
function ut(a6) {
  return g3(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).replace("emailHead", a6 ? /[A-Za-z0-9.+-]+(?=@)|/ : "").replace("emailAhead", a6 ? /(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/ : "").replace("emailTail", a6 ? /|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/ : "").replace("protocolStart", _e ? "(?<![a-zA-Z])" : "").replace("protocol", De).replace(/emailProtocol/g, /(?:mailto|xmpp):/).replace("wwwStart", _e ? "(?<![^\\s*_~(])www\\." : "www\\.").getRegex();
}
function pt(a6) {
  return g3(a6).replace("\\b_", "\\b_| {2,}\\n").replace(/\{2,\}/g, "*").getRegex();
}
var pe = { ...qe, emStrongRDelimAst: Xt, emStrongLDelim: Gt, delLDelim: nn, delRDelim: sn, url: g3(/^emailProtocol|^((?:protocol):\/\/|www\.)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).replace("emailProtocol", Rn).replace("protocol", De).replace("email", g3(lt).replace("@", "(@)").getRegex()).getRegex(), _backpedal: /(?:[^?!.,:;*_'"~()&]+|\([^)]*\)|&(?![a-zA-Z0-9]+;$)|[?!.,:;*_'"~)]+(?!$))+/, del: /^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/, text: ut(true) };
var ct = { ...pe, br: g3(nt).replace("{2,}", "*").getRegex(), text: pt(pe.text) };
var Ie = { bare: g3(/(^|[^A-Za-z0-9._+-])[A-Za-z0-9._+-]+(?=@domain)/, "g").replace("domain", at).getRegex(), urlStart: g3(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).replace("protocol", De).getRegex(), text: ut(false) };
var Tn = { ...Ie, text: pt(Ie.text) };
function ht(a6) {
  if (a6.url === pe.url) {
    if (a6.text === pe.text) return Ie;
    if (a6.text === ct.text) return Tn;
  }
}
var ge = { normal: Be, gfm: zt, pedantic: Bt };
var ie = { normal: qe, gfm: pe, breaks: ct, pedantic: On };
var wn = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
var dt = (a6) => wn[a6];
function S2(a6, e3) {
  if (e3) {
    if (O3.escapeTest.test(a6)) return a6.replace(O3.escapeReplace, dt);
  } else if (O3.escapeTestNoEncode.test(a6)) return a6.replace(O3.escapeReplaceNoEncode, dt);
  return a6;
}
function ft(a6) {
  return O3.numericCharacterReference.test(a6) ? a6.replace(O3.numericCharacterReferenceOrAmpersand, (e3, t3, n2) => {
    if (t3 === void 0 && n2 === void 0) return "&amp;";
    let r3 = t3 === void 0 ? Number.parseInt(n2, 16) : Number.parseInt(t3, 10);
    return r3 === 0 || r3 > 1114111 || r3 >= 55296 && r3 <= 57343 ? "\uFFFD" : r3 === 38 ? "&amp;" : String.fromCodePoint(r3);
  }) : a6;
}
function He(a6) {
  try {
    a6 = encodeURI(a6).replace(O3.percentDecode, "%");
  } catch {
    return null;
  }
  return a6;
}
function me(a6, e3) {
  let n2 = a6.replace(O3.findPipe, (r3, s3, i3) => {
    let o4 = false, l3 = s3;
    for (; --l3 >= 0 && i3[l3] === "\\"; ) o4 = !o4;
    return o4 ? "|" : " |";
  }).split(O3.splitPipe);
  if (O3.tableContent.test(n2[0]) || n2.shift(), n2.length > 0 && !O3.tableContent.test(n2[n2.length - 1]) && n2.pop(), e3) if (n2.length > e3) n2.splice(e3);
  else for (; n2.length < e3; ) n2.push("");
  for (let r3 = 0; r3 < n2.length; r3++) {
    let s3 = n2[r3], i3 = s3.search(O3.tableContent);
    if (i3 === -1) {
      n2[r3] = "";
      continue;
    }
    let o4 = s3.length;
    for (; !O3.tableContent.test(s3[o4 - 1]); ) o4--;
    n2[r3] = s3.slice(i3, o4).replace(O3.slashPipe, "|");
  }
  return n2;
}
function H2(a6, e3, t3) {
  let n2 = a6.length;
  if (n2 === 0) return "";
  let r3 = 0;
  for (; r3 < n2; ) {
    let s3 = a6.charAt(n2 - r3 - 1);
    if (s3 === e3 && !t3) r3++;
    else if (s3 !== e3 && t3) r3++;
    else break;
  }
  return a6.slice(0, n2 - r3);
}
function be(a6) {
  let e3 = a6.length;
  for (; e3 > 0; ) {
    let t3 = a6.charCodeAt(e3 - 1);
    if (t3 !== 32 && t3 !== 9 && t3 !== 10) break;
    e3--;
  }
  return a6.slice(0, e3);
}
function je(a6) {
  let e3 = a6.split(`
`), t3 = e3.length - 1;
  for (; t3 >= 0 && O3.blankLine.test(e3[t3]); ) t3--;
  return e3.length - t3 <= 2 ? a6 : e3.slice(0, t3 + 1).join(`
`);
}
function ae(a6, e3 = false) {
  let t3 = e3 ? O3.multipleSpaceGlobal : O3.multipleSpaceTabGlobal;
  return a6.trim().replace(t3, " ").toLowerCase().toUpperCase().toLowerCase();
}
function Ne(a6, e3) {
  if (a6.indexOf(e3[0]) === -1 && a6.indexOf(e3[1]) === -1) return -1;
  let t3 = 0;
  for (let n2 = 0; n2 < a6.length; n2++) if (a6[n2] === "\\") n2++;
  else if (a6[n2] === e3[0]) t3++;
  else if (a6[n2] === e3[1] && (t3--, t3 < 0)) return n2;
  return t3 > 0 ? -2 : -1;
}
var oe = /* @__PURE__ */ new WeakMap();
function Ze(a6) {
  let e3 = { "*": -1, _: -1 }, t3 = -1, n2 = a6.length;
  for (let r3 = 0; r3 < n2; r3++) {
    let s3 = a6[r3];
    if (s3 !== "*" && s3 !== "_" && s3 !== "~") continue;
    let i3 = r3 === 0 ? `
` : a6[r3 - 1], o4 = r3 + 1;
    for (; o4 < n2 && a6[o4] === s3; ) o4++;
    i3 !== " " && i3 !== "	" && i3 !== `
` && i3 !== "\r" && i3 !== "\f" && (s3 === "~" ? t3 = r3 : e3[s3] = r3), r3 = o4 - 1;
  }
  return { maskedSrc: a6, lastPossibleEmStrongCloserIndex: e3, lastPossibleDelCloserIndex: t3 };
}
function kt(a6, e3) {
  let t3 = Ze(e3), n2 = oe.get(a6);
  n2 ? n2.push(t3) : oe.set(a6, [t3]);
}
function xt(a6) {
  let e3 = oe.get(a6);
  e3 && (e3.pop(), e3.length === 0 && oe.delete(a6));
}
function Re(a6, e3, t3) {
  let n2 = oe.get(a6)?.at(-1);
  return n2 && n2.maskedSrc === e3 ? n2.lastPossibleEmStrongCloserIndex[t3] : Ze(e3).lastPossibleEmStrongCloserIndex[t3];
}
function Oe(a6, e3) {
  let t3 = oe.get(a6)?.at(-1);
  return t3 && t3.maskedSrc === e3 ? t3.lastPossibleDelCloserIndex : Ze(e3).lastPossibleDelCloserIndex;
}
function Y(a6, e3 = 0) {
  let t3 = e3, n2 = "";
  for (let r3 of a6) if (r3 === "	") {
    let s3 = 4 - t3 % 4;
    n2 += " ".repeat(s3), t3 += s3;
  } else n2 += r3, t3++;
  return n2;
}
function mt(a6) {
  let e3, t3 = false;
  return a6.map((n2) => {
    if (t3) return n2;
    let { depth: r3, expanded: s3, keptIndent: i3, content: o4 } = Pn(n2, e3?.depth ?? 1 / 0);
    if (e3?.depth !== r3 && (e3 = void 0), e3) {
      let c3 = O3.blockquoteFenceClose.exec(o4)?.[1];
      return !c3 || c3[0] !== e3.marker[0] || c3.length < e3.marker.length ? i3 : (e3 = void 0, s3);
    }
    if (t3 = O3.blockquoteListItemStart.test(o4), t3) return n2;
    let l3 = O3.blockquoteFenceOpen.exec(o4)?.[1];
    return l3 && (e3 = { marker: l3, depth: r3 }), s3;
  }).join(`
`);
}
function Pn(a6, e3) {
  let t3 = 0, n2 = 0, r3 = 0, s3 = 0, i3 = "";
  for (; r3 < e3; ) {
    let p3 = t3, u3 = n2;
    for (; a6[p3] === " " || a6[p3] === "	"; ) u3 += gt(a6[p3], u3), p3++;
    if (a6[p3] !== ">" || u3 - s3 > 3) break;
    i3 += " ".repeat(u3 - n2) + ">", r3++, t3 = p3 + 1, n2 = u3 + 1, s3 = a6[t3] === " " || a6[t3] === "	" ? n2 + 1 : n2;
  }
  if (r3 === 0) return { depth: r3, expanded: a6, keptIndent: a6, content: a6 };
  let o4 = "", l3 = "";
  for (; (a6[t3] === " " || a6[t3] === "	") && n2 < s3 + 4; ) {
    let p3 = gt(a6[t3], n2);
    o4 += " ".repeat(p3), l3 += n2 < s3 && p3 > 1 ? " ".repeat(p3) : a6[t3], n2 += p3, t3++;
  }
  let c3 = a6.slice(t3);
  return { depth: r3, expanded: i3 + o4 + c3, keptIndent: i3 + l3 + c3, content: " ".repeat(Math.max(0, n2 - s3)) + c3 };
}
function gt(a6, e3) {
  return a6 === "	" ? 4 - e3 % 4 : 1;
}
function yn(a6, e3) {
  let t3 = "";
  for (let n2 = 0; n2 < a6.length; n2++) {
    if (a6[n2] === "`") {
      let r3 = e3.inline.code.exec(a6.slice(n2));
      if (r3) {
        t3 += r3[0], n2 += r3[0].length - 1;
        continue;
      }
    }
    if (a6[n2] === "\\" && (a6[n2 + 1] === "[" || a6[n2 + 1] === "]")) {
      t3 += a6[n2 + 1], n2++;
      continue;
    }
    t3 += a6[n2];
  }
  return t3;
}
function bt(a6, e3, t3, n2, r3) {
  let s3 = e3.href, i3 = e3.title || null, o4 = yn(a6[1], r3), l3 = a6[0].charAt(0) === "!", c3 = n2.state.inLink, p3 = n2.state.linkEmitted, u3 = n2.state.inRawBlock;
  n2.state.inLink = true, n2.state.linkEmitted = false;
  let x3 = n2.inlineTokens(a6[1]), b2 = n2.state.linkEmitted;
  if (n2.state.linkEmitted = p3, n2.state.inLink = c3, !l3) {
    if (b2) {
      n2.state.inRawBlock = u3;
      return;
    }
    n2.state.linkEmitted = true;
  }
  return { type: l3 ? "image" : "link", raw: t3, href: s3, title: i3, text: o4, tokens: x3 };
}
function Sn(a6, e3, t3, n2) {
  let r3 = t3.other.indentCodeCompensation.exec(a6);
  if (r3 === null) return e3;
  let s3 = r3[1].length;
  return e3.split(`
`).map((i3) => {
    let o4 = t3.other.beginningSpace.exec(i3);
    if (o4 === null) return i3;
    let [l3] = o4, c3 = l3.indexOf("	");
    if (c3 !== -1 && c3 < s3) {
      if (n2) return " ".repeat(4 - s3) + i3.slice(c3 + 1);
      if (a6[s3] === "~") return i3;
    }
    return i3.slice(Math.min(l3.length, s3));
  }).join(`
`);
}
function _n(a6, e3, t3) {
  if (a6 === "?") return a6;
  if (a6) {
    let r3 = t3.other.blockquoteFenceClose.exec(e3);
    return r3 && r3[1][0] === a6[0] && r3[1].length >= a6.length ? "" : a6;
  }
  let n2 = 0;
  for (; n2 < 3 && e3[n2] === " "; ) n2++;
  return e3[n2] === "<" || t3.other.blockquoteStart.test(e3) || t3.other.blockquoteListItemStart.test(e3) ? "?" : e3[n2] !== "`" && e3[n2] !== "~" ? "" : t3.other.blockquoteFenceOpen.exec(e3)?.[1] ?? "";
}
function Rt(a6, e3, t3) {
  let n2 = a6, r3;
  for (; !e3.test(n2) && (r3 = t3.other.nestedBlockMarker.exec(n2)); ) n2 = n2.slice(r3[0].length);
  return n2;
}
function Ot(a6, e3, t3, n2) {
  if (!e3.includes("<")) return false;
  for (let r3 = 0; r3 < e3.length; r3++) {
    if (e3[r3] === "\\") {
      r3++;
      continue;
    }
    if (e3[r3] === "`") {
      let o4 = n2.inline.code.exec(e3.slice(r3));
      if (o4) {
        r3 += o4[0].length - 1;
        continue;
      }
    }
    if (e3[r3] !== "<") continue;
    let s3 = a6.slice(t3 + r3), i3 = n2.inline.tag.exec(s3) || n2.inline.autolink.exec(s3);
    if (i3) {
      if (i3[0].length > e3.length - r3) return true;
      r3 += i3[0].length - 1;
    }
  }
  return false;
}
var L2 = class {
  options;
  rules;
  lexer;
  constructor(e3) {
    this.options = e3 || E2;
  }
  space(e3) {
    let t3 = this.rules.block.newline.exec(e3);
    if (t3 && t3[0].length > 0) return { type: "space", raw: t3[0] };
  }
  code(e3) {
    if (!this.options.pedantic && this.lexer?.state.lastToken?.type === "def") return;
    let t3 = this.rules.block.code.exec(e3);
    if (t3) {
      let n2 = this.options.pedantic ? t3[0] : je(t3[0]), r3 = n2.replace(this.rules.other.codeRemoveIndent, "");
      return { type: "code", raw: n2, codeBlockStyle: "indented", text: r3 };
    }
  }
  fences(e3) {
    let t3 = this.rules.block.fences.exec(e3);
    if (t3) {
      let n2 = t3[0], r3 = Sn(n2, t3[3] || "", this.rules, this.lexer.state.top && !this.lexer.state.inBlockquote);
      t3[3] !== void 0 && (r3 === "" || r3.endsWith(`
`)) && (r3 += `
`);
      let s3 = t3[2];
      if (s3) {
        let i3 = 0, o4 = s3.length;
        for (; i3 < o4 && (s3[i3] === " " || s3[i3] === "	"); ) i3++;
        for (; o4 > i3 && (s3[o4 - 1] === " " || s3[o4 - 1] === "	"); ) o4--;
        s3 = s3.slice(i3, o4).replace(this.rules.inline.anyPunctuation, "$1");
      }
      return { type: "code", raw: n2, lang: s3, text: r3 };
    }
  }
  heading(e3) {
    let t3 = this.rules.block.heading.exec(e3);
    if (t3) {
      let n2 = t3[2].trim();
      if (this.rules.other.endingHash.test(n2)) {
        let r3 = H2(n2, "#");
        (this.options.pedantic || !r3 || this.rules.other.endingSpaceTabChar.test(r3)) && (n2 = r3.trim());
      }
      return { type: "heading", raw: H2(t3[0], `
`), depth: t3[1].length, text: n2, tokens: this.lexer.inline(n2) };
    }
  }
  hr(e3) {
    let t3 = this.rules.block.hr.exec(e3);
    if (t3) return { type: "hr", raw: H2(t3[0], `
`) };
  }
  blockquote(e3) {
    let t3 = this.rules.block.blockquote.exec(e3);
    if (t3) {
      let n2 = H2(t3[0], `
`).split(`
`), r3 = "", s3 = "", i3 = [];
      for (; n2.length > 0; ) {
        let o4 = false, l3 = [], c3;
        for (c3 = 0; c3 < n2.length; c3++) if (this.rules.other.blockquoteStart.test(n2[c3])) l3.push(n2[c3]), o4 = true;
        else if (!o4) l3.push(n2[c3]);
        else break;
        n2 = n2.slice(c3);
        let p3 = l3.join(`
`), x3 = (this.lexer.state.top && !this.lexer.state.inBlockquote && p3.includes("	") ? mt(l3) : p3).replace(this.rules.other.blockquoteMarkerWhitespace, (m3, w2, T3) => T3.startsWith(" ") ? w2 + " " + T3.slice(1) : w2 + Y(T3, w2.length)).replace(this.rules.other.blockquoteSetextReplace, `
    $1`).replace(this.rules.other.blockquoteSetextReplace2, "");
        r3 = r3 ? `${r3}
${p3}` : p3, s3 = s3 ? `${s3}
${x3}` : x3;
        let b2 = this.lexer.state.top, f4 = this.lexer.state.inBlockquote, k2 = this.lexer.state.lastToken;
        if (this.lexer.state.top = true, this.lexer.state.inBlockquote = true, this.lexer.blockTokens(x3, i3, true), this.lexer.state.top = b2, this.lexer.state.inBlockquote = f4, n2.length === 0) break;
        let h3 = i3.length - 1;
        for (; !this.options.pedantic && h3 >= 0 && i3[h3].type === "space"; ) h3--;
        let R = i3[h3], d3 = i3.slice(h3 + 1).map((m3) => m3.raw).join("");
        if (R?.type === "code" || R?.type === "heading" || R?.type === "hr" || R?.type === "html" || R?.type === "table") break;
        if (R?.type === "blockquote") {
          let m3 = R, w2 = n2.join(`
`), T3 = m3.raw + d3 + `
` + w2.replace(this.rules.other.blockquoteSetextReplace2, "");
          this.lexer.state.inBlockquote = true, this.lexer.state.lastToken = i3[h3 - 1];
          let z3 = this.blockquote(T3);
          this.lexer.state.inBlockquote = f4, this.lexer.state.lastToken = k2, i3.splice(h3, i3.length - h3, z3);
          let M = T3.slice(z3.raw.length), A3 = M.startsWith(`
`) ? M.slice(1) : M, $2 = A3 ? A3.split(`
`).length : 0, q = $2 ? n2.slice(0, -$2) : n2;
          if (q.length > 0 && (r3 = `${r3}
${q.join(`
`)}`), s3 = s3.substring(0, s3.length - d3.length - m3.text.length) + z3.text, n2 = n2.slice(q.length), n2.length > 0 && this.rules.other.blockquoteStart.test(n2[0])) continue;
          break;
        } else if (R?.type === "list") {
          let m3 = R, w2 = ($2) => ($2.includes("	") ? $2.replace(this.rules.other.blockquoteMarkerWhitespace, (le, G2, C3) => C3.startsWith(" ") ? G2 + " " + C3.slice(1) : G2 + Y(C3, G2.length)) : $2).replace(this.rules.other.blockquoteSetextReplace2, ""), T3 = m3.raw + d3 + `
` + w2(n2.join(`
`));
          this.lexer.state.inBlockquote = true, this.lexer.state.lastToken = i3[h3 - 1];
          let z3 = this.list(T3);
          this.lexer.state.top = b2, this.lexer.state.inBlockquote = f4, this.lexer.state.lastToken = k2, i3.splice(h3, i3.length - h3, z3);
          let M = m3.raw.length + d3.length, A3 = z3.raw.length > M ? T3.slice(M + 1, z3.raw.length).split(`
`).length : 0;
          if (A3 > 0) {
            let $2 = n2.slice(0, A3).join(`
`);
            r3 = `${r3}
${$2}`, s3 = `${s3}
${w2($2)}`;
          }
          if (n2 = n2.slice(A3), n2.length > 0 && !this.rules.other.blockquoteStart.test(n2[0])) break;
          continue;
        }
      }
      return { type: "blockquote", raw: r3, tokens: i3, text: s3 };
    }
  }
  list(e3) {
    let t3 = this.rules.block.list.exec(e3);
    if (t3) {
      if (!this.options.pedantic && this.lexer.state.lastToken?.type === "text" && !this.rules.other.listInterruptsParagraph.test(e3)) return;
      let n2 = e3, r3 = () => n2.length - e3.length, s3 = t3[1].trim(), i3 = s3.length > 1, o4 = { type: "list", raw: "", ordered: i3, start: i3 ? +s3.slice(0, -1) : "", loose: false, items: [] };
      s3 = i3 ? `\\d{1,9}\\${s3.slice(-1)}` : `\\${s3}`, this.options.pedantic && (s3 = i3 ? s3 : "[*+-]");
      let l3 = this.rules.other.listItemRegex(s3), c3 = false;
      for (; e3; ) {
        let b2 = false, f4 = "";
        if (!(t3 = l3.exec(e3)) || this.rules.block.hr.test(e3)) break;
        let k2 = r3();
        e3 = e3.substring(t3[0].length);
        let h3 = t3[2].split(`
`, 1)[0], R = t3[1].length, d3 = this.options.pedantic ? Y(h3, R) : h3.replace(this.rules.other.leadingSpaceTab, (M) => Y(M, R)), m3 = e3.split(`
`, 1)[0], w2 = this.rules.other.blankLine.test(d3), T3 = 0;
        if (this.options.pedantic ? (T3 = 2, f4 = d3.replace(this.rules.other.leadingSpaceTab, "")) : w2 ? T3 = R + 1 : (T3 = d3.search(this.rules.other.nonSpaceChar), T3 = T3 > 4 ? 1 : T3, f4 = d3.slice(T3), d3 = f4, T3 += R), w2 && this.rules.other.blankLine.test(m3)) {
          do
            e3 = e3.substring(m3.length + 1), m3 = e3.split(`
`, 1)[0];
          while (e3 && this.rules.other.blankLine.test(m3));
          b2 = true;
        }
        if (!b2) {
          let M = this.rules.other.nextBulletRegex(T3), A3 = this.rules.other.hrRegex(T3), $2 = this.rules.other.fencesBeginRegex(T3), q = this.options.pedantic ? this.rules.other.pedanticHeadingBeginRegex(T3) : this.rules.other.headingBeginRegex(T3), le = this.rules.other.htmlBeginRegex(T3), G2 = this.rules.other.blockquoteBeginRegex(T3), C3 = false, D3 = this.options.pedantic ? -2 : -1, Q2 = 0, U = 0, K = "", Te = 0;
          for (; e3; ) {
            let Fe = e3.split(`
`, 1)[0], N2;
            if (m3 = Fe, this.options.pedantic ? (m3 = m3.replace(this.rules.other.listReplaceNesting, "  "), N2 = m3) : N2 = m3.replace(this.rules.other.leadingSpaceTab, (Z) => Y(Z)), $2.test(m3) || q.test(m3) || le.test(m3) || G2.test(m3) || M.test(m3) || A3.test(m3)) break;
            if (N2.search(this.rules.other.nonSpaceChar) >= T3 || this.rules.other.blankLine.test(m3)) f4 += `
` + N2.slice(T3), C3 = false;
            else {
              if (w2) break;
              if (!this.options.pedantic && !C3 && K !== "?") {
                for (let y3 of f4.slice(Te).split(`
`)) K = _n(K, y3, this.rules);
                if (Te = f4.length + 1, K && K !== "?") break;
              }
              if (D3 > -2 && U <= f4.length) {
                for (let y3 of f4.slice(U).split(`
`)) {
                  let te = y3.search(this.rules.other.nonSpaceChar);
                  if (D3 >= 0 && te >= 0 && (te >= D3 + 4 || !this.rules.other.listTextInterrupt.test(y3.slice(te)))) continue;
                  D3 = -1;
                  let v3 = y3.includes("	") ? y3 : Rt(y3, A3, this.rules), ue = v3.search(this.rules.other.nonSpaceChar);
                  if (ue < 0 || ue > 3) continue;
                  let ye = v3.slice(ue);
                  if (!this.rules.other.listTextInterrupt.test(ye)) D3 = y3.length - ye.length, Q2 = v3 === y3 ? D3 + 4 : 0;
                  else if ("`~<".includes(ye[0])) {
                    D3 = -2;
                    break;
                  }
                }
                U = f4.length + 1;
              }
              let Z = d3;
              if (!this.options.pedantic && !f4.includes(`
`) && !d3.includes("	") && (Z = Rt(d3, A3, this.rules), this.rules.other.blankLine.test(Z))) break;
              let we = !C3 && Z.replace(this.rules.other.tabCharGlobal, "    ").search(this.rules.other.nonSpaceChar) >= 4;
              if (!C3) {
                if (we && D3 < 0 || $2.test(Z) || q.test(Z) || le.test(Z) || A3.test(Z)) break;
                if (!this.options.pedantic) {
                  let y3 = d3.replace(this.rules.other.nestedContainerMarkers, "");
                  if (this.rules.block.fences.test(y3) || this.rules.block.heading.test(y3) || this.rules.block.hr.test(y3)) break;
                }
              }
              let Ge = !this.options.pedantic && this.rules.other.listSetextUnderline.test(m3) && (we || C3 || !m3.includes("	") && this.rules.block.lheading.test(`${d3}
${m3}`)) ? " ".repeat(we ? Q2 : D3 >= 0 && !Q2 ? 0 : 4) + m3.trimStart() : m3, Pe = !this.options.pedantic && !C3 && N2.startsWith("    ") ? this.rules.block.list.exec(d3) : null;
              if (Pe?.[2]) {
                let y3 = Pe[1].length, te = Pe[2].replace(this.rules.other.leadingSpaceTab, (ue) => Y(ue, y3)), v3 = te.search(this.rules.other.nonSpaceChar);
                v3 > 0 && v3 <= 4 && !this.rules.other.nestedBlockMarker.test(te.slice(v3)) && N2.search(this.rules.other.nonSpaceChar) >= y3 + v3 && this.rules.other.listInterruptsParagraph.test(N2.slice(y3 + v3)) && (Ge = `    ${N2}`);
              }
              f4 += `
` + Ge, U = f4.length + 1, Te = U, C3 = true;
            }
            w2 = this.rules.other.blankLine.test(m3), e3 = e3.substring(Fe.length + 1), d3 = N2.slice(T3);
          }
        }
        let z3 = n2.slice(k2, r3());
        o4.loose || (c3 ? o4.loose = true : this.rules.other.doubleBlankLine.test(z3) && (c3 = true)), o4.items.push({ type: "list_item", raw: z3, task: !!this.options.gfm && this.rules.other.listIsTask.test(f4), loose: false, text: f4, tokens: [] });
      }
      let p3 = o4.items.at(-1);
      if (p3) p3.raw = be(p3.raw), p3.text = be(p3.text);
      else return;
      o4.raw = be(n2.slice(0, r3()));
      let u3 = [], x3 = this.lexer.state.top;
      for (let b2 of o4.items) if (this.lexer.state.top = false, u3.push(this.lexer.inlineQueue.length), b2.tokens = this.lexer.blockTokens(b2.text, []), !o4.loose) {
        let f4 = b2.tokens.filter((h3) => h3.type === "space"), k2 = f4.length > 0 && f4.some((h3) => this.rules.other.anyLine.test(h3.raw));
        o4.loose = k2;
      }
      this.lexer.state.top = x3;
      for (let b2 = 0; b2 < o4.items.length; b2++) {
        let f4 = o4.items[b2], k2 = f4.tokens[0];
        if (f4.task && (k2?.type === "text" || k2?.type === "paragraph")) {
          f4.text = f4.text.replace(this.rules.other.listReplaceTask, ""), k2.raw = k2.raw.replace(this.rules.other.listReplaceTask, ""), k2.text = k2.text.replace(this.rules.other.listReplaceTask, "");
          let h3 = this.lexer.inlineQueue;
          for (let d3 = u3[b2]; d3 < h3.length; d3++) if (h3[d3].tokens === k2.tokens) {
            h3[d3].src = h3[d3].src.replace(this.rules.other.listReplaceTask, "");
            break;
          }
          let R = this.rules.other.listTaskCheckbox.exec(f4.raw);
          if (R) {
            let d3 = { type: "checkbox", raw: R[0] + " ", checked: R[0] !== "[ ]" };
            f4.checked = d3.checked, o4.loose ? k2.tokens ? (k2.raw = d3.raw + k2.raw, k2.text = d3.raw + k2.text, k2.tokens.unshift(d3)) : f4.tokens.unshift({ type: "paragraph", raw: d3.raw, text: d3.raw, tokens: [d3] }) : f4.tokens.unshift(d3);
          }
        } else f4.task && (f4.task = false);
      }
      if (o4.loose) for (let b2 of o4.items) {
        b2.loose = true;
        for (let f4 of b2.tokens) f4.type === "text" && (f4.type = "paragraph");
      }
      return o4;
    }
  }
  html(e3) {
    let t3 = this.rules.block.html.exec(e3);
    if (t3) {
      let n2 = this.lexer.state.lastToken?.type;
      if (!this.options.pedantic && (n2 === "paragraph" || n2 === "text") && !this.rules.other.htmlBeginRegex(4).test(e3)) return;
      let r3 = je(t3[0]);
      return { type: "html", block: true, raw: r3, pre: t3[1] === "pre" || t3[1] === "script" || t3[1] === "style", text: r3 };
    }
  }
  def(e3) {
    let t3 = this.rules.block.def.exec(e3);
    if (t3) {
      if (!this.rules.other.startAngleBracket.test(t3[2]) && Ne(t3[2], "()") !== -1) return;
      let n2 = ae(t3[1], this.options.pedantic), r3 = t3[2] ? t3[2].replace(this.rules.other.hrefBrackets, "$1").replace(this.rules.inline.anyPunctuation, "$1") : "", s3 = t3[3] ? t3[3].substring(1, t3[3].length - 1).replace(this.rules.inline.anyPunctuation, "$1") : t3[3];
      return { type: "def", tag: n2, raw: H2(t3[0], `
`), href: r3, title: s3 };
    }
  }
  table(e3) {
    let t3, n2;
    if (this.options.gfm && !this.options.pedantic) {
      let o4 = this.rules.other.tableHeader.exec(e3);
      if (!o4 || !this.rules.other.tableDelimiter.test(o4[2]) || (t3 = me(o4[1]), n2 = o4[2].replace(this.rules.other.tableAlignChars, "").split("|"), t3.length !== n2.length)) return;
    }
    let r3 = this.rules.block.table.exec(e3);
    if (!r3 || !this.rules.other.tableDelimiter.test(r3[2])) return;
    t3 ??= me(r3[1]), n2 ??= r3[2].replace(this.rules.other.tableAlignChars, "").split("|");
    let s3 = this.rules.other.tableContent.test(r3[3] ?? "") ? r3[3].replace(this.rules.other.tableRowBlankLine, "").split(`
`) : [], i3 = { type: "table", raw: H2(r3[0], `
`), header: [], align: [], rows: [] };
    if (t3.length === n2.length) {
      for (let o4 of n2) this.rules.other.tableAlignRight.test(o4) ? i3.align.push("right") : this.rules.other.tableAlignCenter.test(o4) ? i3.align.push("center") : this.rules.other.tableAlignLeft.test(o4) ? i3.align.push("left") : i3.align.push(null);
      for (let o4 = 0; o4 < t3.length; o4++) i3.header.push({ text: t3[o4], tokens: this.lexer.inline(t3[o4]), header: true, align: i3.align[o4] });
      for (let o4 of s3) i3.rows.push(me(o4, i3.header.length).map((l3, c3) => ({ text: l3, tokens: this.lexer.inline(l3), header: false, align: i3.align[c3] })));
      return i3;
    }
  }
  lheading(e3) {
    let n2 = (!this.options.pedantic && this.lexer?.state.lastToken?.type === "def" ? this.rules.block.lheadingAfterDef : this.rules.block.lheading).exec(e3);
    if (n2) {
      let r3 = n2[1].trim();
      return !this.options.pedantic && r3.includes(`
`) && (r3 = r3.replace(this.rules.other.setextContinuationIndent, `
`)), { type: "heading", raw: H2(n2[0], `
`), depth: n2[2].charAt(0) === "=" ? 1 : 2, text: r3, tokens: this.lexer.inline(r3) };
    }
  }
  paragraph(e3) {
    let t3 = this.rules.block.paragraph.exec(e3);
    if (t3) {
      let n2 = t3[1].charAt(t3[1].length - 1) === `
` ? t3[1].slice(0, -1) : t3[1], r3 = n2.indexOf(`
`) === -1 && n2.charCodeAt(0) > 32 ? n2 : n2.replace(this.rules.other.leadingSpaceTabGlobal, "");
      return { type: "paragraph", raw: t3[0], text: r3, tokens: this.lexer.inline(r3) };
    }
  }
  text(e3) {
    let t3 = this.rules.block.text.exec(e3);
    if (t3) {
      let n2 = t3[0], r3 = t3[0], s3 = this.rules.other.textIndentedContinuation.exec(e3.slice(n2.length));
      return s3 && (n2 += s3[0], r3 += s3[0].replace(this.rules.other.codeRemoveIndent, "")), { type: "text", raw: n2, text: r3, tokens: this.lexer.inline(r3) };
    }
  }
  escape(e3) {
    if (e3.charCodeAt(0) !== 92) return;
    let t3 = this.rules.inline.escape.exec(e3);
    if (t3) return { type: "escape", raw: t3[0], text: t3[1] };
  }
  tag(e3) {
    if (e3.charCodeAt(0) !== 60) return;
    let t3 = this.rules.inline.tag.exec(e3);
    if (t3) return !this.lexer.state.inLink && this.rules.other.startATag.test(t3[0]) ? this.lexer.state.inLink = true : this.lexer.state.inLink && this.rules.other.endATag.test(t3[0]) && (this.lexer.state.inLink = false), !this.lexer.state.inRawBlock && this.rules.other.startPreScriptTag.test(t3[0]) ? this.lexer.state.inRawBlock = true : this.lexer.state.inRawBlock && this.rules.other.endPreScriptTag.test(t3[0]) && (this.lexer.state.inRawBlock = false), { type: "html", raw: t3[0], inLink: this.lexer.state.inLink, inRawBlock: this.lexer.state.inRawBlock, block: false, text: t3[0] };
  }
  link(e3) {
    if (this.lexer.state.linkParenPossible === false) return;
    let t3 = e3.charCodeAt(0);
    if (t3 !== 91 && t3 !== 33) return;
    let n2 = this.rules.inline.link.exec(e3);
    if (n2) {
      let r3 = n2[0].charAt(0) === "!" ? 2 : 1;
      if (!this.options.pedantic && Ot(e3, n2[1], r3, this.rules)) return;
      let s3 = n2[2].trim();
      if (!this.options.pedantic && this.rules.other.startAngleBracket.test(s3)) {
        if (!this.rules.other.endAngleBracket.test(s3)) return;
        let c3 = H2(s3.slice(0, -1), "\\");
        if ((s3.length - c3.length) % 2 === 0) return;
      } else {
        let c3 = Ne(n2[2], "()");
        if (c3 === -2) return;
        if (c3 > -1) {
          let u3 = (n2[0].charAt(0) === "!" ? 5 : 4) + n2[1].length + c3;
          n2[2] = n2[2].substring(0, c3), n2[0] = n2[0].substring(0, u3).trim(), n2[3] = "";
        }
      }
      let i3 = H2(n2[0].slice(0, -1), "\\");
      if ((n2[0].length - i3.length) % 2 === 0) return;
      let o4 = n2[2], l3 = "";
      if (this.options.pedantic) {
        let c3 = this.rules.other.pedanticHrefTitle.exec(o4);
        c3 && (o4 = c3[1], l3 = c3[3]);
      } else l3 = n2[3] ? n2[3].slice(1, -1) : "";
      return this.options.pedantic && (o4 = o4.trim()), this.rules.other.startAngleBracket.test(o4) && (this.options.pedantic && !this.rules.other.endAngleBracket.test(s3) ? o4 = o4.slice(1) : o4 = o4.slice(1, -1)), bt(n2, { href: o4 && o4.replace(this.rules.inline.anyPunctuation, "$1"), title: l3 && l3.replace(this.rules.inline.anyPunctuation, "$1") }, n2[0], this.lexer, this.rules);
    }
  }
  reflink(e3, t3) {
    let n2 = e3.charCodeAt(0);
    if (n2 !== 91 && n2 !== 33) return;
    let r3;
    if ((r3 = this.rules.inline.reflink.exec(e3)) || (r3 = this.rules.inline.nolink.exec(e3))) {
      let s3 = r3[0].charAt(0) === "!" ? 2 : 1;
      if (!this.options.pedantic && Ot(e3, r3[1], s3, this.rules)) return;
      let i3 = t3[ae(r3[2] || r3[1], this.options.pedantic)];
      if (!i3) {
        let o4 = r3[0].charAt(0);
        return { type: "text", raw: o4, text: o4 };
      }
      return bt(r3, i3, r3[0], this.lexer, this.rules);
    }
  }
  emStrong(e3, t3, n2 = "") {
    let r3 = this.rules.inline.emStrongLDelim.exec(e3);
    if (!r3 || !r3[1] && !r3[2] && !r3[3] && !r3[4]) return;
    let s3 = r3[0][0], i3 = n2 === s3, o4 = t3.length - e3.length, l3 = o4;
    for (; !this.options.pedantic && l3 > 0 && t3[l3 - 1] === s3; ) l3--;
    let c3 = [...t3.slice(Math.max(0, l3 - 2), l3)].at(-1) ?? "", p3 = c3 === "*" || c3 === "_" || this.rules.inline.punctuation.test(c3);
    l3 < o4 && (n2 = c3);
    let u3 = l3 < o4 ? p3 : n2 === "*" || n2 === "_" || this.rules.inline.punctuation.test(n2);
    if (r3[4] && this.rules.other.unicodeAlphaNumeric.test(n2)) return;
    let x3 = r3[1] || r3[3] || "";
    if (!x3 || !n2 || u3) {
      let b2 = [...r3[0]].length - 1, f4, k2, h3 = b2, R = 0, d3 = 0, m3 = 0, w2 = 0, T3 = s3 === "*" ? "_" : "*", z3 = o4 - l3 + b2, M = !this.options.pedantic && !!c3.trim() && (!!x3 || s3 === "*" && !p3);
      if (s3 !== "*" && s3 !== "_") return;
      let A3 = s3 === "*" ? this.rules.inline.emStrongRDelimAst : this.rules.inline.emStrongRDelimUnd, $2 = Re(this, t3, s3), q = t3.length - e3.length + b2;
      if ($2 < q) return;
      t3 = t3.slice(-1 * e3.length + b2);
      let le = $2 - q;
      for (A3.lastIndex = 0; (r3 = A3.exec(t3)) !== null && !(r3.index > le); ) {
        if (f4 = r3[1] || r3[2] || r3[3] || r3[4] || r3[5] || r3[6], !f4) continue;
        k2 = [...f4].length;
        let G2 = k2 > h3 - b2, C3 = k2 <= d3 && !!((m3 + k2) % 3 || !(m3 % 3 || k2 % 3));
        if (C3) {
          for (; w2 < r3.index && t3[w2] !== T3; ) w2++;
          C3 = w2 >= r3.index;
        }
        if (r3[3] || r3[4]) {
          h3 += k2;
          continue;
        } else if ((r3[5] || r3[6] || M && G2) && z3 % 3 && !((z3 + k2) % 3)) {
          if (i3 && (r3[5] || r3[6])) break;
          C3 ? (R -= k2, d3 -= k2) : (R += k2, !this.options.pedantic && (r3[5] || r3[6]) && (d3 += k2, m3 = k2));
          continue;
        }
        if (C3 && h3 <= k2) break;
        if (h3 -= k2, G2 && (d3 = 0), h3 > 0) continue;
        k2 = Math.min(k2, k2 + h3 + R);
        let D3 = [...r3[0]][0].length, Q2 = e3.slice(0, b2 + r3.index + D3 + k2);
        if (Math.min(b2, k2) % 2) {
          let K = Q2.slice(1, -1);
          return { type: "em", raw: Q2, text: K, tokens: this.lexer.inlineTokens(K) };
        }
        let U = Q2.slice(2, -2);
        return { type: "strong", raw: Q2, text: U, tokens: this.lexer.inlineTokens(U) };
      }
    }
  }
  codespan(e3) {
    if (e3.charCodeAt(0) !== 96) return;
    let t3 = this.rules.inline.code.exec(e3);
    if (t3) {
      let n2 = t3[2].replace(this.rules.other.newLineCharGlobal, " "), r3 = this.rules.other.nonSpaceChar.test(n2), s3 = this.rules.other.startingSpaceChar.test(n2) && this.rules.other.endingSpaceChar.test(n2);
      return r3 && s3 && (n2 = n2.substring(1, n2.length - 1)), { type: "codespan", raw: t3[0], text: n2 };
    }
  }
  br(e3) {
    let t3 = e3.charCodeAt(0);
    if (t3 !== 32 && t3 !== 92 && t3 !== 10) return;
    let n2 = this.rules.inline.br.exec(e3);
    if (n2) return { type: "br", raw: n2[0] };
  }
  del(e3, t3, n2 = "") {
    if (e3.charCodeAt(0) !== 126) return;
    let r3 = this.rules.inline.delLDelim.exec(e3);
    if (!r3) return;
    if (!(r3[1] || "") || !n2 || this.rules.inline.punctuation.test(n2)) {
      let i3 = [...r3[0]].length - 1, o4, l3, c3 = i3, p3 = this.rules.inline.delRDelim, u3 = Oe(this, t3), x3 = t3.length - e3.length + i3;
      if (u3 < x3) return;
      t3 = t3.slice(-1 * e3.length + i3);
      let b2 = u3 - x3;
      for (p3.lastIndex = 0; (r3 = p3.exec(t3)) !== null && !(r3.index > b2); ) {
        if (o4 = r3[1] || r3[2] || r3[3] || r3[4] || r3[5] || r3[6], !o4 || (l3 = [...o4].length, l3 !== i3)) continue;
        if (r3[3] || r3[4]) {
          c3 += l3;
          continue;
        }
        if (c3 -= l3, c3 > 0) continue;
        l3 = Math.min(l3, l3 + c3);
        let f4 = [...r3[0]][0].length, k2 = e3.slice(0, i3 + r3.index + f4 + l3), h3 = k2.slice(i3, -i3);
        return { type: "del", raw: k2, text: h3, tokens: this.lexer.inlineTokens(h3) };
      }
    }
  }
  autolink(e3) {
    if (e3.charCodeAt(0) !== 60) return;
    let t3 = this.rules.inline.autolink.exec(e3);
    if (t3) {
      let n2, r3;
      return t3[2] === "@" ? (n2 = t3[1], r3 = "mailto:" + n2) : (n2 = t3[1], r3 = n2), { type: "link", raw: t3[0], text: n2, href: r3, autolink: true, tokens: [{ type: "text", raw: n2, text: n2 }] };
    }
  }
  url(e3) {
    let t3;
    if (t3 = this.rules.inline.url.exec(e3)) {
      let n2, r3;
      if (t3[2] === "@") n2 = t3[0], r3 = "mailto:" + n2;
      else {
        let s3;
        do
          s3 = t3[0], t3[0] = this.rules.inline._backpedal.exec(t3[0])?.[0] ?? "";
        while (s3 !== t3[0]);
        n2 = t3[0], t3[1] === "www." ? r3 = "http://" + t3[0] : r3 = t3[0];
      }
      return { type: "link", raw: t3[0], text: n2, href: r3, autolink: true, tokens: [{ type: "text", raw: n2, text: n2 }] };
    }
  }
  inlineText(e3) {
    return ve(e3, this.rules.inline.text, this.lexer.state.inRawBlock);
  }
};
function ve(a6, e3, t3) {
  let n2 = e3.exec(a6);
  if (n2) return { type: "text", raw: n2[0], text: t3 ? n2[0] : ft(n2[0]), escaped: t3 };
}
var _3 = class a4 {
  tokens;
  options;
  state;
  inlineQueue;
  tokenizer;
  constructor(e3) {
    this.tokens = [], this.tokens.links = /* @__PURE__ */ Object.create(null), this.options = e3 || E2, this.options.tokenizer = this.options.tokenizer || new L2(), this.tokenizer = this.options.tokenizer, this.tokenizer.options = this.options, this.tokenizer.lexer = this, this.inlineQueue = [], this.state = { inLink: false, inRawBlock: false, linkEmitted: false, linkParenPossible: true, top: true, inBlockquote: false };
    let t3 = { other: O3, block: ge.normal, inline: ie.normal };
    this.options.pedantic ? (t3.block = ge.pedantic, t3.inline = ie.pedantic) : this.options.gfm && (t3.block = ge.gfm, this.options.breaks ? t3.inline = ie.breaks : t3.inline = ie.gfm), this.tokenizer.rules = t3;
  }
  static get rules() {
    return { block: ge, inline: ie };
  }
  static lex(e3, t3) {
    return new a4(t3).lex(e3);
  }
  static lexInline(e3, t3) {
    let n2 = new a4(t3);
    return e3.includes("\r") && (e3 = e3.replace(O3.carriageReturn, `
`)), n2.inlineTokens(e3);
  }
  lex(e3) {
    e3 = e3.replace(O3.carriageReturn, `
`), this.blockTokens(e3, this.tokens);
    for (let t3 = 0; t3 < this.inlineQueue.length; t3++) {
      let n2 = this.inlineQueue[t3];
      this.state.inRawBlock = false, this.inlineTokens(n2.src, n2.tokens);
    }
    return this.inlineQueue = [], this.tokens;
  }
  blockTokens(e3, t3 = [], n2 = false) {
    this.tokenizer.lexer = this;
    let r3 = this.state.lastToken;
    this.options.pedantic && (e3 = e3.replace(O3.tabCharGlobal, "    ").replace(O3.spaceLine, ""));
    let s3 = 1 / 0, i3, o4 = this.options.gfm && !this.options.pedantic && this.tokenizer.paragraph === L2.prototype.paragraph;
    for (; e3; ) {
      if (e3.length < s3) s3 = e3.length;
      else {
        this.#r(e3.charCodeAt(0));
        break;
      }
      this.state.lastToken = t3.at(-1);
      let l3;
      if (this.options.extensions?.block?.some((p3) => (l3 = p3.call({ lexer: this }, e3, t3)) ? (e3 = e3.substring(l3.raw.length), t3.push(l3), true) : false)) continue;
      if (l3 = this.tokenizer.space(e3)) {
        e3 = e3.substring(l3.raw.length);
        let p3 = t3.at(-1);
        l3.raw.length === 1 && p3 !== void 0 ? p3.raw += `
` : t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.code(e3)) {
        e3 = e3.substring(l3.raw.length);
        let p3 = t3.at(-1);
        p3?.type === "paragraph" || p3?.type === "text" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.text, this.inlineQueue.at(-1).src = p3.text) : t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.fences(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.heading(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.hr(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.blockquote(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.list(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.html(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.def(e3)) {
        e3 = e3.substring(l3.raw.length);
        let p3 = t3.at(-1);
        p3?.type === "paragraph" || p3?.type === "text" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.raw, this.inlineQueue.at(-1).src = p3.text) : (this.tokens.links[l3.tag] || (this.tokens.links[l3.tag] = { href: l3.href, title: l3.title }), t3.push(l3));
        continue;
      }
      if (l3 = this.tokenizer.table(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      if (l3 = this.tokenizer.lheading(e3)) {
        e3 = e3.substring(l3.raw.length), t3.push(l3);
        continue;
      }
      let c3 = e3;
      if (this.options.extensions?.startBlock) {
        let p3 = 1 / 0, u3 = e3.slice(1), x3;
        this.options.extensions.startBlock.forEach((b2) => {
          x3 = b2.call({ lexer: this }, u3), typeof x3 == "number" && x3 >= 0 && (p3 = Math.min(p3, x3));
        }), p3 < 1 / 0 && p3 >= 0 && (c3 = e3.substring(0, p3 + 1));
      }
      if (this.state.top && (l3 = this.tokenizer.paragraph(c3))) {
        let p3 = t3.at(-1);
        (n2 || p3 === i3 && o4) && p3?.type === "paragraph" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.text, this.inlineQueue.pop(), this.inlineQueue.at(-1).src = p3.text, i3 = p3) : (t3.push(l3), i3 = l3), n2 = c3.length !== e3.length, e3 = e3.substring(l3.raw.length);
        continue;
      }
      if (l3 = this.tokenizer.text(e3)) {
        e3 = e3.substring(l3.raw.length);
        let p3 = t3.at(-1);
        p3?.type === "text" ? (p3.raw += (p3.raw.endsWith(`
`) ? "" : `
`) + l3.raw, p3.text += `
` + l3.text, this.inlineQueue.pop(), this.inlineQueue.at(-1).src = p3.text) : t3.push(l3);
        continue;
      }
      if (e3) {
        this.#r(e3.charCodeAt(0));
        break;
      }
    }
    return this.state.top = true, this.state.lastToken = r3, t3;
  }
  inline(e3, t3 = []) {
    return this.inlineQueue.push({ src: e3, tokens: t3 }), t3;
  }
  #e(e3) {
    if (!e3.includes("[")) return false;
    let t3 = this.tokenizer.rules.inline.link;
    for (let n2 of e3.matchAll(this.tokenizer.rules.inline.blockSkip)) if (t3.test(n2[0]) && e3.charAt(n2.index - 1) !== "!") return true;
    for (let n2 of e3.matchAll(this.tokenizer.rules.inline.reflinkSearch)) {
      let r3 = n2[0], s3 = r3.lastIndexOf("[");
      if (!(r3.charAt(0) === "!" || !Object.hasOwn(this.tokens.links, ae(r3.slice(s3 + 1, -1), this.options.pedantic))) && !(s3 > 1 && this.#e(r3.slice(1, s3 - 1)))) return true;
    }
    return false;
  }
  inlineTokens(e3, t3 = []) {
    this.tokenizer.lexer = this;
    let n2 = this.state.linkParenPossible;
    this.state.linkParenPossible = e3.includes(")");
    try {
      return this.#t(e3, t3);
    } finally {
      this.state.linkParenPossible = n2;
    }
  }
  #t(e3, t3) {
    let n2 = e3.includes("*") || e3.includes("_") || e3.includes("~"), r3 = n2 || this.options.hooks?.emStrongMask || this.tokenizer.emStrong !== L2.prototype.emStrong || this.tokenizer.del !== L2.prototype.del ? this.#i(e3) : e3;
    if (!n2) return this.#n(e3, r3, t3);
    kt(this.tokenizer, r3);
    try {
      return this.#n(e3, r3, t3);
    } finally {
      xt(this.tokenizer);
    }
  }
  #n(e3, t3, n2) {
    let r3 = this.tokenizer.url === L2.prototype.url && this.tokenizer.inlineText === L2.prototype.inlineText && ht(this.tokenizer.rules.inline), s3 = e3.length, i3 = r3 && e3.includes("@") ? e3.matchAll(r3.bare) : void 0, o4 = i3?.next().value, l3 = false, c3 = "", p3 = 1 / 0;
    for (; e3; ) {
      if (e3.length < p3) p3 = e3.length;
      else {
        this.#r(e3.charCodeAt(0));
        break;
      }
      l3 || (c3 = ""), l3 = false;
      let u3;
      if (this.options.extensions?.inline?.some((h3) => (u3 = h3.call({ lexer: this }, e3, n2)) ? (e3 = e3.substring(u3.raw.length), n2.push(u3), true) : false)) continue;
      if (u3 = this.tokenizer.escape(e3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      if (u3 = this.tokenizer.tag(e3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      if (u3 = this.tokenizer.link(e3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      if (u3 = this.tokenizer.reflink(e3, this.tokens.links)) {
        e3 = e3.substring(u3.raw.length);
        let h3 = n2.at(-1);
        u3.type === "text" && h3?.type === "text" ? (h3.raw += u3.raw, h3.text += u3.text) : n2.push(u3);
        continue;
      }
      let x3 = e3[0];
      if (x3 === "*" || x3 === "_") {
        let h3 = t3.length - e3.length;
        if (Re(this.tokenizer, t3, x3) <= h3) {
          let d3 = 1;
          for (; d3 < e3.length && e3.charCodeAt(d3) === x3.charCodeAt(0); ) d3++;
          let m3 = e3.substring(0, d3), w2 = n2.at(-1);
          w2?.type === "text" && !!w2.escaped === this.state.inRawBlock ? (w2.raw += m3, w2.text += m3) : n2.push({ type: "text", raw: m3, text: m3, escaped: this.state.inRawBlock }), e3 = e3.substring(d3), c3 = x3, l3 = true;
          continue;
        }
      } else if (x3 === "~") {
        let h3 = t3.length - e3.length;
        if (Oe(this.tokenizer, t3) <= h3) {
          let d3 = 1;
          for (; d3 < e3.length && e3.charCodeAt(d3) === 126; ) d3++;
          let m3 = e3.substring(0, d3), w2 = n2.at(-1);
          w2?.type === "text" && !!w2.escaped === this.state.inRawBlock ? (w2.raw += m3, w2.text += m3) : n2.push({ type: "text", raw: m3, text: m3, escaped: this.state.inRawBlock }), e3 = e3.substring(d3), c3 = x3, l3 = true;
          continue;
        }
      }
      if (u3 = this.tokenizer.emStrong(e3, t3, c3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      if (u3 = this.tokenizer.codespan(e3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      if (u3 = this.tokenizer.br(e3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      if (u3 = this.tokenizer.del(e3, t3, c3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      if (u3 = this.tokenizer.autolink(e3)) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      let b2 = 1 / 0, f4 = 1 / 0;
      if (i3 && !this.state.inLink) {
        let h3 = s3 - e3.length;
        for (; o4 && o4.index + o4[0].length <= h3; ) o4 = i3.next().value;
        o4 && (b2 = o4.index + o4[1].length - h3, f4 = o4.index + o4[0].length - h3);
      }
      if (!this.state.inLink && (!r3 || b2 <= 0 || r3.urlStart.test(e3)) && (u3 = this.tokenizer.url(e3))) {
        e3 = e3.substring(u3.raw.length), n2.push(u3);
        continue;
      }
      let k2 = e3;
      if (this.options.extensions?.startInline) {
        let h3 = 1 / 0, R = e3.slice(1), d3;
        this.options.extensions.startInline.forEach((m3) => {
          d3 = m3.call({ lexer: this }, R), typeof d3 == "number" && d3 >= 0 && (h3 = Math.min(h3, d3));
        }), h3 < 1 / 0 && h3 >= 0 && (k2 = e3.substring(0, h3 + 1));
      }
      if (b2 > 0 && f4 < k2.length && (k2 = k2.slice(0, b2)), u3 = r3 ? ve(k2, r3.text, this.state.inRawBlock) : this.tokenizer.inlineText(k2), u3) {
        if (e3 = e3.substring(u3.raw.length), u3.raw.slice(-1) !== "_") {
          let R = u3.raw, d3 = R.charCodeAt(R.length - 1);
          c3 = d3 >= 56320 && d3 <= 57343 && R.length >= 2 && R.charCodeAt(R.length - 2) >= 55296 && R.charCodeAt(R.length - 2) <= 56319 ? R.slice(-2) : R.slice(-1);
        }
        l3 = true;
        let h3 = n2.at(-1);
        h3?.type === "text" ? (h3.raw += u3.raw, h3.text += u3.text) : n2.push(u3);
        continue;
      }
      if (e3) {
        this.#r(e3.charCodeAt(0));
        break;
      }
    }
    return n2;
  }
  #s(e3, t3) {
    let { blockSkip: n2, tag: r3, autolink: s3 } = this.tokenizer.rules.inline, i3 = "", o4 = 0, l3, c3 = t3.lastIndexOf(">"), p3;
    for (n2.lastIndex = 0; l3 = n2.exec(e3); ) {
      let u3 = l3.index + (l3[2] ? l3[2].length : 0), x3 = l3.index + l3[0].length;
      if (e3.charAt(u3) === "<") {
        if (l3[0] === "<" && (p3 ??= [t3.lastIndexOf("-->"), t3.lastIndexOf("?>"), t3.lastIndexOf("]]>")]), u3 > c3 || p3 && l3[0] === "<" && (t3.startsWith("<!--", u3) && p3[0] < u3 || t3.startsWith("<?", u3) && p3[1] < u3 || t3.startsWith("<![CDATA[", u3) && p3[2] < u3)) {
          n2.lastIndex = u3 + 1;
          continue;
        }
        let b2 = t3.slice(u3), f4 = r3.exec(b2) || s3.exec(b2);
        if (!f4) {
          n2.lastIndex = u3 + 1;
          continue;
        }
        x3 = u3 + f4[0].length, n2.lastIndex = x3;
      }
      i3 += e3.slice(o4, u3) + "[" + "a".repeat(x3 - u3 - 2) + "]", o4 = x3;
    }
    return i3 + e3.slice(o4);
  }
  #i(e3) {
    let t3 = e3;
    if (this.tokens.links && e3.includes("[")) {
      let n2 = this.tokenizer.rules.inline.reflinkSearch, r3 = (s3) => {
        let i3 = s3.lastIndexOf("[");
        if (!Object.hasOwn(this.tokens.links, ae(s3.slice(i3 + 1, -1), this.options.pedantic))) return s3;
        if (i3 > 1 && s3.charAt(0) !== "!") {
          let o4 = s3.slice(1, i3 - 1);
          if (this.#e(o4)) return "[" + o4.replace(n2, r3) + "][" + "a".repeat(s3.length - i3 - 2) + "]";
        }
        return "[" + "a".repeat(s3.length - 2) + "]";
      };
      t3 = t3.replace(n2, r3);
    }
    return t3 = t3.replace(this.tokenizer.rules.inline.anyPunctuationOutsideCode, (n2, r3, s3) => s3 ? "+".repeat(n2.length) : r3 ? r3 + n2.slice(r3.length, -r3.length).replaceAll("`", "+") + r3 : n2), t3 = this.#s(t3, e3), t3 = this.options.hooks?.emStrongMask?.call({ lexer: this }, t3) ?? t3, t3;
  }
  #r(e3) {
    let t3 = "Infinite loop on byte: " + e3;
    if (this.options.silent) console.error(t3);
    else throw new Error(t3);
  }
};
function We(a6, e3 = false) {
  let t3;
  for (let n2 = 0; n2 < a6.length; n2++) {
    let r3 = a6[n2], s3 = r3;
    if (r3.type === "codespan" || r3.type === "escape" || e3 && r3.type === "text") {
      let i3 = S2(r3.text, true);
      i3 !== r3.text && (s3 = { ...r3, text: i3 });
    } else if (r3.type === "link" && r3.autolink) {
      let i3 = S2(r3.text, true), o4 = r3.tokens, l3 = o4 && (o4.length === 1 && o4[0].type === "text" && o4[0].text === r3.text ? i3 !== r3.text ? [{ ...o4[0], text: i3 }] : o4 : We(o4, true));
      (i3 !== r3.text || l3 !== o4) && (s3 = l3 !== o4 ? { ...r3, text: i3, tokens: l3 } : { ...r3, text: i3 });
    } else if ("tokens" in r3 && r3.tokens) {
      let i3 = We(r3.tokens, e3);
      i3 !== r3.tokens && (s3 = { ...r3, tokens: i3 });
    }
    s3 !== r3 ? (t3 || (t3 = a6.slice(0, n2)), t3.push(s3)) : t3 && t3.push(r3);
  }
  return t3 || a6;
}
var j3 = class {
  options;
  parser;
  constructor(e3) {
    this.options = e3 || E2;
  }
  space(e3) {
    return "";
  }
  code({ text: e3, lang: t3, escaped: n2 }) {
    let r3 = (t3 || "").trim().match(O3.notSpaceStart)?.[0], s3 = e3 ? e3.replace(O3.endingNewline, "") + `
` : "";
    return r3 ? '<pre><code class="language-' + S2(r3) + '">' + (n2 ? s3 : S2(s3, true)) + `</code></pre>
` : "<pre><code>" + (n2 ? s3 : S2(s3, true)) + `</code></pre>
`;
  }
  blockquote({ tokens: e3 }) {
    return `<blockquote>
${this.parser.parse(e3)}</blockquote>
`;
  }
  html({ text: e3 }) {
    return e3;
  }
  def(e3) {
    return "";
  }
  heading({ tokens: e3, depth: t3 }) {
    return `<h${t3}>${this.parser.parseInline(e3)}</h${t3}>
`;
  }
  hr(e3) {
    return `<hr>
`;
  }
  list(e3) {
    let t3 = e3.ordered, n2 = e3.start, r3 = "";
    for (let o4 = 0; o4 < e3.items.length; o4++) {
      let l3 = e3.items[o4];
      r3 += this.listitem(l3);
    }
    let s3 = t3 ? "ol" : "ul", i3 = t3 && n2 !== 1 ? ' start="' + n2 + '"' : "";
    return "<" + s3 + i3 + `>
` + r3 + "</" + s3 + `>
`;
  }
  listitem(e3) {
    return `<li>${this.parser.parse(e3.tokens)}</li>
`;
  }
  checkbox({ checked: e3 }) {
    return "<input " + (e3 ? 'checked="" ' : "") + 'disabled="" type="checkbox"> ';
  }
  paragraph({ tokens: e3 }) {
    return `<p>${this.parser.parseInline(e3)}</p>
`;
  }
  table(e3) {
    let t3 = "", n2 = "";
    for (let s3 = 0; s3 < e3.header.length; s3++) n2 += this.tablecell(e3.header[s3]);
    t3 += this.tablerow({ text: n2 });
    let r3 = "";
    for (let s3 = 0; s3 < e3.rows.length; s3++) {
      let i3 = e3.rows[s3];
      n2 = "";
      for (let o4 = 0; o4 < i3.length; o4++) n2 += this.tablecell(i3[o4]);
      r3 += this.tablerow({ text: n2 });
    }
    return r3 && (r3 = `<tbody>${r3}</tbody>`), `<table>
<thead>
` + t3 + `</thead>
` + r3 + `</table>
`;
  }
  tablerow({ text: e3 }) {
    return `<tr>
${e3}</tr>
`;
  }
  tablecell(e3) {
    let t3 = this.parser.parseInline(e3.tokens), n2 = e3.header ? "th" : "td";
    return (e3.align ? `<${n2} align="${e3.align}">` : `<${n2}>`) + t3 + `</${n2}>
`;
  }
  strong({ tokens: e3 }) {
    return `<strong>${this.parser.parseInline(e3)}</strong>`;
  }
  em({ tokens: e3 }) {
    return `<em>${this.parser.parseInline(e3)}</em>`;
  }
  codespan({ text: e3 }) {
    return `<code>${S2(e3, true)}</code>`;
  }
  br(e3) {
    return "<br>";
  }
  del({ tokens: e3 }) {
    return `<del>${this.parser.parseInline(e3)}</del>`;
  }
  link({ href: e3, title: t3, text: n2, tokens: r3, autolink: s3 }) {
    let i3 = s3 ? S2(n2, true) : this.parser.parseInline(r3), o4 = He(e3);
    if (o4 === null) return i3;
    e3 = S2(o4, s3);
    let l3 = '<a href="' + e3 + '"';
    return t3 && (l3 += ' title="' + S2(t3) + '"'), l3 += ">" + i3 + "</a>", l3;
  }
  image({ href: e3, title: t3, text: n2, tokens: r3 }) {
    r3 && (n2 = this.parser.parseInline(We(r3), this.parser.textRenderer));
    let s3 = He(e3);
    if (s3 === null) return S2(n2);
    e3 = s3;
    let i3 = `<img src="${S2(e3)}" alt="${S2(n2)}"`;
    return t3 && (i3 += ` title="${S2(t3)}"`), i3 += ">", i3;
  }
  text(e3) {
    return "tokens" in e3 && e3.tokens ? this.parser.parseInline(e3.tokens) : "escaped" in e3 && e3.escaped ? e3.text : S2(e3.text);
  }
};
var F2 = class {
  parser;
  strong({ text: e3, tokens: t3 }) {
    return t3 ? this.parser.parseInline(t3, this) : e3;
  }
  em({ text: e3, tokens: t3 }) {
    return t3 ? this.parser.parseInline(t3, this) : e3;
  }
  codespan({ text: e3 }) {
    return e3;
  }
  del({ text: e3, tokens: t3 }) {
    return t3 ? this.parser.parseInline(t3, this) : e3;
  }
  html({ text: e3 }) {
    return e3;
  }
  text({ text: e3 }) {
    return e3;
  }
  link({ text: e3, tokens: t3 }) {
    return t3 ? this.parser.parseInline(t3, this) : e3;
  }
  image({ text: e3, tokens: t3 }) {
    return t3 ? this.parser.parseInline(t3, this) : e3;
  }
  br() {
    return `
`;
  }
  checkbox({ raw: e3 }) {
    return e3;
  }
};
var I2 = class a5 {
  options;
  renderer;
  textRenderer;
  constructor(e3) {
    this.options = e3 || E2, this.options.renderer = this.options.renderer || new j3(), this.renderer = this.options.renderer, this.renderer.options = this.options, this.renderer.parser = this, this.textRenderer = new F2(), this.textRenderer.parser = this;
  }
  static parse(e3, t3) {
    return new a5(t3).parse(e3);
  }
  static parseInline(e3, t3) {
    return new a5(t3).parseInline(e3);
  }
  parse(e3) {
    this.renderer.parser = this;
    let t3 = "";
    for (let n2 = 0; n2 < e3.length; n2++) {
      let r3 = e3[n2], s3 = this.options.extensions?.renderers;
      if (s3 && Object.hasOwn(s3, r3.type) && s3[r3.type]) {
        let o4 = r3, l3 = s3[o4.type].call({ parser: this }, o4);
        if (l3 !== false || !["space", "hr", "heading", "code", "table", "blockquote", "list", "checkbox", "html", "def", "paragraph", "text"].includes(o4.type)) {
          t3 += l3 === false ? "" : l3 ?? "";
          continue;
        }
      }
      let i3 = r3;
      switch (i3.type) {
        case "space": {
          t3 += this.renderer.space(i3);
          break;
        }
        case "hr": {
          t3 += this.renderer.hr(i3);
          break;
        }
        case "heading": {
          t3 += this.renderer.heading(i3);
          break;
        }
        case "code": {
          t3 += this.renderer.code(i3);
          break;
        }
        case "table": {
          t3 += this.renderer.table(i3);
          break;
        }
        case "blockquote": {
          t3 += this.renderer.blockquote(i3);
          break;
        }
        case "list": {
          t3 += this.renderer.list(i3);
          break;
        }
        case "checkbox": {
          t3 += this.renderer.checkbox(i3);
          break;
        }
        case "html": {
          t3 += this.renderer.html(i3);
          break;
        }
        case "def": {
          t3 += this.renderer.def(i3);
          break;
        }
        case "paragraph": {
          t3 += this.renderer.paragraph(i3);
          break;
        }
        case "text": {
          t3 += this.renderer.text(i3);
          break;
        }
        default: {
          let o4 = 'Token with "' + i3.type + '" type was not found.';
          if (this.options.silent) return console.error(o4), "";
          throw new Error(o4);
        }
      }
    }
    return t3;
  }
  parseInline(e3, t3 = this.renderer) {
    t3.parser = this;
    let n2 = "";
    for (let r3 = 0; r3 < e3.length; r3++) {
      let s3 = e3[r3], i3 = this.options.extensions?.renderers;
      if (i3 && Object.hasOwn(i3, s3.type) && i3[s3.type]) {
        let l3 = i3[s3.type].call({ parser: this }, s3);
        if (l3 !== false || !["escape", "html", "link", "image", "checkbox", "strong", "em", "codespan", "br", "del", "text"].includes(s3.type)) {
          n2 += l3 === false ? "" : l3 ?? "";
          continue;
        }
      }
      let o4 = s3;
      switch (o4.type) {
        case "escape": {
          n2 += t3.text(o4);
          break;
        }
        case "html": {
          n2 += t3.html(o4);
          break;
        }
        case "link": {
          n2 += t3.link(o4);
          break;
        }
        case "image": {
          n2 += t3.image(o4);
          break;
        }
        case "checkbox": {
          n2 += t3.checkbox(o4);
          break;
        }
        case "strong": {
          n2 += t3.strong(o4);
          break;
        }
        case "em": {
          n2 += t3.em(o4);
          break;
        }
        case "codespan": {
          n2 += t3.codespan(o4);
          break;
        }
        case "br": {
          n2 += t3.br(o4);
          break;
        }
        case "del": {
          n2 += t3.del(o4);
          break;
        }
        case "text": {
          n2 += t3.text(o4);
          break;
        }
        default: {
          let l3 = 'Token with "' + o4.type + '" type was not found.';
          if (this.options.silent) return console.error(l3), "";
          throw new Error(l3);
        }
      }
    }
    return n2;
  }
};
var B3 = class {
  options;
  block;
  constructor(e3) {
    this.options = e3 || E2;
  }
  static passThroughHooks = /* @__PURE__ */ new Set(["preprocess", "postprocess", "processAllTokens", "emStrongMask"]);
  static passThroughHooksRespectAsync = /* @__PURE__ */ new Set(["preprocess", "postprocess", "processAllTokens"]);
  preprocess(e3) {
    return e3;
  }
  postprocess(e3) {
    return e3;
  }
  processAllTokens(e3) {
    return e3;
  }
  emStrongMask(e3) {
    return e3;
  }
  provideLexer(e3 = this.block) {
    return e3 ? _3.lex : _3.lexInline;
  }
  provideParser(e3 = this.block) {
    return e3 ? I2.parse : I2.parseInline;
  }
};
var In = /* @__PURE__ */ new Set(["options", "parser"]);
var Cn = /* @__PURE__ */ new Set(["options", "rules", "lexer"]);
var $n = /* @__PURE__ */ new Set(["options", "block"]);
function X(a6, e3) {
  if (Array.isArray(e3)) for (let t3 = 0; t3 < e3.length; t3++) a6.push(e3[t3]);
  else a6.push(e3);
}
var fe = class {
  #e = 0;
  defaults = ne();
  options = this.setOptions;
  parse = this.#t(true);
  parseInline = this.#t(false);
  Parser = I2;
  Renderer = j3;
  TextRenderer = F2;
  Lexer = _3;
  Tokenizer = L2;
  Hooks = B3;
  constructor(...e3) {
    this.use(...e3);
  }
  walkTokens(e3, t3) {
    return this.walkTokensWithExtensions(e3, t3, this.defaults.extensions);
  }
  walkTokensWithExtensions(e3, t3, n2) {
    let r3 = [];
    for (let s3 of e3) switch (X(r3, t3.call(this, s3)), s3.type) {
      case "table": {
        let i3 = s3;
        for (let o4 of i3.header) X(r3, this.walkTokensWithExtensions(o4.tokens, t3, n2));
        for (let o4 of i3.rows) for (let l3 of o4) X(r3, this.walkTokensWithExtensions(l3.tokens, t3, n2));
        break;
      }
      case "list": {
        let i3 = s3;
        X(r3, this.walkTokensWithExtensions(i3.items, t3, n2));
        break;
      }
      default: {
        let i3 = s3, o4 = n2?.childTokens && Object.hasOwn(n2.childTokens, i3.type) ? n2.childTokens[i3.type] : void 0;
        o4 ? o4.forEach((l3) => {
          if (i3[l3]) {
            let c3 = i3[l3].flat(1 / 0);
            X(r3, this.walkTokensWithExtensions(c3, t3, n2));
          }
        }) : i3.tokens && X(r3, this.walkTokensWithExtensions(i3.tokens, t3, n2));
      }
    }
    return r3;
  }
  use(...e3) {
    let t3 = this.defaults.extensions || { renderers: /* @__PURE__ */ Object.create(null), childTokens: /* @__PURE__ */ Object.create(null) };
    return e3.forEach((n2) => {
      let r3 = { ...n2 };
      if (r3.async = this.defaults.async || r3.async || false, n2.extensions && (n2.extensions.forEach((s3) => {
        if (!s3.name) throw new Error("extension name required");
        if ("renderer" in s3 && s3.renderer) {
          let i3 = s3.renderer, o4 = t3.renderers[s3.name];
          o4 ? t3.renderers[s3.name] = function(...l3) {
            let c3 = i3.apply(this, l3);
            return c3 === false && (c3 = o4.apply(this, l3)), c3;
          } : t3.renderers[s3.name] = i3;
        }
        if ("tokenizer" in s3 && s3.tokenizer) {
          if (!s3.level || s3.level !== "block" && s3.level !== "inline") throw new Error("extension level must be 'block' or 'inline'");
          let i3 = t3[s3.level];
          i3 ? i3.unshift(s3.tokenizer) : t3[s3.level] = [s3.tokenizer], s3.start && (s3.level === "block" ? t3.startBlock ? t3.startBlock.push(s3.start) : t3.startBlock = [s3.start] : s3.level === "inline" && (t3.startInline ? t3.startInline.push(s3.start) : t3.startInline = [s3.start]));
        }
        "childTokens" in s3 && s3.childTokens && (t3.childTokens[s3.name] = s3.childTokens);
      }), r3.extensions = t3), n2.renderer) {
        let s3 = this.defaults.renderer || new j3(this.defaults);
        for (let i3 in n2.renderer) {
          if (!(i3 in s3) || i3 in Object.prototype) throw new Error(`renderer '${i3}' does not exist`);
          if (In.has(i3)) continue;
          let o4 = i3, l3 = n2.renderer[o4];
          if (l3 === void 0) continue;
          let c3 = s3[o4];
          s3[o4] = (...p3) => {
            let u3 = l3.apply(s3, p3);
            return u3 === false && (u3 = c3.apply(s3, p3)), u3 === false ? "" : u3 ?? "";
          };
        }
        r3.renderer = s3;
      }
      if (n2.tokenizer) {
        let s3 = this.defaults.tokenizer || new L2(this.defaults);
        for (let i3 in n2.tokenizer) {
          if (!(i3 in s3) || i3 in Object.prototype) throw new Error(`tokenizer '${i3}' does not exist`);
          if (Cn.has(i3)) continue;
          let o4 = i3, l3 = n2.tokenizer[o4];
          if (l3 === void 0) continue;
          let c3 = s3[o4];
          s3[o4] = (...p3) => {
            let u3 = l3.apply(s3, p3);
            return u3 === false && (u3 = c3.apply(s3, p3)), u3;
          };
        }
        r3.tokenizer = s3;
      }
      if (n2.hooks) {
        let s3 = this.defaults.hooks || new B3();
        for (let i3 in n2.hooks) {
          if (!(i3 in s3) || i3 in Object.prototype) throw new Error(`hook '${i3}' does not exist`);
          if ($n.has(i3)) continue;
          let o4 = i3, l3 = n2.hooks[o4];
          if (l3 === void 0) continue;
          let c3 = s3[o4];
          if (B3.passThroughHooks.has(i3)) {
            let p3 = B3.passThroughHooksRespectAsync.has(i3);
            s3[o4] = function(u3) {
              let x3 = (this && typeof this == "object" ? "options" in this && this.options ? this : "lexer" in this ? this.lexer?.options?.hooks : void 0 : void 0) ?? s3;
              if (p3 && x3.options.async) return (async () => {
                let f4 = await l3.call(x3, u3);
                return c3.call(x3, f4);
              })();
              let b2 = l3.call(x3, u3);
              return c3.call(x3, b2);
            };
          } else s3[o4] = function(...p3) {
            let u3 = this && typeof this == "object" && this.options ? this : s3;
            if (u3.options.async) return (async () => {
              let b2 = await l3.apply(u3, p3);
              return b2 === false && (b2 = await c3.apply(u3, p3)), b2;
            })();
            let x3 = l3.apply(u3, p3);
            return x3 === false && (x3 = c3.apply(u3, p3)), x3;
          };
        }
        r3.hooks = s3;
      }
      if (n2.walkTokens) {
        let s3 = this.defaults.walkTokens, i3 = n2.walkTokens;
        r3.walkTokens = function(o4) {
          let l3 = [];
          return X(l3, i3.call(this, o4)), s3 && X(l3, s3.call(this, o4)), l3;
        };
      }
      this.defaults = { ...this.defaults, ...r3 };
    }), this;
  }
  setOptions(e3) {
    return this.defaults = { ...this.defaults, ...e3 }, this;
  }
  lexer(e3, t3) {
    return _3.lex(e3, t3 ?? this.defaults);
  }
  parser(e3, t3) {
    return I2.parse(e3, t3 ?? this.defaults);
  }
  #t(e3) {
    return (n2, r3) => {
      let s3 = { ...r3 }, i3 = { ...this.defaults, ...s3 }, o4 = this.#n(!!i3.silent, !!i3.async);
      if (this.defaults.async === true && s3.async === false) return o4(new Error("marked(): The async option was set to true by an extension. Remove async: false from the parse options object to return a Promise."));
      if (typeof n2 > "u" || n2 === null) return o4(new Error("marked(): input parameter is undefined or null"));
      if (typeof n2 != "string") return o4(new Error("marked(): input parameter is of type " + Object.prototype.toString.call(n2) + ", string expected"));
      if (i3.hooks && ((i3.async || this.#e || i3.hooks !== this.defaults.hooks) && Object.getPrototypeOf(i3.hooks) === B3.prototype && (i3.hooks = Object.assign(Object.create(B3.prototype), i3.hooks)), i3.hooks.options = i3, i3.hooks.block = e3), i3.async) return (async () => {
        let c3 = i3.hooks ? await i3.hooks.preprocess(n2) : n2, u3 = await (i3.hooks ? await i3.hooks.provideLexer(e3) : e3 ? _3.lex : _3.lexInline)(c3, i3), x3 = i3.hooks ? await i3.hooks.processAllTokens(u3) : u3;
        i3.walkTokens && await Promise.all(this.walkTokensWithExtensions(x3, i3.walkTokens, i3.extensions));
        let f4 = await (i3.hooks ? await i3.hooks.provideParser(e3) : e3 ? I2.parse : I2.parseInline)(x3, i3);
        return i3.hooks ? await i3.hooks.postprocess(f4) : f4;
      })().catch(o4);
      let l3 = i3.hooks;
      try {
        l3 && (this.#e++, n2 = l3.preprocess(n2));
        let p3 = (i3.hooks ? i3.hooks.provideLexer(e3) : e3 ? _3.lex : _3.lexInline)(n2, i3);
        i3.hooks && (p3 = i3.hooks.processAllTokens(p3)), i3.walkTokens && this.walkTokensWithExtensions(p3, i3.walkTokens, i3.extensions);
        let x3 = (i3.hooks ? i3.hooks.provideParser(e3) : e3 ? I2.parse : I2.parseInline)(p3, i3);
        return i3.hooks && (x3 = i3.hooks.postprocess(x3)), x3;
      } catch (c3) {
        return o4(c3);
      } finally {
        l3 && this.#e--;
      }
    };
  }
  #n(e3, t3) {
    return (n2) => {
      let r3 = n2 instanceof Error ? n2 : new Error(String(n2)), s3 = r3.message + `
Please report this to https://github.com/markedjs/marked.`;
      if (e3) {
        let i3 = "<p>An error occurred:</p><pre>" + S2(s3, true) + "</pre>";
        return t3 ? Promise.resolve(i3) : i3;
      }
      try {
        r3.message = s3;
      } catch {
      }
      if (t3) return Promise.reject(r3);
      throw r3;
    };
  }
};
var ee = new fe();
function P3(a6, e3) {
  return ee.parse(a6, e3);
}
function Ln(a6, e3) {
  return ee.parseInline(a6, e3);
}
P3.options = P3.setOptions = function(a6) {
  return ee.setOptions(a6), P3.defaults = ee.defaults, Se(P3.defaults), P3;
};
P3.getDefaults = ne;
P3.defaults = E2;
function An(...a6) {
  return ee.use(...a6), P3.defaults = ee.defaults, Se(P3.defaults), P3;
}
P3.use = An;
P3.walkTokens = function(a6, e3) {
  return ee.walkTokens(a6, e3);
};
P3.parseInline = Ln;
P3.Parser = I2;
P3.parser = I2.parse;
P3.Renderer = j3;
P3.TextRenderer = F2;
P3.Lexer = _3;
P3.lexer = _3.lex;
P3.Tokenizer = L2;
P3.Hooks = B3;
P3.parse = P3;
var Tr = P3.options;
var wr = P3.setOptions;
var Pr = P3.walkTokens;
var yr = P3.parseInline;
var _r = I2.parse;
var Ir = _3.lex;

// src/hosts/dashboard/page/parts/render-markdown.ts
var markdown = new fe({ breaks: true, renderer: { checkbox: ({ checked }) => checked ? "\u2611 " : "\u2610 " } });
var allowed = {
  ALLOWED_TAGS: [
    ..."h1 h2 h3 h4 h5 h6 p br hr blockquote pre div details summary ul ol li dl dt dd".split(" "),
    ..."table thead tbody tfoot tr th td a img b strong i em s del ins code kbd samp sub sup span".split(" ")
  ],
  ALLOWED_ATTR: ["href", "src", "alt", "align", "colspan", "rowspan", "start", "open"],
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false
};
function renderMarkdown(text3, baseUrl) {
  const fragment = purify_default.sanitize(markdown.parse(text3, { async: false }), { ...allowed, RETURN_DOM_FRAGMENT: true });
  if (!fragment) throw new Error("This browser cannot sanitise HTML.");
  for (const image of fragment.querySelectorAll("img")) replaceImage(image);
  for (const link of fragment.querySelectorAll("a")) secureLink(link, baseUrl);
  makeAccessible(fragment);
  return fragment;
}
function replaceImage(image) {
  const text3 = `[${image.alt ? `Image: ${image.alt}` : "Image"}]`;
  if (image.closest("a")) return image.replaceWith(text3);
  const link = Object.assign(document.createElement("a"), { textContent: text3 });
  link.setAttribute("href", image.getAttribute("src") ?? "");
  image.replaceWith(link);
}
function secureLink(link, baseUrl) {
  const href = link.getAttribute("href");
  const url = href ? URL.parse(href, baseUrl || void 0) : null;
  if (url && ["https:", "http:", "mailto:"].includes(url.protocol) && url.origin !== location.origin) {
    Object.assign(link, { href: url.href, target: "_blank", rel: "noopener noreferrer nofollow" });
  } else link.replaceWith(...link.childNodes);
}
function makeAccessible(fragment) {
  let level = 2;
  for (const heading of fragment.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    level = Math.min(level + 1, Math.max(3, Number(heading.tagName[1]) + 1));
    heading.setAttribute("aria-level", String(level));
  }
  for (const scrolling of fragment.querySelectorAll("pre, table")) scrolling.setAttribute("tabindex", "0");
  for (const cell of fragment.querySelectorAll("th:empty")) cell.replaceWith(document.createElement("td"));
}

// src/hosts/dashboard/page/parts/markdown-report.tsx
function MarkdownReport({ text: text3, baseUrl }) {
  const article = _2(null);
  d2(() => {
    if (article.current) replaceReport(article.current, renderMarkdown(text3, baseUrl));
  }, [text3, baseUrl]);
  return /* @__PURE__ */ a3("article", { class: "card markdown-body", ref: article });
}
function replaceReport(article, report) {
  const earlier = new Map([...article.querySelectorAll("summary")].map((summary) => [summary.textContent, summary]));
  const focused = document.activeElement;
  article.replaceChildren(report);
  for (const summary of article.querySelectorAll("summary")) {
    const before = earlier.get(summary.textContent);
    if (before?.closest("details")?.open) summary.closest("details")?.setAttribute("open", "");
    if (before === focused) summary.focus({ preventScroll: true });
  }
}

// src/hosts/dashboard/page/views/one-task.tsx
function OneTask({ id }) {
  const resource = useApi(`tasks/${id}`);
  const { data } = resource;
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "view-head", children: /* @__PURE__ */ a3(ViewTitle, { text: data ? data.title || referenceOf(data) : "Task" }) }),
    /* @__PURE__ */ a3(Loaded, { resource, name: "The task", children: (task) => /* @__PURE__ */ a3($, { children: [
      /* @__PURE__ */ a3(TaskSummary, { task }),
      task.attempts.length > 0 && /* @__PURE__ */ a3(TitledSection, { title: "Attempts", children: /* @__PURE__ */ a3(AttemptTable, { attempts: task.attempts }) }),
      /* @__PURE__ */ a3(ReportSection, { task }),
      task.state !== "running" && /* @__PURE__ */ a3(DiffSection, { task })
    ] }) })
  ] });
}
function TaskSummary({ task }) {
  const { kind, agent, costUsd, seconds, url, runUrl, pullRequestUrl } = task;
  return /* @__PURE__ */ a3("div", { class: "task-summary", children: [
    /* @__PURE__ */ a3("div", { class: "task-text", children: [
      /* @__PURE__ */ a3(TaskBadges, { task }),
      /* @__PURE__ */ a3("p", { class: "facts", children: [
        /* @__PURE__ */ a3("span", { children: referenceOf(task) }),
        /* @__PURE__ */ a3("span", { children: kind }),
        agent && /* @__PURE__ */ a3("span", { children: agent }),
        costUsd === null ? agent && /* @__PURE__ */ a3("span", { children: "cost unknown" }) : /* @__PURE__ */ a3("span", { children: [
          money(costUsd),
          " in all"
        ] }),
        seconds !== null && /* @__PURE__ */ a3("span", { children: duration(seconds) }),
        /* @__PURE__ */ a3(TimeAgo, { time: task.startedAt })
      ] }),
      /* @__PURE__ */ a3(TaskNotes, { task })
    ] }),
    /* @__PURE__ */ a3("div", { class: "actions", children: [
      pullRequestUrl && /* @__PURE__ */ a3("a", { href: pullRequestUrl, children: [
        "PR #",
        task.pullRequest
      ] }),
      url && /* @__PURE__ */ a3("a", { href: url, children: "Status comment" }),
      runUrl && /* @__PURE__ */ a3("a", { href: runUrl, children: "Log" }),
      /* @__PURE__ */ a3(TaskActions, { task })
    ] })
  ] });
}
function ReportSection({ task }) {
  const { checks } = T2(ConnectionContext);
  const revision = task.state === "running" ? String(checks) : [task.state, task.outcome, task.warning].join();
  const resource = useApi(`tasks/${task.id}/report`, revision);
  const aside = task.warning && /* @__PURE__ */ a3("span", { class: "faint", children: "It may no longer hold." });
  return /* @__PURE__ */ a3(TitledSection, { title: "Report", aside, children: /* @__PURE__ */ a3(Loaded, { resource, name: "The report", children: ({ report }) => report.trim() ? /* @__PURE__ */ a3(MarkdownReport, { text: report, baseUrl: task.url }) : /* @__PURE__ */ a3("p", { class: "card empty", children: "There is no report." }) }) });
}
function DiffSection({ task }) {
  const resource = useApi(`tasks/${task.id}/diff`, task.recordedOutcome ?? "");
  return /* @__PURE__ */ a3(TitledSection, { title: "Diff", children: /* @__PURE__ */ a3(Loaded, { resource, name: "The diff", children: ({ diff }) => diff ? /* @__PURE__ */ a3(DiffFiles, { diff }) : /* @__PURE__ */ a3("p", { class: "card empty", children: "There is no change to show." }) }) });
}

// src/hosts/dashboard/page/views/overview.tsx
var lists = {
  waiting: { title: "Needs you", state: "waiting,accepted", limit: "8", none: "Nothing needs you." },
  running: { title: "Running", state: "running", limit: "5", none: "Nothing is running." },
  ended: { title: "Finished", state: "merged,closed,ended", limit: "4", none: "No task has finished yet." }
};
function Overview({ query }) {
  const { repository } = query;
  const figures = useApi(withQuery("figures", { days: "30", repository }));
  return /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("div", { class: "view-head", children: [
      /* @__PURE__ */ a3(ViewTitle, { text: "Overview" }),
      /* @__PURE__ */ a3(RepositoryFilter, { query })
    ] }),
    /* @__PURE__ */ a3("div", { class: "overview", children: [
      /* @__PURE__ */ a3("div", { class: "columns", children: [
        /* @__PURE__ */ a3(ShortList, { ...lists.waiting, repository }),
        /* @__PURE__ */ a3("div", { children: [
          /* @__PURE__ */ a3(ShortList, { ...lists.running, repository }),
          /* @__PURE__ */ a3(ShortList, { ...lists.ended, repository })
        ] })
      ] }),
      /* @__PURE__ */ a3(TitledSection, { title: "The last 30 days", aside: /* @__PURE__ */ a3("a", { href: hrefOf("figures", { repository }), children: "All figures" }), children: /* @__PURE__ */ a3(Loaded, { resource: figures, name: "The figures", children: ({ total }) => /* @__PURE__ */ a3(FigureTiles, { total }) }) })
    ] })
  ] });
}
function ShortList({ title, state, limit, none, repository }) {
  const page = useApi(withQuery("tasks", { state, limit, repository }));
  const total = page.data?.total ?? 0;
  const aside = total > 0 && /* @__PURE__ */ a3($, { children: [
    /* @__PURE__ */ a3("span", { class: "count", children: grouped(total) }),
    page.data?.next && /* @__PURE__ */ a3("a", { href: hrefOf("tasks", { state, repository }), children: [
      "Show all ",
      grouped(total)
    ] })
  ] });
  return /* @__PURE__ */ a3(TitledSection, { title, aside, children: /* @__PURE__ */ a3(Loaded, { resource: page, name: "The tasks", children: ({ tasks }) => /* @__PURE__ */ a3(TaskRows, { tasks, whenEmpty: page.isCertain ? none : "Not known just now." }) }) });
}

// src/hosts/dashboard/page/layout.tsx
var tabs = { "": "Overview", tasks: "Tasks", figures: "Figures" };
var taskPath = /^tasks(?<id>(?:\/(?!\.\.?(?:\/|$))[\w.-]+){3})$/;
function Layout() {
  const address = useHashAddress();
  const connection = useServerConnection();
  const main = _2(null);
  const shownPath = _2(address.path);
  d2(() => {
    if (shownPath.current === address.path) return;
    shownPath.current = address.path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [address.path]);
  return /* @__PURE__ */ a3(ConnectionContext.Provider, { value: connection, children: [
    /* @__PURE__ */ a3("header", { class: "top", children: [
      /* @__PURE__ */ a3("strong", { class: "brand", children: "aid" }),
      /* @__PURE__ */ a3("nav", { "aria-label": "Views", children: Object.entries(tabs).map(([path, label]) => /* @__PURE__ */ a3(
        "a",
        {
          href: hrefOf(path, { repository: address.query.repository }),
          "aria-current": address.path.split("/")[0] === path ? "page" : void 0,
          children: label
        }
      )) }),
      /* @__PURE__ */ a3(ConnectionLabel, {})
    ] }),
    /* @__PURE__ */ a3("main", { ref: main, tabIndex: -1, children: [
      /* @__PURE__ */ a3(ConnectionNotice, {}),
      /* @__PURE__ */ a3(CurrentView, { ...address })
    ] })
  ] });
}
function CurrentView({ path, query }) {
  if (path === "") return /* @__PURE__ */ a3(Overview, { query });
  if (path === "tasks") return /* @__PURE__ */ a3(AllTasks, { query });
  if (path === "figures") return /* @__PURE__ */ a3(CostFigures, { query });
  const id = taskPath.exec(path)?.groups?.id?.slice(1);
  return id ? /* @__PURE__ */ a3(OneTask, { id }, id) : /* @__PURE__ */ a3(ViewTitle, { text: "There is no such page" });
}

// src/hosts/dashboard/page/page.tsx
var root = document.getElementById("page") ?? document.body;
J(/* @__PURE__ */ a3(Layout, {}), root);
keepFocus(root);
