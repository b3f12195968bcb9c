// ESLint, as .ci/run installs it: alone, so the rules and the browser's names are listed here.
const OLDER_THAN_THIS_CHECK = "awake blocks buttons countdown dom form keyboard last link main memory pad slip status";
// These must run in an old TV's Chromium 53 and in Safari 12: no modules, ES2015, and only the names that both have.
const FOR_OLD_BROWSERS = ["resources/phone/wire.js", "resources/screen/*.js"];

const IN_OLD_BROWSERS = `
  window document location navigator performance console localStorage sessionStorage getComputedStyle devicePixelRatio
  innerWidth innerHeight addEventListener matchMedia setTimeout clearTimeout setInterval clearInterval
  requestAnimationFrame cancelAnimationFrame WebSocket XMLHttpRequest TextDecoder TextEncoder URL Blob Image Audio
  Event CustomEvent MutationObserver CSS crypto`;
const IN_PHONES = "ResizeObserver IntersectionObserver EventTarget queueMicrotask structuredClone visualViewport";

const MISTAKES = `
  no-undef no-unused-vars no-redeclare no-shadow no-const-assign no-import-assign no-global-assign no-func-assign
  no-dupe-keys no-dupe-args no-dupe-else-if no-duplicate-case no-fallthrough no-unreachable no-self-assign
  no-self-compare no-cond-assign no-constant-condition no-constant-binary-expression no-unsafe-negation
  no-unsafe-optional-chaining no-unsafe-finally no-unused-expressions no-sparse-arrays no-invalid-regexp no-empty
  no-eval no-implied-eval no-debugger no-var prefer-const eqeqeq use-isnan valid-typeof array-callback-return`;

const words = (text) => text.trim().split(/\s+/);
const each = (text, value) => Object.fromEntries(words(text).map((word) => [word, value]));

export default [
  { ignores: words(OLDER_THAN_THIS_CHECK).map((name) => `resources/phone/${name}.js`) },
  { languageOptions: { globals: each(IN_OLD_BROWSERS, "readonly") }, rules: each(MISTAKES, "error") },
  { ignores: FOR_OLD_BROWSERS, languageOptions: { ecmaVersion: 2022, globals: each(IN_PHONES, "readonly") } },
  { files: FOR_OLD_BROWSERS, languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
];
