import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  DomHandler,
  Parser,
  QuoteType,
  Tokenizer,
  createDocumentStream,
  createDomStream,
  esm_exports,
  esm_exports2,
  getFeed,
  parseDOM,
  parseDocument,
  parseFeed
} from "./chunk-3DR5QWQV.js";
import "./chunk-WSBANQQ7.js";
export {
  DomHandler as DefaultHandler,
  DomHandler,
  esm_exports2 as DomUtils,
  esm_exports as ElementType,
  Parser,
  QuoteType,
  Tokenizer,
  createDocumentStream,
  createDomStream,
  getFeed,
  parseDOM,
  parseDocument,
  parseFeed
};
