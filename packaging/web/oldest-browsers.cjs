// Checks the page's scripts and style against MDN's tables, and fails on whatever the oldest browsers lack.
// The usual plugins for ESLint and Stylelint pass over inherited members, such as `checkVisibility`.
// Usage: node oldest-browsers.cjs FILE...

const fs = require("node:fs");
const process = require("node:process");
const tables = require("@mdn/browser-compat-data");
const css = require("css-tree");
const ts = require("typescript");

/** docs/web.md states these. WebAssembly's vectors set Safari's, `color-mix` Chrome's, and `:has` Firefox's. */
const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 111, chrome_android: 111, firefox: 121, firefox_android: 121 };

/** What the page does without, where a browser lacks it. Each is looked for before its use, or is only a refinement. */
const OPTIONAL = new Set(`
  api.Navigator.canShare api.Navigator.share api.Navigator.wakeLock api.WakeLock.request api.WakeLockSentinel.release
  api.ResizeObserverEntry.devicePixelContentBoxSize api.CanvasRenderingContext2D.imageSmoothingQuality
  css.properties.-webkit-tap-highlight-color css.properties.cursor.none css.properties.cursor.pointer
  css.properties.scrollbar-width css.properties.scrollbar-width.thin css.properties.scrollbar-color
`.trim().split(/\s+/));

/** @type {(place: string, ...paths: string[]) => void} Checks the first of these features that the tables know. */
function check(place, ...paths) {
  const entryOf = (path) => path.split(".").reduce((table, key) => table?.[key], tables)?.__compat;
  const path = paths.find(entryOf);
  if (!path || OPTIONAL.has(path)) return;
  const lacking = Object.entries(OLDEST).filter(([browser, oldest]) => {
    const version = (text) => parseFloat(String(text).replace("≤", ""));
    const serves = ({ version_added, version_removed, prefix, alternative_name, flags }) =>
      !(prefix || alternative_name || flags) && version(version_added) <= oldest && !(version(version_removed) <= oldest);
    return ![entryOf(path).support[browser]].flat().some(serves);
  });
  if (!lacking.length) return;
  console.error(`${place}: ${path} is not in ${lacking.map((pair) => pair.join(" ")).join(", ")}`);
  process.exitCode = 1;
}

/** @param {string[]} files */
function checkScripts(files) {
  const program = ts.createProgram(files, { allowJs: true, target: ts.ScriptTarget.ESNext });
  const checker = program.getTypeChecker();
  /** @type {(type: ts.Type) => string[]} The tables list a member under whichever ancestor brings it. */
  const namesOf = (type) => {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const declared = checker.getApparentType(type).symbol;
    if (!declared) return [];
    return [declared.name, ...(checker.getDeclaredTypeOfSymbol(declared).getBaseTypes() ?? []).flatMap(namesOf)];
  };
  for (const source of files.map((file) => program.getSourceFile(file))) {
    const visit = (node) => {
      const place = `${source.fileName}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      const checkMember = (owner, name) => {
        const pathsIn = (type) => [`api.${type}.${name}`, `api.${type}.${name}_static`, `javascript.builtins.${type}.${name}`];
        // A static member belongs to the name before its dot.
        check(place, ...[...namesOf(checker.getTypeAtLocation(owner)), owner.getText()].flatMap(pathsIn));
      };
      if (ts.isPropertyAccessExpression(node)) checkMember(node.expression, node.name.text);
      if (ts.isBindingElement(node)) checkMember(node.parent, (node.propertyName ?? node.name).getText());
      if (ts.isCallExpression(node) && node.expression.getText() === "Object.assign") {
        const [owner, members] = node.arguments;
        members.properties?.forEach(({ name }) => name && checkMember(owner, name.getText()));
      }
      const isGlobal = (symbol) => symbol?.declarations?.some((declared) => ts.isVariableDeclaration(declared) || ts.isFunctionDeclaration(declared))
        && program.isSourceFileDefaultLibrary(symbol.declarations[0].getSourceFile());
      if (ts.isIdentifier(node) && isGlobal(checker.getSymbolAtLocation(node))) {
        check(place, `api.${node.text}`, `api.Window.${node.text}`, `javascript.builtins.${node.text}`);
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
}

/** @param {string} file */
function checkStyle(file) {
  const sheet = css.parse(fs.readFileSync(file, "utf8"), { positions: true, onParseError: (error) => { throw error; } });
  css.walk(sheet, function (node) {
    const { type, name, unit, value } = node;
    const place = `${file}:${node.loc?.start.line}`;
    const property = `css.properties.${this.declaration?.property}`;
    const hasPrefixedTwin = () => this.block?.children.some((other) => other.property === `-webkit-${node.property}`);
    if (type === "Declaration" && !hasPrefixedTwin()) check(place, `css.properties.${node.property}`);
    if (type === "Identifier") check(place, `${property}.${name}`);
    if (type === "Function") check(place, ...["", "color.", "gradient.", "image."].map((group) => `css.types.${group}${name}`));
    if (type === "Dimension") check(place, `css.types.length.${unit}`);
    if (type === "Operator" && value === "/" && property.endsWith(".content")) check(place, `${property}.alt_text`);
    if (type.startsWith("Pseudo")) check(place, `css.selectors.${name}`);
    if (type === "NestingSelector") check(place, "css.selectors.nesting");
    if (type === "Atrule") check(place, `css.at-rules.${name}`);
    if (type === "Feature") check(place, `css.at-rules.media.${name.replace(/^(min|max)-/, "")}`);
  });
}

const files = process.argv.slice(2);
check("the program", "webassembly.fixed-width-SIMD");
checkScripts(files.filter((file) => file.endsWith(".js")));
files.filter((file) => file.endsWith(".css")).forEach(checkStyle);
