// Which addresses Share takes for public. These are only texts: nothing is opened.

import assert from "node:assert/strict";
import test from "node:test";
import { bundleScripts } from "../../scripts/build/bundle.mjs";
import { fromRoot } from "./files.mjs";

const [{ text }] = await bundleScripts({ entryPoints: [fromRoot("www/page/share/reach.ts")], format: "esm" });
const { isLocal, withoutSecrets } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const LOCAL = `localhost app.localhost localhost. 127.0.0.1 0.0.0.0 [::] [::1] 10.1.2.3 172.16.0.1 172.31.9.9
  192.168.1.20 169.254.0.5 100.64.0.1 [fd12:3456::1] [fe80::1] [::ffff:192.168.0.1] laptop laptop.local nas.home.arpa`;
const PUBLIC = `example.com 10.example.com localhost.example.com 172.15.0.1 172.32.0.1 192.0.2.1 100.128.0.1
  [2001:db8::1]`;

test("an address is local if only this computer or its network can reach it", () => {
  for (const host of LOCAL.split(/\s+/)) assert.equal(isLocal(new URL(`http://${host}:8080/`)), true, host);
  for (const host of PUBLIC.split(/\s+/)) assert.equal(isLocal(new URL(`https://${host}/`)), false, host);
  assert.equal(isLocal(new URL("file:///game/index.html")), true);
});

test("what is shared of an address has no query and no password", () => {
  assert.equal(
    withoutSecrets("https://me:pw@example.com/game/?token=1#x=3").href,
    "https://example.com/game/",
  );
  assert.equal(withoutSecrets("file:///game/index.html?token=1").href, "file:///game/index.html");
});
