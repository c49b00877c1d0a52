import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  deepestCall,
  packageScriptsRun,
  shellScript
} from "./chunk-FWOGSXPT.js";
import {
  changeFolder,
  commandsWithFolders,
  folderAfter,
  makefiles,
  notOurPackages
} from "./chunk-MDZLCGBX.js";
import {
  oneLine
} from "./chunk-GPSKS673.js";
import {
  __export
} from "./chunk-WSBANQQ7.js";

// node_modules/@actions/expressions/dist/ast.js
var Expr = class {
};
var Literal = class extends Expr {
  constructor(literal, token) {
    super();
    this.literal = literal;
    this.token = token;
  }
  accept(v) {
    return v.visitLiteral(this);
  }
};
var Unary = class extends Expr {
  constructor(operator, expr) {
    super();
    this.operator = operator;
    this.expr = expr;
  }
  accept(v) {
    return v.visitUnary(this);
  }
};
var FunctionCall = class extends Expr {
  constructor(functionName, args) {
    super();
    this.functionName = functionName;
    this.args = args;
  }
  accept(v) {
    return v.visitFunctionCall(this);
  }
};
var Binary = class extends Expr {
  constructor(left, operator, right) {
    super();
    this.left = left;
    this.operator = operator;
    this.right = right;
  }
  accept(v) {
    return v.visitBinary(this);
  }
};
var Logical = class extends Expr {
  constructor(operator, args) {
    super();
    this.operator = operator;
    this.args = args;
  }
  accept(v) {
    return v.visitLogical(this);
  }
};
var Grouping = class extends Expr {
  constructor(group) {
    super();
    this.group = group;
  }
  accept(v) {
    return v.visitGrouping(this);
  }
};
var ContextAccess = class extends Expr {
  constructor(name) {
    super();
    this.name = name;
  }
  accept(v) {
    return v.visitContextAccess(this);
  }
};
var IndexAccess = class extends Expr {
  constructor(expr, index) {
    super();
    this.expr = expr;
    this.index = index;
  }
  accept(v) {
    return v.visitIndexAccess(this);
  }
};
var Star = class extends Expr {
  accept() {
    throw new Error("Method not implemented.");
  }
};

// node_modules/@actions/expressions/dist/data/expressiondata.js
var Kind;
(function(Kind2) {
  Kind2[Kind2["String"] = 0] = "String";
  Kind2[Kind2["Array"] = 1] = "Array";
  Kind2[Kind2["Dictionary"] = 2] = "Dictionary";
  Kind2[Kind2["Boolean"] = 3] = "Boolean";
  Kind2[Kind2["Number"] = 4] = "Number";
  Kind2[Kind2["CaseSensitiveDictionary"] = 5] = "CaseSensitiveDictionary";
  Kind2[Kind2["Null"] = 6] = "Null";
})(Kind || (Kind = {}));
function kindStr(k) {
  switch (k) {
    case Kind.Array:
      return "Array";
    case Kind.Boolean:
      return "Boolean";
    case Kind.Null:
      return "Null";
    case Kind.Number:
      return "Number";
    case Kind.Dictionary:
      return "Object";
    case Kind.String:
      return "String";
  }
  return "unknown";
}

// node_modules/@actions/expressions/dist/data/dictionary.js
var Dictionary = class {
  constructor(...pairs) {
    this.keys = [];
    this.v = [];
    this.indexMap = {};
    this.kind = Kind.Dictionary;
    this.primitive = false;
    for (const p of pairs) {
      this.add(p.key, p.value);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(key, value) {
    if (key.toLowerCase() in this.indexMap) {
      return;
    }
    this.keys.push(key);
    this.v.push(value);
    this.indexMap[key.toLowerCase()] = this.v.length - 1;
  }
  get(key) {
    const index = this.indexMap[key.toLowerCase()];
    if (index === void 0) {
      return void 0;
    }
    return this.v[index];
  }
  values() {
    return this.v;
  }
  pairs() {
    const result = [];
    for (const key of this.keys) {
      result.push({ key, value: this.v[this.indexMap[key.toLowerCase()]] });
    }
    return result;
  }
};

// node_modules/@actions/expressions/dist/data/index.js
var data_exports = {};
__export(data_exports, {
  Array: () => Array2,
  BooleanData: () => BooleanData,
  Dictionary: () => Dictionary,
  Kind: () => Kind,
  Null: () => Null,
  NumberData: () => NumberData,
  StringData: () => StringData,
  replacer: () => replacer,
  reviver: () => reviver
});

// node_modules/@actions/expressions/dist/data/array.js
var Array2 = class {
  constructor(...data) {
    this.v = [];
    this.kind = Kind.Array;
    this.primitive = false;
    for (const d of data) {
      this.add(d);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(value) {
    this.v.push(value);
  }
  get(index) {
    return this.v[index];
  }
  values() {
    return this.v;
  }
};

// node_modules/@actions/expressions/dist/data/boolean.js
var BooleanData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Boolean;
    this.primitive = true;
  }
  coerceString() {
    if (this.value) {
      return "true";
    }
    return "false";
  }
  number() {
    if (this.value) {
      return 1;
    }
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/null.js
var Null = class {
  constructor() {
    this.kind = Kind.Null;
    this.primitive = true;
  }
  coerceString() {
    return "";
  }
  number() {
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/number.js
var NumberData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Number;
    this.primitive = true;
  }
  coerceString() {
    if (this.value === 0) {
      return "0";
    }
    return (+this.value.toFixed(15)).toString();
  }
  number() {
    return this.value;
  }
};

// node_modules/@actions/expressions/dist/data/string.js
var StringData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.String;
    this.primitive = true;
  }
  coerceString() {
    return this.value;
  }
  number() {
    return Number(this.value);
  }
};

// node_modules/@actions/expressions/dist/data/replacer.js
function replacer(_key, value) {
  if (value instanceof Null) {
    return null;
  }
  if (value instanceof BooleanData) {
    return value.value;
  }
  if (value instanceof NumberData) {
    return value.number();
  }
  if (value instanceof StringData) {
    return value.coerceString();
  }
  if (value instanceof Array2) {
    return value.values();
  }
  if (value instanceof Dictionary) {
    const pairs = value.pairs();
    const r = {};
    for (const p of pairs) {
      r[p.key] = p.value;
    }
    return r;
  }
  return value;
}

// node_modules/@actions/expressions/dist/data/reviver.js
function reviver(_key, val) {
  if (val === null) {
    return new Null();
  }
  if (typeof val === "string") {
    return new StringData(val);
  }
  if (typeof val === "number") {
    return new NumberData(val);
  }
  if (typeof val === "boolean") {
    return new BooleanData(val);
  }
  if (Array.isArray(val)) {
    return new Array2(...val);
  }
  if (typeof val === "object") {
    return new Dictionary(...Object.keys(val).map((k) => ({
      key: k,
      value: val[k]
    })));
  }
  return val;
}

// node_modules/@actions/expressions/dist/filtered_array.js
var FilteredArray = class extends Array2 {
};

// node_modules/@actions/expressions/dist/lexer.js
var TokenType;
(function(TokenType2) {
  TokenType2[TokenType2["UNKNOWN"] = 0] = "UNKNOWN";
  TokenType2[TokenType2["LEFT_PAREN"] = 1] = "LEFT_PAREN";
  TokenType2[TokenType2["RIGHT_PAREN"] = 2] = "RIGHT_PAREN";
  TokenType2[TokenType2["LEFT_BRACKET"] = 3] = "LEFT_BRACKET";
  TokenType2[TokenType2["RIGHT_BRACKET"] = 4] = "RIGHT_BRACKET";
  TokenType2[TokenType2["COMMA"] = 5] = "COMMA";
  TokenType2[TokenType2["DOT"] = 6] = "DOT";
  TokenType2[TokenType2["BANG"] = 7] = "BANG";
  TokenType2[TokenType2["BANG_EQUAL"] = 8] = "BANG_EQUAL";
  TokenType2[TokenType2["EQUAL_EQUAL"] = 9] = "EQUAL_EQUAL";
  TokenType2[TokenType2["GREATER"] = 10] = "GREATER";
  TokenType2[TokenType2["GREATER_EQUAL"] = 11] = "GREATER_EQUAL";
  TokenType2[TokenType2["LESS"] = 12] = "LESS";
  TokenType2[TokenType2["LESS_EQUAL"] = 13] = "LESS_EQUAL";
  TokenType2[TokenType2["AND"] = 14] = "AND";
  TokenType2[TokenType2["OR"] = 15] = "OR";
  TokenType2[TokenType2["STAR"] = 16] = "STAR";
  TokenType2[TokenType2["NUMBER"] = 17] = "NUMBER";
  TokenType2[TokenType2["STRING"] = 18] = "STRING";
  TokenType2[TokenType2["IDENTIFIER"] = 19] = "IDENTIFIER";
  TokenType2[TokenType2["TRUE"] = 20] = "TRUE";
  TokenType2[TokenType2["FALSE"] = 21] = "FALSE";
  TokenType2[TokenType2["NULL"] = 22] = "NULL";
  TokenType2[TokenType2["EOF"] = 23] = "EOF";
})(TokenType || (TokenType = {}));
function tokenString(tok) {
  switch (tok.type) {
    case TokenType.EOF:
      return "EOF";
    case TokenType.NUMBER:
      return tok.lexeme;
    case TokenType.STRING:
      return tok.value.toString();
    default:
      return tok.lexeme;
  }
}
var Lexer = class {
  constructor(input) {
    this.input = input;
    this.start = 0;
    this.offset = 0;
    this.line = 0;
    this.lastLineOffset = 0;
    this.tokens = [];
  }
  lex() {
    if (this.input.length > MAX_EXPRESSION_LENGTH) {
      throw new Error("ErrorExceededMaxLength");
    }
    while (!this.atEnd()) {
      this.start = this.offset;
      const c = this.next();
      switch (c) {
        case "(":
          this.addToken(TokenType.LEFT_PAREN);
          break;
        case ")":
          this.addToken(TokenType.RIGHT_PAREN);
          break;
        case "[":
          this.addToken(TokenType.LEFT_BRACKET);
          break;
        case "]":
          this.addToken(TokenType.RIGHT_BRACKET);
          break;
        case ",":
          this.addToken(TokenType.COMMA);
          break;
        case ".":
          if (this.previous() != TokenType.IDENTIFIER && this.previous() != TokenType.RIGHT_BRACKET && this.previous() != TokenType.RIGHT_PAREN && this.previous() != TokenType.STAR) {
            this.consumeNumber();
          } else {
            this.addToken(TokenType.DOT);
          }
          break;
        case "-":
        case "+":
          this.consumeNumber();
          break;
        case "!":
          this.addToken(this.match("=") ? TokenType.BANG_EQUAL : TokenType.BANG);
          break;
        case "=":
          if (!this.match("=")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.EQUAL_EQUAL);
          break;
        case "<":
          this.addToken(this.match("=") ? TokenType.LESS_EQUAL : TokenType.LESS);
          break;
        case ">":
          this.addToken(this.match("=") ? TokenType.GREATER_EQUAL : TokenType.GREATER);
          break;
        case "&":
          if (!this.match("&")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.AND);
          break;
        case "|":
          if (!this.match("|")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.OR);
          break;
        case "*":
          this.addToken(TokenType.STAR);
          break;
        // Ignore whitespace.
        case " ":
        case "\r":
        case "	":
          break;
        case "\n":
          ++this.line;
          this.lastLineOffset = this.offset;
          break;
        case "'":
          this.consumeString();
          break;
        default:
          switch (true) {
            case isDigit(c):
              this.consumeNumber();
              break;
            default:
              this.consumeIdentifier();
              break;
          }
      }
    }
    this.tokens.push({
      type: TokenType.EOF,
      lexeme: "",
      range: this.range()
    });
    return {
      tokens: this.tokens
    };
  }
  pos() {
    return {
      line: this.line,
      column: this.start - this.lastLineOffset
    };
  }
  endPos() {
    return {
      line: this.line,
      column: this.offset - this.lastLineOffset
    };
  }
  range() {
    return {
      start: this.pos(),
      end: this.endPos()
    };
  }
  atEnd() {
    return this.offset >= this.input.length;
  }
  peek() {
    if (this.atEnd()) {
      return "\0";
    }
    return this.input[this.offset];
  }
  peekNext() {
    if (this.offset + 1 >= this.input.length) {
      return "\0";
    }
    return this.input[this.offset + 1];
  }
  previous() {
    const l = this.tokens.length;
    if (l == 0) {
      return TokenType.EOF;
    }
    return this.tokens[l - 1].type;
  }
  next() {
    return this.input[this.offset++];
  }
  match(expected) {
    if (this.atEnd()) {
      return false;
    }
    if (this.input[this.offset] !== expected) {
      return false;
    }
    this.offset++;
    return true;
  }
  addToken(type, value) {
    this.tokens.push({
      type,
      lexeme: this.input.substring(this.start, this.offset),
      range: this.range(),
      value
    });
  }
  consumeNumber() {
    while (!this.atEnd() && (!isBoundary(this.peek()) || this.peek() == ".")) {
      this.next();
    }
    const lexeme = this.input.substring(this.start, this.offset);
    const value = new StringData(lexeme).number();
    if (isNaN(value)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(TokenType.NUMBER, value);
  }
  consumeString() {
    while ((this.peek() !== "'" || this.peekNext() === "'") && !this.atEnd()) {
      if (this.peek() === "\n")
        this.line++;
      if (this.peek() === "'" && this.peekNext() === "'") {
        this.next();
      }
      this.next();
    }
    if (this.atEnd()) {
      throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.next();
    let value = this.input.substring(this.start + 1, this.offset - 1);
    value = value.replace("''", "'");
    this.addToken(TokenType.STRING, value);
  }
  consumeIdentifier() {
    while (!this.atEnd() && !isBoundary(this.peek())) {
      this.next();
    }
    let tokenType = TokenType.IDENTIFIER;
    let tokenValue = void 0;
    const lexeme = this.input.substring(this.start, this.offset);
    if (this.previous() != TokenType.DOT) {
      switch (lexeme) {
        case "true":
          tokenType = TokenType.TRUE;
          break;
        case "false":
          tokenType = TokenType.FALSE;
          break;
        case "null":
          tokenType = TokenType.NULL;
          break;
        case "NaN":
          tokenType = TokenType.NUMBER;
          tokenValue = NaN;
          break;
        case "Infinity":
          tokenType = TokenType.NUMBER;
          tokenValue = Infinity;
          break;
      }
    }
    if (!isLegalIdentifier(lexeme)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(tokenType, tokenValue);
  }
};
function isDigit(c) {
  return c >= "0" && c <= "9";
}
function isBoundary(c) {
  switch (c) {
    case "(":
    case "[":
    case ")":
    case "]":
    case ",":
    case ".":
    case "!":
    case ">":
    case "<":
    case "=":
    case "&":
    case "|":
      return true;
  }
  return /\s/.test(c);
}
function isLegalIdentifier(str) {
  if (str == "") {
    return false;
  }
  const first = str[0];
  if (first >= "a" && first <= "z" || first >= "A" && first <= "Z" || first == "_") {
    for (const c of str.substring(1).split("")) {
      if (c >= "a" && c <= "z" || c >= "A" && c <= "Z" || c >= "0" && c <= "9" || c == "_" || c == "-") {
      } else {
        return false;
      }
    }
    return true;
  }
  return false;
}

// node_modules/@actions/expressions/dist/errors.js
var MAX_PARSER_DEPTH = 50;
var MAX_EXPRESSION_LENGTH = 21e3;
var ErrorType;
(function(ErrorType2) {
  ErrorType2[ErrorType2["ErrorUnexpectedSymbol"] = 0] = "ErrorUnexpectedSymbol";
  ErrorType2[ErrorType2["ErrorUnrecognizedNamedValue"] = 1] = "ErrorUnrecognizedNamedValue";
  ErrorType2[ErrorType2["ErrorUnexpectedEndOfExpression"] = 2] = "ErrorUnexpectedEndOfExpression";
  ErrorType2[ErrorType2["ErrorExceededMaxDepth"] = 3] = "ErrorExceededMaxDepth";
  ErrorType2[ErrorType2["ErrorExceededMaxLength"] = 4] = "ErrorExceededMaxLength";
  ErrorType2[ErrorType2["ErrorTooFewParameters"] = 5] = "ErrorTooFewParameters";
  ErrorType2[ErrorType2["ErrorTooManyParameters"] = 6] = "ErrorTooManyParameters";
  ErrorType2[ErrorType2["ErrorEvenParameters"] = 7] = "ErrorEvenParameters";
  ErrorType2[ErrorType2["ErrorUnrecognizedContext"] = 8] = "ErrorUnrecognizedContext";
  ErrorType2[ErrorType2["ErrorUnrecognizedFunction"] = 9] = "ErrorUnrecognizedFunction";
})(ErrorType || (ErrorType = {}));
var ExpressionError = class extends Error {
  constructor(typ, tok) {
    super(`${errorDescription(typ)}: '${tokenString(tok)}'`);
    this.typ = typ;
    this.tok = tok;
    this.pos = this.tok.range.start;
  }
};
function errorDescription(typ) {
  switch (typ) {
    case ErrorType.ErrorUnexpectedEndOfExpression:
      return "Unexpected end of expression";
    case ErrorType.ErrorUnexpectedSymbol:
      return "Unexpected symbol";
    case ErrorType.ErrorUnrecognizedNamedValue:
      return "Unrecognized named-value";
    case ErrorType.ErrorExceededMaxDepth:
      return `Exceeded max expression depth ${MAX_PARSER_DEPTH}`;
    case ErrorType.ErrorExceededMaxLength:
      return `Exceeded max expression length ${MAX_EXPRESSION_LENGTH}`;
    case ErrorType.ErrorTooFewParameters:
      return "Too few parameters supplied";
    case ErrorType.ErrorTooManyParameters:
      return "Too many parameters supplied";
    case ErrorType.ErrorEvenParameters:
      return "Even number of parameters supplied, requires an odd number of parameters";
    case ErrorType.ErrorUnrecognizedContext:
      return "Unrecognized named-value";
    case ErrorType.ErrorUnrecognizedFunction:
      return "Unrecognized function";
    default:
      return "Unknown error";
  }
}
var ExpressionEvaluationError = class extends Error {
};

// node_modules/@actions/expressions/dist/funcs/case.js
var caseFunc = {
  name: "case",
  description: "`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",
  minArgs: 3,
  maxArgs: Number.MAX_SAFE_INTEGER,
  call: (...args) => {
    for (let i = 0; i < args.length - 1; i += 2) {
      const predicate = args[i];
      if (predicate.kind !== Kind.Boolean) {
        throw new Error("case predicate must evaluate to a boolean value");
      }
      if (predicate.value) {
        return args[i + 1];
      }
    }
    return args[args.length - 1];
  }
};

// node_modules/@actions/expressions/dist/result.js
function falsy(d) {
  switch (d.kind) {
    case Kind.Null:
      return true;
    case Kind.Boolean:
      return !d.value;
    case Kind.Number: {
      const dv = d.value;
      return dv === 0 || isNaN(dv);
    }
    case Kind.String:
      return d.value.length === 0;
  }
  return false;
}
function truthy(d) {
  return !falsy(d);
}
function coerceTypes(li, ri) {
  let lv = li;
  let rv = ri;
  if (li.kind === ri.kind) {
    return [lv, rv];
  }
  switch (li.kind) {
    // Number, String
    case Kind.Number:
      if (ri.kind === Kind.String) {
        rv = new NumberData(ri.number());
        return [lv, rv];
      }
      break;
    // String, Number
    case Kind.String:
      if (ri.kind === Kind.Number) {
        lv = new NumberData(li.number());
        return [lv, rv];
      }
      break;
    // Boolean|Null, Any
    case Kind.Null:
    case Kind.Boolean:
      lv = new NumberData(li.number());
      return coerceTypes(lv, rv);
  }
  switch (ri.kind) {
    case Kind.Null:
    case Kind.Boolean:
      rv = new NumberData(ri.number());
      return coerceTypes(lv, rv);
  }
  return [lv, rv];
}
function equals(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Null, Null
    case Kind.Null:
      return true;
    // Number, Number
    case Kind.Number: {
      const ld = lv.value;
      const rd = rv.value;
      if (isNaN(ld) || isNaN(rd)) {
        return false;
      }
      return ld == rd;
    }
    // String, String
    case Kind.String: {
      const ls = lv.value;
      const rs = rv.value;
      return toUpperSpecial(ls) === toUpperSpecial(rs);
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb == rb;
    }
    // Object, Object
    case Kind.Dictionary:
    case Kind.Array:
      return lv === rv;
  }
  return false;
}
function greaterThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf > rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls > rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb && !rb;
    }
  }
  return false;
}
function lessThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf < rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls < rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return !lb && rb;
    }
  }
  return false;
}
function toUpperSpecial(s) {
  const sb = [];
  let i = 0;
  const len = s.length;
  let found = s.indexOf("\u0131");
  while (i < len) {
    if (i < found) {
      sb.push(s.substring(i, found).toUpperCase());
      i = found;
    } else if (i == found) {
      sb.push(s.substring(i, i + 1));
      i += 1;
      found = s.indexOf("\u0131", i);
    } else {
      sb.push(s.substring(i).toUpperCase());
      break;
    }
  }
  return sb.join("");
}

// node_modules/@actions/expressions/dist/funcs/contains.js
var contains = {
  name: "contains",
  description: "`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    const right = args[1];
    if (left.primitive) {
      const ls = left.coerceString();
      if (right.primitive) {
        const rs = right.coerceString();
        return new BooleanData(ls.toLowerCase().includes(rs.toLowerCase()));
      }
    } else if (left.kind === Kind.Array) {
      const la = left;
      if (la.values().length === 0) {
        return new BooleanData(false);
      }
      for (const v of la.values()) {
        if (equals(right, v)) {
          return new BooleanData(true);
        }
      }
    }
    return new BooleanData(false);
  }
};

// node_modules/@actions/expressions/dist/funcs/endswith.js
var endswith = {
  name: "endsWith",
  description: "`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.endsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/format.js
var format = {
  name: "format",
  description: "`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",
  minArgs: 1,
  maxArgs: 255,
  call: (...args) => {
    const fs = args[0].coerceString();
    const result = [];
    let index = 0;
    while (index < fs.length) {
      const lbrace = fs.indexOf("{", index);
      const rbrace = fs.indexOf("}", index);
      if (lbrace >= 0 && (rbrace < 0 || rbrace > lbrace)) {
        if (safeCharAt(fs, lbrace + 1) === "{") {
          result.push(fs.substr(index, lbrace - index + 1));
          index = lbrace + 2;
          continue;
        }
        if (rbrace > lbrace + 1) {
          const argIndex = readArgIndex(fs, lbrace + 1);
          if (argIndex.success) {
            if (1 + argIndex.result > args.length - 1) {
              throw new Error(`The following format string references more arguments than were supplied: ${fs}`);
            }
            if (lbrace > index) {
              result.push(fs.substr(index, lbrace - index));
            }
            result.push(`${args[1 + argIndex.result].coerceString()}`);
            index = rbrace + 1;
            continue;
          }
        }
        throw new Error(`The following format string is invalid: ${fs}`);
      } else if (rbrace >= 0) {
        if (safeCharAt(fs, rbrace + 1) === "}") {
          result.push(fs.substr(index, rbrace - index + 1));
          index = rbrace + 2;
        } else {
          throw new Error(`The following format string is invalid: ${fs}`);
        }
      } else {
        result.push(fs.substr(index));
        break;
      }
    }
    return new StringData(result.join(""));
  }
};
function safeCharAt(string, index) {
  if (string.length > index) {
    return string[index];
  }
  return "\0";
}
function readArgIndex(string, startIndex) {
  let length = 0;
  for (; ; ) {
    const nextChar = safeCharAt(string, startIndex + length);
    if (nextChar >= "0" && nextChar <= "9") {
      length++;
    } else {
      break;
    }
  }
  if (length < 1) {
    return {
      success: false
    };
  }
  const endIndex = startIndex + length - 1;
  const result = parseInt(string.substr(startIndex, length));
  return {
    success: !isNaN(result),
    result,
    endIndex
  };
}

// node_modules/@actions/expressions/dist/funcs/fromjson.js
var fromjson = {
  name: "fromJson",
  description: "`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    const input = args[0];
    const is = input.coerceString();
    if (is.trim() === "") {
      throw new Error("empty input");
    }
    try {
      return JSON.parse(is, reviver);
    } catch (e) {
      throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson", { cause: e });
    }
  }
};

// node_modules/@actions/expressions/dist/funcs/join.js
var join = {
  name: "join",
  description: "`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",
  minArgs: 1,
  maxArgs: 2,
  call: (...args) => {
    if (args[0].primitive) {
      return new StringData(args[0].coerceString());
    }
    if (args[0].kind === Kind.Array) {
      let separator = ",";
      if (args.length > 1 && args[1].primitive) {
        separator = args[1].coerceString();
      }
      return new StringData(args[0].values().map((item) => item.coerceString()).join(separator));
    }
    return new StringData("");
  }
};

// node_modules/@actions/expressions/dist/funcs/startswith.js
var startswith = {
  name: "startsWith",
  description: "`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.startsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/tojson.js
var tojson = {
  name: "toJson",
  description: "`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    return new StringData(JSON.stringify(args[0], replacer, "  "));
  }
};

// node_modules/@actions/expressions/dist/funcs.js
var wellKnownFunctions = {
  case: caseFunc,
  contains,
  endswith,
  format,
  fromjson,
  join,
  startswith,
  tojson
};
function validateFunction(context, identifier, argCount) {
  const name = identifier.lexeme.toLowerCase();
  let f;
  f = wellKnownFunctions[name];
  if (!f) {
    f = context.extensionFunctions.get(name);
    if (!f) {
      if (!context.allowUnknownKeywords) {
        throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction, identifier);
      }
      return;
    }
  }
  if (argCount < f.minArgs) {
    throw new ExpressionError(ErrorType.ErrorTooFewParameters, identifier);
  }
  if (argCount > f.maxArgs) {
    throw new ExpressionError(ErrorType.ErrorTooManyParameters, identifier);
  }
  if (name === "case" && argCount % 2 === 0) {
    throw new ExpressionError(ErrorType.ErrorEvenParameters, identifier);
  }
}

// node_modules/@actions/expressions/dist/idxHelper.js
var idxHelper = class {
  constructor(star, idx) {
    this.star = star;
    if (!idx) {
      return;
    }
    if (!star) {
      if (idx.primitive) {
        this.str = idx.coerceString();
      }
      let f = idx.number();
      if (!isNaN(f) && isFinite(f) && f >= 0) {
        f = Math.floor(f);
        this.int = f;
      }
    }
  }
};

// node_modules/@actions/expressions/dist/evaluator.js
var Evaluator = class {
  /**
   * Creates a new evaluator
   * @param n Parsed expression to evaluate
   * @param context Context data to use
   * @param functions Optional map of function implementations. If given, these will be preferred over the built-in functions.
   */
  constructor(n, context, functions2) {
    this.n = n;
    this.context = context;
    this.functions = functions2;
  }
  evaluate() {
    return this.eval(this.n);
  }
  eval(n) {
    return n.accept(this);
  }
  visitLiteral(literal) {
    return literal.literal;
  }
  visitUnary(unary) {
    const r = this.eval(unary.expr);
    if (unary.operator.type === TokenType.BANG) {
      return new BooleanData(falsy(r));
    }
    throw new Error(`unknown unary operator: ${unary.operator.lexeme}`);
  }
  visitBinary(binary) {
    const left = this.eval(binary.left);
    const right = this.eval(binary.right);
    switch (binary.operator.type) {
      case TokenType.EQUAL_EQUAL:
        return new BooleanData(equals(left, right));
      case TokenType.BANG_EQUAL:
        return new BooleanData(!equals(left, right));
      case TokenType.GREATER:
        return new BooleanData(greaterThan(left, right));
      case TokenType.GREATER_EQUAL:
        return new BooleanData(equals(left, right) || greaterThan(left, right));
      case TokenType.LESS:
        return new BooleanData(lessThan(left, right));
      case TokenType.LESS_EQUAL:
        return new BooleanData(equals(left, right) || lessThan(left, right));
    }
    throw new Error(`unknown binary operator: ${binary.operator.lexeme}`);
  }
  visitLogical(logical) {
    let result;
    for (const arg of logical.args) {
      result = this.eval(arg);
      if (logical.operator.type === TokenType.AND && falsy(result) || logical.operator.type === TokenType.OR && truthy(result)) {
        break;
      }
    }
    return result;
  }
  visitGrouping(grouping) {
    return this.eval(grouping.group);
  }
  visitContextAccess(contextAccess) {
    const r = this.context.get(contextAccess.name.lexeme);
    return r;
  }
  visitIndexAccess(ia) {
    let idx;
    if (ia.index instanceof Star) {
      idx = new idxHelper(true, void 0);
    } else {
      let idxResult;
      try {
        idxResult = this.eval(ia.index);
      } catch (e) {
        throw new Error(`could not evaluate index for index access: ${e.message}`, { cause: e });
      }
      idx = new idxHelper(false, idxResult);
    }
    const objResult = this.eval(ia.expr);
    let result;
    switch (objResult.kind) {
      case Kind.Array: {
        const tobjResult = objResult;
        if (tobjResult instanceof FilteredArray) {
          result = filteredArrayAccess(tobjResult, idx);
        } else {
          result = arrayAccess(tobjResult, idx);
        }
        break;
      }
      case Kind.Dictionary: {
        const tobjResult = objResult;
        result = objectAccess(tobjResult, idx);
        break;
      }
      default:
        if (idx.star) {
          result = new FilteredArray();
        } else {
          result = new Null();
        }
    }
    return result;
  }
  visitFunctionCall(functionCall) {
    const args = functionCall.args.map((arg) => this.eval(arg));
    const functionName = functionCall.functionName.lexeme.toLowerCase();
    const f = this.functions?.get(functionName) || wellKnownFunctions[functionName];
    return f.call(...args);
  }
};
function filteredArrayAccess(fa, idx) {
  const result = new FilteredArray();
  for (const item of fa.values()) {
    switch (item.kind) {
      case Kind.Dictionary: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.str !== void 0) {
          const v = ti.get(idx.str);
          if (v !== void 0) {
            result.add(v);
          }
        }
        break;
      }
      case Kind.Array: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.int !== void 0 && idx.int < ti.values().length) {
          result.add(ti.get(idx.int));
        }
        break;
      }
    }
  }
  return result;
}
function arrayAccess(a, idx) {
  if (idx.star) {
    const fa = new FilteredArray();
    for (const item of a.values()) {
      fa.add(item);
    }
    return fa;
  }
  if (idx.int !== void 0 && idx.int < a.values().length) {
    return a.get(idx.int);
  }
  return new Null();
}
function objectAccess(obj, idx) {
  if (idx.star) {
    const fa = new FilteredArray(...obj.values());
    return fa;
  }
  if (idx.str !== void 0) {
    const r = obj.get(idx.str);
    if (r !== void 0) {
      return r;
    }
  }
  return new Null();
}

// node_modules/@actions/expressions/dist/parser.js
var Parser = class {
  /**
   * Constructs a new parser for the given tokens
   *
   * @param tokens Tokens to build a parse tree from
   * @param extensionContexts Available context names
   * @param extensionFunctions Available functions (beyond the built-in ones)
   */
  constructor(tokens, extensionContexts, extensionFunctions) {
    this.tokens = tokens;
    this.offset = 0;
    this.depth = 0;
    this.extContexts = /* @__PURE__ */ new Map();
    this.extFuncs = /* @__PURE__ */ new Map();
    for (const contextName of extensionContexts) {
      this.extContexts.set(contextName.toLowerCase(), true);
    }
    for (const { name, func } of extensionFunctions.map((x) => ({
      name: x.name,
      func: x
    }))) {
      this.extFuncs.set(name.toLowerCase(), func);
    }
    this.context = {
      allowUnknownKeywords: false,
      extensionContexts: this.extContexts,
      extensionFunctions: this.extFuncs
    };
  }
  parse() {
    let result;
    if (this.atEnd()) {
      return result;
    }
    result = this.expression();
    if (!this.atEnd()) {
      throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
    }
    return result;
  }
  expression() {
    this.incrDepth();
    try {
      return this.logicalOr();
    } finally {
      this.decrDepth();
    }
  }
  logicalOr() {
    let expr = this.logicalAnd();
    if (this.check(TokenType.OR)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.OR)) {
          const right = this.logicalAnd();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  logicalAnd() {
    let expr = this.equality();
    if (this.check(TokenType.AND)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.AND)) {
          const right = this.equality();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  equality() {
    let expr = this.comparison();
    while (this.match(TokenType.BANG_EQUAL, TokenType.EQUAL_EQUAL)) {
      const operator = this.previous();
      const right = this.comparison();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  comparison() {
    let expr = this.unary();
    while (this.match(TokenType.GREATER, TokenType.GREATER_EQUAL, TokenType.LESS, TokenType.LESS_EQUAL)) {
      const operator = this.previous();
      const right = this.unary();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  unary() {
    if (this.match(TokenType.BANG)) {
      this.incrDepth();
      const operator = this.previous();
      const unary = this.unary();
      try {
        return new Unary(operator, unary);
      } finally {
        this.decrDepth();
      }
    }
    return this.index();
  }
  index() {
    let expr = this.call();
    let depthIncreased = 0;
    if (expr instanceof Grouping || expr instanceof FunctionCall || expr instanceof ContextAccess) {
      let cont = true;
      while (cont) {
        switch (true) {
          case this.match(TokenType.LEFT_BRACKET): {
            let indexExpr;
            if (this.match(TokenType.STAR)) {
              indexExpr = new Star();
            } else {
              indexExpr = this.expression();
            }
            this.consume(TokenType.RIGHT_BRACKET, ErrorType.ErrorUnexpectedSymbol);
            this.incrDepth();
            depthIncreased++;
            expr = new IndexAccess(expr, indexExpr);
            break;
          }
          case this.match(TokenType.DOT):
            this.incrDepth();
            depthIncreased++;
            if (this.match(TokenType.IDENTIFIER)) {
              const property = this.previous();
              expr = new IndexAccess(expr, new Literal(new StringData(property.lexeme), property));
            } else if (this.match(TokenType.STAR)) {
              expr = new IndexAccess(expr, new Star());
            } else {
              throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
            }
            break;
          default:
            cont = false;
        }
      }
    }
    for (let i = 0; i < depthIncreased; i++) {
      this.decrDepth();
    }
    return expr;
  }
  call() {
    if (!this.check(TokenType.IDENTIFIER)) {
      return this.primary();
    }
    const identifier = this.next();
    if (!this.match(TokenType.LEFT_PAREN)) {
      if (!this.extContexts.has(identifier.lexeme.toLowerCase())) {
        throw this.buildError(ErrorType.ErrorUnrecognizedContext, identifier);
      }
      return new ContextAccess(identifier);
    }
    const args = [];
    while (!this.match(TokenType.RIGHT_PAREN)) {
      const aexp = this.expression();
      args.push(aexp);
      if (!this.check(TokenType.RIGHT_PAREN)) {
        this.consume(TokenType.COMMA, ErrorType.ErrorUnexpectedSymbol);
      }
    }
    validateFunction(this.context, identifier, args.length);
    return new FunctionCall(identifier, args);
  }
  primary() {
    switch (true) {
      case this.match(TokenType.FALSE):
        return new Literal(new BooleanData(false), this.previous());
      case this.match(TokenType.TRUE):
        return new Literal(new BooleanData(true), this.previous());
      case this.match(TokenType.NULL):
        return new Literal(new Null(), this.previous());
      case this.match(TokenType.NUMBER):
        return new Literal(new NumberData(this.previous().value), this.previous());
      case this.match(TokenType.STRING):
        return new Literal(new StringData(this.previous().value), this.previous());
      case this.match(TokenType.LEFT_PAREN): {
        const expr = this.expression();
        if (this.atEnd()) {
          throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
        }
        this.consume(TokenType.RIGHT_PAREN, ErrorType.ErrorUnexpectedSymbol);
        return new Grouping(expr);
      }
      case this.atEnd():
        throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
    }
    throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
  }
  // match consumes the next token if it matches any of the given types
  match(...tokenTypes) {
    for (const tokenType of tokenTypes) {
      if (this.check(tokenType)) {
        this.next();
        return true;
      }
    }
    return false;
  }
  // check peeks whether the next token is of the given type
  check(tokenType) {
    if (this.atEnd()) {
      return false;
    }
    return this.peek().type == tokenType;
  }
  // atEnd peeks whether the next token is EOF
  atEnd() {
    return this.peek().type == TokenType.EOF;
  }
  next() {
    if (!this.atEnd()) {
      this.offset++;
    }
    return this.previous();
  }
  peek() {
    return this.tokens[this.offset];
  }
  // previous returns the previous token
  previous() {
    return this.tokens[this.offset - 1];
  }
  // consume attempts to consume the next token if it matches the given type. It returns an error of
  // the given ParseErrorKind otherwise.
  consume(tokenType, errorType) {
    if (this.check(tokenType)) {
      this.next();
      return;
    }
    throw this.buildError(errorType, this.peek());
  }
  incrDepth() {
    this.depth++;
    if (this.depth > MAX_PARSER_DEPTH) {
      throw this.buildError(ErrorType.ErrorExceededMaxDepth, this.peek());
    }
  }
  decrDepth() {
    this.depth--;
  }
  buildError(errType, token) {
    return new ExpressionError(errType, token);
  }
};

// src/checks/detect/workflows/expressions.ts
var secretValue = "\0secret\0";
var unknownValue = "\0unknown\0";
var pullRequestContexts = {
  github: {
    "*": unknownValue,
    event_name: "pull_request",
    actor: "aid",
    token: secretValue,
    ref: "refs/pull/1/merge",
    ref_name: "1/merge",
    ref_type: "branch",
    head_ref: "aid/change",
    base_ref: "$GITHUB_BASE_REF",
    sha: "HEAD",
    workspace: "$GITHUB_WORKSPACE",
    event: {
      action: "opened",
      number: unknownValue,
      repository: { "*": unknownValue, fork: false },
      pull_request: {
        "*": unknownValue,
        draft: false,
        merged: false,
        labels: [],
        user: { login: "aid" },
        base: { "*": unknownValue, sha: "$AID_BASE_SHA", ref: "$GITHUB_BASE_REF" },
        head: { sha: "HEAD", ref: "aid/change", repo: { "*": unknownValue, fork: false } }
      }
    }
  },
  runner: { "*": unknownValue, os: "Linux", arch: "X64", temp: "/tmp", debug: "" },
  secrets: { "*": secretValue },
  vars: { "*": unknownValue },
  needs: { "*": { result: "success", outputs: { "*": unknownValue } } },
  job: { "*": unknownValue, status: "success" },
  strategy: { "job-index": 0, "job-total": 1 },
  steps: {},
  matrix: {},
  inputs: {},
  env: {}
};
var functions = new Map(
  Object.entries({ success: true, always: true, failure: false, cancelled: false, hashfiles: unknownValue }).map(
    ([name, value]) => [name, { name, minArgs: 0, maxArgs: 255, call: () => dataOf(value) }]
  )
);
var template = /\$\{\{((?:'[^']*'|[^'}])*)\}\}/g;
function fillIn(text, contexts) {
  return text.replaceAll(template, (_, source) => {
    const value = evaluate(source, contexts, false);
    return typeof value === "string" ? value : value.coerceString();
  });
}
function fillInValue(value, contexts) {
  if (Array.isArray(value)) return value.map((item) => fillInValue(item, contexts));
  if (typeof value === "object" && value !== null)
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fillInValue(item, contexts)]));
  if (typeof value !== "string") return value;
  const source = soleExpression(value);
  if (source === void 0) return fillIn(value, contexts);
  const result = evaluate(source, contexts, false);
  return typeof result === "string" ? result : JSON.parse(JSON.stringify(result, data_exports.replacer));
}
function conditionHolds(condition, contexts) {
  const value = evaluate(soleExpression(condition) ?? condition, contexts, true);
  return typeof value === "string" ? void 0 : truthy(value);
}
function isFilledIn(text) {
  return !text.includes("\0");
}
function soleExpression(text) {
  const [first] = text.matchAll(template);
  return first?.[0] === text.trim() ? first[1] : void 0;
}
function evaluate(source, contexts, isCondition) {
  function valueOf(node) {
    if (node instanceof Grouping) return valueOf(node.group);
    if (node instanceof Unary) {
      const value = valueOf(node.expr);
      return typeof value === "string" ? unknownValue : new data_exports.BooleanData(!truthy(value));
    }
    if (!(node instanceof Logical)) return plainValueOf(node, contexts);
    const isOr = node.operator.lexeme === "||";
    const values = node.args.map(valueOf);
    const deciding = values.find((value) => typeof value !== "string" && truthy(value) === isOr);
    const missing = isOr && !isCondition ? void 0 : values.find((value) => typeof value === "string");
    return deciding ?? missing ?? values.at(-1) ?? unknownValue;
  }
  try {
    return valueOf(new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), [...functions.values()]).parse());
  } catch {
    return unknownValue;
  }
}
function plainValueOf(node, contexts) {
  const missing = [];
  try {
    const value = new Evaluator(node, new ContextTable(contexts, missing), functions).evaluate();
    return missing[0] ?? (isFilledIn(value.coerceString()) ? value : unknownValue);
  } catch {
    return missing[0] ?? unknownValue;
  }
}
var ContextTable = class extends data_exports.Dictionary {
  #fields;
  #missing;
  constructor(fields, missing) {
    super();
    this.#fields = Object.entries(fields);
    this.#missing = missing;
  }
  get(key) {
    const field = this.#fields.find(([name]) => name.toLowerCase() === key.toLowerCase()) ?? this.#fields.find(([name]) => name === "*");
    return dataOf(field?.[1], this.#missing);
  }
  values() {
    return this.pairs().map(({ value }) => value);
  }
  pairs() {
    return this.#fields.map(([key, value]) => ({ key, value: dataOf(value, this.#missing) }));
  }
};
function dataOf(value, missing = []) {
  if (Array.isArray(value)) return new data_exports.Array(...value.map((item) => dataOf(item, missing)));
  if (typeof value === "object" && value !== null) return new ContextTable(value, missing);
  if (typeof value === "string" && !isFilledIn(value))
    missing.push(value.includes(secretValue) ? secretValue : unknownValue);
  return data_exports.reviver("", value ?? null);
}

// src/checks/detect/workflows/follow-commands.ts
import { posix } from "node:path";
var launcher = new RegExp(
  `^(?:${[
    String.raw`\w+=\S*|if|then|else|do|!|\{|env|exec|time|nice|command(?! -v)|cross-env|corepack(?= (?:npm|pnpm|yarn))`,
    String.raw`timeout \S+|xvfb-run(?: -\S+)*`,
    String.raw`(?:npx|pnpx|bunx|uvx|(?:npm|pnpm|yarn|bundle) (?:exec|dlx)|(?:uv|uv tool|poetry|pdm|pipenv|pipx) run)` + String.raw`(?: (?:--(?:with|from|python|group|only-group|extra|package|project|directory)|-p) [^-\s]\S*| -\S+)*`,
    String.raw`(?:python[\d.]*|coverage run)(?: -[WX] \w\S*| -\S+)*? -\w*m`,
    String.raw`(?:ba|z)?sh(?: -\w+)*`
  ].join("|")}) `
);
function withoutLaunchers(words) {
  let line = words.join(" ").slice(0, 2e3);
  for (let before = ""; line !== before; ) {
    before = line;
    line = line.replace(/^(?:\S*(?:\/bin|\/\.bin)\/|\$\{\w+\}(?=\w))/, "").replace(launcher, "");
  }
  return line.replace(/^(?:\.\/)?(mvn|gradle)w\b/, "$1").replace(/^(cargo) \+\S+/, "$1");
}
function commandsBehind(words, start, project) {
  const lines = [];
  const texts = /* @__PURE__ */ new Set();
  function visit(text, from, depth) {
    if (depth > deepestCall || texts.has(text)) return;
    texts.add(text);
    for (const { words: inner, folder } of commandsWithFolders(text, from)) {
      const line = withoutLaunchers(inner);
      if (depth > 0) lines.push(line);
      const [program = "", ...rest] = line.split(" ");
      const scripts = /^(?:i|install|ci|add)$/.test(rest[0] ?? "") ? [] : packageScriptsRun(inner, folder, project);
      for (const script of scripts) visit(script.text, script.folder, depth + 1);
      if (program === "make") visit(recipesOf(rest, folder, project), folder, depth + 1);
      const isScript = /[./]/.test(program) && shellScript.test(posix.basename(program));
      if (isScript) visit(project.read(folderAfter(folder, program)), folder, depth + 1);
    }
  }
  visit(words.join(" "), start, 0);
  return { lines, text: [...texts].join("\n") };
}
function recipesOf(args, folder, project) {
  const text = makefiles.map((name) => project.read(`${folder}/${name}`)).find(Boolean) ?? "";
  const rules = [...text.replaceAll(/\r|\\\r?\n/g, "").matchAll(/^(\w[^:=\n]*):(?!=)(.*)((?:\n\t.*)*)/gm)].map(
    ([, targets = "", needs = "", recipe = ""]) => ({ targets: targets.split(/\s+/), needs, recipe })
  );
  const named = args.filter((word, index) => /^\w[^=]*$/.test(word) && !/^-[Cfj]$/.test(args[index - 1] ?? ""));
  const wanted = new Set(named.length > 0 ? named : rules[0]?.targets);
  const recipes = [];
  for (const target of wanted) {
    for (const { needs, recipe } of rules.filter(({ targets }) => targets.includes(target))) {
      for (const next of needs.split("#")[0]?.match(/\S+/g) ?? []) wanted.add(next);
      recipes.push(recipe.replaceAll(/\$[({]([A-Z]+)[)}]/g, (_, name) => name.toLowerCase()));
    }
  }
  return recipes.join("\n");
}

// src/checks/detect/workflows/command-roles.ts
var roles = [
  /** It deploys, publishes, pushes or uploads. */
  "publish",
  "docker",
  /** Its result changes from run to run, as a fuzzer's or an audit's does. */
  "unstable",
  "test",
  /** A linter, a type check or any other gate that leaves nothing for later steps. */
  "lint",
  /** It needs root. */
  "system",
  "install",
  /** It rewrites files, which matters only to a later comparison. */
  "fix",
  /** A gate whose output later steps may need. */
  "build",
  "unknown",
  /** It judges what the step before it left, as a coverage limit or `git diff --exit-code` does. */
  "compare",
  /** No gate, but later steps may need it. */
  "prepare",
  "noise"
];
function anyOf(...patterns) {
  return new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})(?=[ @]|$)`);
}
var rolesByProgram = [
  [
    "lint",
    anyOf(/(?:npm|pnpm|cargo|poetry|uv|deno|jsr) publish .*--dry-run/, /goreleaser check|cargo fuzz (?:check|build)/)
  ],
  [
    "noise",
    anyOf(
      /\S+ (?:--version|-V|version|--help)$|(?:node|npm|pnpm|yarn|bun|ruby) -v$|java -version|rustc -[vV]+/,
      /echo|printf|ls|cat|pwd|which|whoami|date|env$|printenv|uname|nproc|df|du|free|tree|head|tail|wc|true|:|command -v/,
      /(?:sudo (?:-\S+ )*)?apt(?:-get)? (?:-\S+ )*(?:update|clean)|sudo (?:rm|swapoff)/,
      /go env|(?:npm|pnpm|yarn) (?:ls|list|why|cache|store|config get|(?:config )?set loglevel)|(?:uv )?pip3? (?:list|freeze|show|cache)/,
      /git (?:config|fetch|log|show|branch|remote|rev-parse)|uv (?:cache|python|tree)|cargo (?:tree|clean)|rustup/,
      /codecov|coveralls|goveralls|codeclimate-test-reporter|coverage (?:xml|html|lcov|json)|(?:nyc|c8) report|go tool cover|lcov|genhtml/,
      // The toolchain is the job's to install, before aid's step.
      /corepack|nvm|poetry (?:config|env|self)|(?:npm|pnpm) (?:i|install|add) (?:-\S+ )+(?:corepack|npm|pnpm|yarn|bun)(?:@\S+)?(?: -\S+)*$/,
      /pipx install (?:poetry|uv)(?:==\S+)?$|pip3? install (?:-\S+ )*pip$/,
      /aid (?:verify|checks|run|doctor)/
    )
  ],
  [
    "publish",
    anyOf(
      /(?:npm|pnpm|yarn|bun|lerna|changeset|cargo|poetry|uv|flit|hatch|pdm|jsr|deno|vsce|ovsx|pkg-pr-new)(?: \S+)*? (?:un)?publish/,
      /git(?: -\S+(?: [^-\s]\S*)?)* push|(?:docker|podman|helm|gem|nuget|buf)(?: \S+)*? (?:--)?(?:push|login)|twine upload/,
      /semantic-release|release-it|goreleaser|gh-pages|mkdocs gh-deploy|mike|chromatic|surge|vercel|netlify|now/,
      /gh|aws|gcloud|gsutil|az|kubectl|flyctl|fly|heroku|ssh|scp|sftp|rsync .*\w:\S*|ansible-playbook|sentry-cli|sonar-scanner/,
      /(?:wrangler|firebase|serverless|sls|cdk|sam|sst|terraform|tofu|pulumi|helm)(?: \S+)*? (?:deploy|publish|upload|apply|destroy|up|upgrade|install|hosting:\S+)/,
      /(?:mvn|gradle)(?: \S+)*? (?:\S*:)?(?:deploy|release:\w+|publish(?!\w*Local)\w*|upload\w*|sonar\w*|jib)/,
      /(?:curl|wget) (?:\S+ )*?(?:-X ?(?:POST|PUT|PATCH|DELETE)|--request|-[dFT]|--data\S*|--form|--json|--upload-file|--post-\S+)(?!.*(?:localhost|127\.0\.0\.1))/
    )
  ],
  ["docker", anyOf(/(?:sudo )?(?:docker|docker-compose|podman|kind|minikube)|cross (?:build|test|check)/)],
  ["system", anyOf(/sudo|apt|apt-get|apk|dnf|yum|snap|brew|choco|playwright install-deps/)],
  [
    "unstable",
    anyOf(
      /(?:npm|pnpm|yarn(?: npm)?|bun|cargo) (?:audit|outdated)|pip-audit|safety|govulncheck|osv-scanner|snyk|trivy/,
      /cargo (?:fuzz run|bench(?!.*--no-run)|codspeed)|go test .*-fuzz\S*|vitest bench|pytest .*--codspeed/
    )
  ],
  [
    "install",
    anyOf(
      /(?:npm|pnpm|yarn|bun)(?: (?:--prefix|--cwd|--dir|-C|--filter) [^-\s]\S*| -\S+)* (?:ci|clean-install|i|install|add)/,
      /yarn(?: --(?!cwd)\S+)*$|(?:uv )?pip3? (?:-\S+ )*(?:install|sync)|venv|virtualenv|uv (?:sync|venv|tool install)/,
      /(?:poetry|pdm|pipenv|pipx|bundle|composer) (?:install|sync)|go (?:mod download|get)|go install (?:-\S+ )*\w+\.\S+/,
      /cargo (?:fetch|b?install(?!.*--path))|(?:(?:pnpm|yarn) )?(?:playwright|cypress|puppeteer browsers) install/,
      /mvn .*dependency:(?:go-offline|resolve)|git submodule/
    )
  ],
  [
    "build",
    anyOf(/mvn .*-D(?:skipTests|maven\.test\.skip)(?:=true)?|gradle .*-x test|cargo test .*--no-run|tox .*--notest/)
  ],
  [
    "test",
    anyOf(
      /(?:(?:pnpm|yarn)(?: run)? )?(?:jest|vitest|mocha|ava|tap|tape|uvu|borp|jasmine|karma|playwright test|cypress run)/,
      /(?:node|tsx)(?: \S+)*? --test|(?:bun|deno|hatch|dotnet|swift|mix) test|pytest|py\.test|unittest|nose2|coverage run/,
      /(?:go|richgo) test|gotestsum|cargo (?:hack )?(?:test|nextest|llvm-cov|tarpaulin|miri test)|ctest|rspec|phpunit/,
      /mvn(?: \S+)*? (?:test|verify|package|install)|gradle(?: \S+)*? (?:\S*:)?(?:\w*[tT]est|check|build)/,
      /tox(?!.* -[efm])|nox(?!.* -[se])|tox .*-e ?(?:py|pypy)[\d.]*(?:[-,]\S*)?/
    )
  ],
  [
    "fix",
    anyOf(
      /(?!.*--(?:check|exit-non-zero|diff)).* --(?:fix|write)|go(?:fmt|imports) .*-w|go (?:fmt|mod tidy(?!.*-diff))/,
      /(?:cargo fmt|ruff format|black|isort|deno fmt)(?!.*(?:--check|--diff| -c))/
    )
  ],
  [
    "compare",
    anyOf(
      /git (?:diff\S*|status|update-index|ls-files)|coverage (?:report|combine)|(?:nyc|c8) check-coverage|diff-cover/
    )
  ],
  [
    "lint",
    anyOf(
      /(?:(?:pnpm|yarn)(?: run)? )?(?:eslint|oxlint|prettier|biome|xo|standard|stylelint|knip|publint|attw|tsd|tstyche|(?:vue-)?tsc .*--noEmit)/,
      /ruff|flake8|pylint|mypy|pyright|ty|black|isort|bandit|codespell|typos|zizmor|pre-commit|prek|twine check|shellcheck/,
      /go (?:vet|mod (?:verify|tidy))|gofmt|goimports|gofumpt|staticcheck|revive|cargo (?:fmt|clippy|check|doc|deny|hack)|rustfmt/
    )
  ],
  ["build", anyOf(/(?:cargo|go|uv|poetry) (?:build|generate|install)|tsc|build|cmake|mvn|gradle/)],
  [
    "prepare",
    anyOf(
      /cd|pushd|popd|export|unset|set|shopt|source|\.|eval|trap|ulimit|umask|declare|readonly|sleep|wait|wait-on/,
      /cp|mv|rm|ln|mkdir|touch|chmod|tar|unzip|sed|perl -i\S*|awk|jq|tr|cut|sort|tee|find|xargs|curl|wget|git|(?:npm|pnpm|yarn) (?:config|link|pkg|json)/,
      /cargo (?:update|generate-lockfile)/
    )
  ],
  ["compare", anyOf(/exit|false|test|\[|grep|diff|cmp/)]
];
var rolesByWord = [
  [
    "publish",
    /(?<!\b(?:test|check|lint|verify|validate)[-:])\b(?:deploy|publish|upload|and[- ]push)\b(?!.*\bdry\b)|^(?!.*\b(?:tests?|check|lint|verify|validate|clippy|build|dry)\b).*\b(?:deployment|release|push|notify|ship)\b/
  ],
  ["unstable", /\b(?:fuzz(?:ing)?|bench(?:marks?)?|performance)\b/],
  ["fix", /\b(?:auto)?fix\b/],
  ["lint", /lint|\b(?:types?|typing|typecheck|typescript|mypy|fmt|format\w*|style|spell\w*|vet|clippy)\b/],
  ["test", /tests?\b|\b(?:specs?|e2e|unit|integration)\b/],
  ["lint", /\b(?:check\w*|verify|validate|docs?|size)\b/],
  ["install", /\b(?:install|bootstrap|deps|dependencies|requirements)\b/],
  ["build", /\b(?:build|compile|bundle|dist|pack(?:age)?|gen(?:erate)?|codegen)\b/],
  ["compare", /\bcoverage\b/],
  ["prepare", /\b(?:setup|set up|prepare|prestart|migrate|seed|start|serve|patch)\b/]
];
function classifyCommand(words, folder, title, project) {
  const line = withoutLaunchers(words);
  const passedOn = commandPassedOn(words);
  const wrapped = passedOn.length > 0 ? classifyCommand(passedOn, folder, "", project) : void 0;
  if (wrapped && /^(?:test|lint|publish)$/.test(wrapped.role)) return wrapped;
  const own = roleIn(rolesByProgram, line);
  if (own) return { role: own, isGuess: false, lines: [line], text: "" };
  const { lines, text } = commandsBehind(words, folder, project);
  const inner = new Set(lines.map((each) => roleIn(rolesByProgram, each)));
  const titled = roleIn(rolesByWord, wordsOf(title));
  const role = roleOfScript(roleByName(line), inner, titled);
  const callsDeployment = lines.some((each) => !roleIn(rolesByProgram, each) && namesDeployment(each));
  const final = callsDeployment || titled === "publish" && !inner.has(role) ? "publish" : role;
  return { role: final, isGuess: !inner.has(final), lines: [line, ...lines], text };
}
function commandPassedOn([program, ...rest]) {
  if (program === "sudo") return rest;
  if (program === "xargs") return rest.slice(rest.findIndex((word) => /^[a-z./]/i.test(word)));
  const exec = program === "find" ? rest.findIndex((word) => word.startsWith("-exec")) : -1;
  return exec < 0 ? [] : rest.slice(exec + 1);
}
function roleOfScript(named, inner, titled) {
  if (inner.has("publish") || named === "publish") return "publish";
  if (named === "unstable") return named;
  if (inner.has("test")) return named === "lint" || named === void 0 || named === "compare" ? "test" : named;
  if (inner.has("docker")) return "docker";
  if (inner.has("system") && !inner.has("install") && named !== "test" && named !== "lint") return "system";
  if (inner.has("fix") && !inner.has("compare") && !inner.has("lint") && named !== "build") return "fix";
  if (titled === "unstable" && named !== "test" && named !== "install") return titled;
  if (named) return named;
  if (inner.has("lint") && !inner.has("build")) return "lint";
  return titled && titled !== "fix" ? titled : "unknown";
}
function roleByName(line) {
  return roleIn(rolesByWord, wordsOf(line.replaceAll(/ --?\w\S*/g, "")));
}
function namesDeployment(text) {
  return /(?<!\b(?:tests?|check|lint|verify|validate)[-:/])\b(?:deploy|publish)\b(?!.*\bdry\b)/.test(wordsOf(text));
}
function strongestRole(found) {
  return roles.find((role) => found.includes(role)) ?? "noise";
}
function namesPublishing(title) {
  return roleIn(rolesByWord, wordsOf(title)) === "publish";
}
function roleIn(table, text) {
  return table.find(([, pattern]) => pattern.test(text))?.[0];
}
function wordsOf(text) {
  return text.replaceAll(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase();
}

// src/checks/detect/workflows/adapt-commands.ts
var toolsFolder = ".aid-tools";
var pythonVersion = String.raw`(?:py)?3\.?\d+`;
var rewrites = [
  // The job before aid chooses the interpreter, as it chooses every toolchain.
  [new RegExp(String.raw`(?<=\buvx?\b.{0,80}) (?:--python[ =]|-p )["']?${pythonVersion}["']?(?= |$)`, "g"), ""],
  [new RegExp(String.raw`(?<=\btox\b.{0,80} -e ?)["']?${pythonVersion}["']?(?= |$)`, "g"), "py"],
  // One run takes the place of all the shards.
  [/ --shard[= ]["']?\d+\/\d+["']?/g, ""],
  [/(?:origin\/)?\$(?:GITHUB_BASE_REF\b|\{GITHUB_BASE_REF\})/g, "$$AID_BASE_SHA"],
  [/\$(?:GITHUB_SHA\b|\{GITHUB_SHA\})/g, "HEAD"],
  [/\$(?:RUNNER_TEMP\b|\{RUNNER_TEMP\})/g, "/tmp"],
  [/\$(?:RUNNER_OS\b|\{RUNNER_OS\})/g, "Linux"],
  [/(?<=\bplaywright install\b.{0,80}) --with-deps\b/g, ""],
  [/(?<=\bpip3? (?:install|sync)\b.{0,200}) --(?:user|system|break-system-packages)(?= |$)/g, ""],
  [/^(?:pipx|uv tool) install\b/g, "pip install"]
];
function adaptScript(script) {
  const lines = script.split("\n");
  return lines.map((line) => rewrites.reduce((text, [from, to]) => text.replaceAll(from, to), line)).join("\n");
}
var needlessVariable = /COLOR|^(?:CI|TERM|RUST_BACKTRACE|CARGO_INCREMENTAL|CARGO_TERM_\w+|RUSTC_WRAPPER|SCCACHE_\w+|PIP_\w*VERSION_(?:CHECK|WARNING)|PYTHONUNBUFFERED|RUFF_OUTPUT_FORMAT|UV_(?:SYSTEM_)?PYTHON|TURBO_TEAM|GO111MODULE)$/;
function adaptVariable(name, value) {
  if (needlessVariable.test(name) || !/^[A-Za-z_]\w*$/.test(name)) return void 0;
  return /^TOX_?ENV$/.test(name) && new RegExp(`^${pythonVersion}$`).test(value) ? "py" : value;
}
var readers = [
  [/^CIBW_/, /cibuildwheel/],
  [/^RUSTDOCFLAGS$/, /^(?!cargo (?:build|check|clippy|fmt)\b)/],
  [/^RUSTFLAGS$/, /^(?!cargo fmt\b|npm )/],
  [/^(?:PUPPETEER_SKIP|PLAYWRIGHT_SKIP|CYPRESS_INSTALL|HUSKY)/, /\b(?:install|i|ci)\b|^yarn$/]
];
function mayReadVariable(name, lines) {
  const reader = readers.find(([names]) => names.test(name))?.[1];
  return !reader || lines.some((line) => reader.test(line));
}
var installsProject = [
  ["javascript", /^(?:npm|pnpm|yarn|bun)\b(?!.* (?:-\w*g|--global|playwright|cypress)\b)/],
  ["python", /^(?:uv sync|poetry|pdm|pipenv)\b|^(?:uv )?pip3? .* (?:-[er]|--(?:editable|requirement|group)\b|\.)/],
  ["go", /^go (?:mod|get)\b/],
  ["cargo", /^cargo fetch\b/],
  ["maven", /^mvn\b/]
];
function toolchainInstalledBy(line) {
  return installsProject.find(([, pattern]) => pattern.test(line))?.[0];
}
function isJobsOwnInstall(line, folder, isAfterBuild) {
  const bare = line.replaceAll(
    / (?:--(?:prefix|cwd|dir|filter|omit|include|loglevel|network-timeout)|-[Cw]) \S+| -\S+/g,
    ""
  );
  const addsPackages = toolchainInstalledBy(line) === "javascript" && bare.split(" ").length > 2;
  return addsPackages || /\.(?:whl|tgz|tar\.gz)\b|\bdist\//.test(line) || isAfterBuild && notOurPackages.test(folder);
}
function intoToolsFolder(text, line) {
  if (/^go install .*@/.test(line)) return `GOBIN="$PWD/${toolsFolder}/bin" ${text}`;
  if (line.startsWith("cargo install ")) return `${text} --root ${toolsFolder}`;
  return /^npm .*(?<= )(?:-\w*g|--global)\b/.test(line) ? `${text} --prefix ${toolsFolder}` : void 0;
}

// src/checks/detect/workflows/join-statements.ts
var workspaceVariable = 'export GITHUB_WORKSPACE="$PWD"';
function joinSteps(steps) {
  const shared = steps.length > 1 ? sharedVariables(steps) : {};
  const parts = [];
  let folder = ".";
  for (const [index, step] of steps.entries()) {
    if (step.folder !== folder) parts.push({ text: changeFolder(folder, step.folder), canChain: true });
    folder = step.folder;
    if (index === 0 && Object.keys(shared).length > 0) parts.push(exportOf(shared));
    const own = Object.fromEntries(Object.entries(step.variables).filter(([name]) => !(name in shared)));
    const statements = withVariables(step.statements, own);
    const leaks = index < steps.length - 1 && statements.some(({ setsState }) => setsState);
    const canChain = statements.every((statement) => statement.canChain);
    const text = joined(statements);
    parts.push(...leaks ? [{ text: canChain ? `(${text})` : `(
${text}
)`, canChain }] : statements);
  }
  const needsWorkspace = parts.some(({ text }) => text.includes("GITHUB_WORKSPACE"));
  return joined(needsWorkspace ? [{ text: workspaceVariable, canChain: true }, ...parts] : parts);
}
function joined(parts) {
  return parts.map(({ text }) => text).join(parts.every(({ canChain }) => canChain) ? " && " : "\n");
}
function sharedVariables([first, ...rest]) {
  const entries = Object.entries(first?.variables ?? {});
  return Object.fromEntries(entries.filter(([name, word]) => rest.every(({ variables }) => variables[name] === word)));
}
function withVariables(statements, variables) {
  const names = Object.keys(variables);
  const [only] = statements;
  if (names.length === 0) return statements;
  const canPrefix = statements.length === 1 && only?.isPlain && !names.some((name) => only.text.includes(name));
  return canPrefix ? [{ ...only, text: `${assignments(variables)} ${only.text}` }] : [exportOf(variables), ...statements];
}
function exportOf(variables) {
  return { text: `export ${assignments(variables)}`, isPlain: false, canChain: true, setsState: true };
}
function assignments(variables) {
  return Object.entries(variables).map(([name, word]) => `${name}=${word}`).join(" ");
}

// src/checks/detect/workflows/place-statements.ts
var needsSecret = "it needs a secret";
var optionalSecret = /CODECOV|COVERALLS|TURBO_|NX_CLOUD|DEVELOCITY|GRADLE_(?:ENTERPRISE|ENCRYPTION|CACHE)|SCCACHE/;
var runnerFiles = /\bGITHUB_(?:ENV|PATH|OUTPUT|STEP_SUMMARY)\b/g;
var longestName = 60;
function placeStatements(step, project) {
  let { folder } = step;
  let isFolderKnown = true;
  return step.statements.flatMap((statement) => {
    const [program, path = "$"] = statement.commands[0] ?? [];
    if (isFolderKnown && statement.isPlain && program === "cd" && !/^[~-]|[$*]/.test(path)) {
      folder = folderAfter(folder, path);
      return [];
    }
    if (statement.commands.some(([name]) => name === "cd" || name === "pushd")) isFolderKnown = false;
    const found = statement.commands.map((words) => classifyCommand(words, folder, step.title, project));
    return {
      ...statement,
      role: roleOfStatement(statement, strongestRole(found.map(({ role }) => role))),
      isGuess: found.some(({ isGuess }) => isGuess),
      folder,
      lines: found.flatMap(({ lines }) => lines),
      wholeText: [statement.text, ...found.map(({ text }) => text)].join("\n")
    };
  });
}
function roleOfStatement({ text, setsState }, role) {
  if (role === "test" || role === "lint" || role === "build") return role;
  if (/\b(?:codecov|coveralls)\b/.test(text)) return "noise";
  if (role === "publish") return role;
  if (/>> *"?\$\{?GITHUB_/.test(text)) return "noise";
  if (role !== "system" && /^(?:curl|wget) .*\| *(?:(?:ba)?sh|python3?)\b/.test(text)) return "install";
  if (role === "unknown" && text.endsWith("&")) return "prepare";
  const writesFile = /(?<![\d&>])>>? *(?!\/dev\/|[&> ])/.test(text.replaceAll(/"[^"]*"|'[^']*'/g, "x"));
  return role === "noise" && (writesFile || setsState) ? "prepare" : role;
}
function isNeedless({ role, text }) {
  return role === "noise" || /^set [-+][euxo]+(?: pipefail)?$|^(?:source|\.) "?\$VENV"?$|^git (?:status|diff)(?: --stat)?$/.test(text);
}
function isOnlyState(statement) {
  return statement.isSetting && statement.role === "prepare" && !isNeedless(statement);
}
function stepCommandsOf(statements, step) {
  const folder = statements[0]?.folder ?? step.folder;
  const wholeText = statements.map((statement) => statement.wholeText).join("\n");
  const lines = statements.flatMap((statement) => statement.lines);
  const variables = Object.entries(step.variables).filter(
    ([name, word]) => wholeText.includes(name) || word !== "''" && mayReadVariable(name, lines)
  );
  const files = (wholeText.match(runnerFiles) ?? []).map((name) => [name, "/dev/null"]);
  return {
    folder,
    variables: Object.fromEntries([...variables, ...files]),
    statements: statements.flatMap((statement, index) => {
      const from = statements[index - 1]?.folder ?? folder;
      if (from === statement.folder) return statement;
      return [
        { text: changeFolder(from, statement.folder), isPlain: true, canChain: true, setsState: true },
        statement
      ];
    })
  };
}
function lackedValue(statements, step, given) {
  const text = statements.map((statement) => `${statement.folder} ${statement.text}`).join("\n");
  const named = Object.entries(step.missing).filter(
    ([name, value]) => value.includes(secretValue) && given.includes(name) && !optionalSecret.test(name) ? true : new RegExp(`\\$\\{?${name}\\b`).test(text)
  );
  const all = [text, ...named.map(([, value]) => value)].join("\n");
  if (all.includes(secretValue)) return needsSecret;
  return isFilledIn(all) ? void 0 : "it needs a value that only the workflow's run has";
}
function gateNameOf(statements, title, job) {
  const main = statements.filter((statement) => !isOnlyState(statement));
  const text = withoutStandIns(main.map((statement) => statement.text).join(" && "));
  const folder = withoutStandIns(main.at(-1)?.folder ?? ".");
  const isShort = text.length <= longestName && !text.includes("\n");
  const role = strongestRole(main.map((statement) => statement.role));
  const first = withoutStandIns(main.find((statement) => statement.role === role)?.lines[0] ?? job);
  const name = isShort ? text : withoutStandIns(title) || (first.length > longestName ? first.replace(/ -.*/, "") : first);
  return oneLine(name, longestName) + (folder === "." ? "" : ` (${folder})`);
}
function withoutStandIns(text) {
  return text.replaceAll(secretValue, "\u2026").replaceAll(unknownValue, "\u2026").replaceAll("\0", "");
}

export {
  secretValue,
  unknownValue,
  pullRequestContexts,
  fillIn,
  fillInValue,
  conditionHolds,
  isFilledIn,
  classifyCommand,
  namesDeployment,
  strongestRole,
  namesPublishing,
  toolsFolder,
  adaptScript,
  adaptVariable,
  toolchainInstalledBy,
  isJobsOwnInstall,
  intoToolsFolder,
  joinSteps,
  needsSecret,
  longestName,
  placeStatements,
  isNeedless,
  isOnlyState,
  stepCommandsOf,
  lackedValue,
  gateNameOf,
  withoutStandIns
};
