/** A module, an export or a program that a test needs is not there. */
export const missingImport =
  /\b(?:ImportError|ModuleNotFoundError|LoadError)\b|Cannot find (?:module|package)|: not found$|command not found|SyntaxError: .*\b[eE]xport\b/m;

/** Source that does not parse. `JSON.parse` throws the same error, from code that has loaded well. */
export const syntaxError = /\bSyntaxError\b(?!.*\bJSON\b)|[sS]yntax error/;
