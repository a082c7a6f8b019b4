import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const SCRIPTS = fileURLToPath(new URL("../../Sources/CarteWeb/Scripts/", import.meta.url));

// A folder may import only those before it. Staff and customers also never import each other.
const ORDER = [
  ...["core", "core/rules", "core/documents", "core/relay", "core/state", "core/page"],
  "core/choosing",
  ...["cart", "orders", "menu", "checkout", "sending"].map((name) => `customer/${name}`),
  ...["board", "printing", "entry", "kitchen", "order-link"].map((name) => `staff/${name}`),
  ...["paper", "features", "pages"],
];

const filesIn = (folder) =>
  readdirSync(join(SCRIPTS, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
  );
const MODULES = filesIn("").filter((path) => path.endsWith(".js"));

function importsOf(path) {
  const statements = readFileSync(join(SCRIPTS, path), "utf8").matchAll(
    /^import [^;]*"([^"]+)";/gm,
  );
  return [...statements]
    .filter(([, target]) => target.startsWith("."))
    .map(([, target]) => join(dirname(path), target));
}

test("imports point one way", () => {
  assert.ok(MODULES.flatMap(importsOf).length > 300);
  for (const path of MODULES) {
    const rank = ORDER.indexOf(dirname(path));
    assert.notEqual(rank, -1, `${path} is in no known folder`);
    for (const target of importsOf(path)) {
      const isAllowed =
        ORDER.indexOf(dirname(target)) <= rank &&
        !(path.startsWith("staff/") && target.startsWith("customer/")) &&
        // Only `carte generate` brings these in, or a shop would load a feature that it doesn't use.
        !/^(features|pages)\//.test(target);
      assert.ok(isAllowed, `${path} imports ${target}`);
    }
  }
});

test("every module but the entry points imports without a page", async () => {
  // Only the bundler knows where the QR library is installed.
  const withLibrary = ["core/page/qr-code.js", "features/pay-codes.js", "features/alarm-setup.js"];
  const isImportable = (path) => !path.startsWith("pages/") && !withLibrary.includes(path);
  for (const path of MODULES.filter(isImportable)) {
    const module = await import(join(SCRIPTS, path));
    assert.ok(path.startsWith("features/") || Object.keys(module).length, path);
  }
});
