import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

const SCRIPTS = new URL("../../Sources/CarteWeb/Scripts/", import.meta.url);

test("every module but the entry points imports without a page", async () => {
  const folders = readdirSync(SCRIPTS).filter(
    (folder) => !["pages", "types", "package.json"].includes(folder),
  );
  assert.ok(folders.includes("state"));
  for (const folder of folders) {
    for (const file of readdirSync(new URL(`${folder}/`, SCRIPTS))) {
      const module = await import(new URL(`${folder}/${file}`, SCRIPTS));
      assert.notDeepEqual(Object.keys(module), [], file);
    }
  }
});
