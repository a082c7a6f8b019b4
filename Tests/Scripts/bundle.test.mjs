import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../Sources/CarteSite/Scripts/", import.meta.url);

test("top-level names differ across files, since joining puts them in one scope", () => {
  const sources = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(".js"));
  const names = sources.flatMap((path) =>
    [
      ...readFileSync(new URL(path, root), "utf8").matchAll(
        /^(?:export )?(?:async )?(?:function|const|let|class) (\w+)/gm,
      ),
    ].map(([, name]) => name),
  );
  assert.ok(names.length > 100);
  assert.deepEqual(
    names.filter((name, index) => names.indexOf(name) !== index),
    [],
  );
});
