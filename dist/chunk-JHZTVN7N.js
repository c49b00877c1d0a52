import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  config
} from "./chunk-5CPPGAXC.js";

// src/hosts/configure-zod.ts
config({ jitless: true });
