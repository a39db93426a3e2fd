// Drives the built site in headless Chromium. SITE names its folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const site = process.env.SITE ?? assert.fail("SITE must name the built site");
const proof = readFileSync(join(site, "sample/proof.bin"));
const input = BigInt(readFileSync(join(site, "sample/inputs.txt"), "utf8"));
const r = BigInt(JSON.parse(readFileSync("../../crates/bw6-761/tests/vectors.json", "utf8")).r);
const POINT_BYTES = 96;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
});
after(() => browser.close());

/**
 * Opens the page, lets `prepare` fill it in, presses a button and returns its answer.
 * @param {"verify" | "time"} button
 * @param {(page: import("playwright-core").Page) => Promise<unknown>} [prepare]
 * @returns {Promise<string>}
 */
async function answer(button, prepare) {
  const page = await browser.newPage();
  await page.route("**/*", (route) => route.fulfill({ path: join(site, new URL(route.request().url()).pathname) }));
  await page.goto("http://localhost/index.html");
  await page.locator(`#${button}:enabled`).waitFor();
  await prepare?.(page);
  await page.click(`#${button}`);
  return page.locator(button === "verify" ? "#verdict" : "#timing", { hasText: / ms|Error/ }).innerText();
}

/**
 * @param {Buffer} buffer
 * @returns {Promise<string>}
 */
function verdictOnProof(buffer) {
  const file = { name: "proof.bin", mimeType: "application/octet-stream", buffer };
  return answer("verify", (page) => page.setInputFiles("#proof", file));
}

/**
 * @param {string} text
 * @returns {Promise<string>}
 */
function verdictOnInputs(text) {
  return answer("verify", (page) => page.fill("#inputs", text));
}

test("a valid proof is accepted", async () => {
  assert.match(await answer("verify"), /^Valid/);
  assert.match(await verdictOnProof(proof), /^Valid/);
  assert.match(await verdictOnInputs(`\ufeff ${input},\r\n`), /^Valid/);
});

test("an invalid proof is refused", async () => {
  const a = proof.subarray(0, POINT_BYTES);
  assert.match(await verdictOnProof(Buffer.concat([proof.subarray(0, 2 * POINT_BYTES), a])), /^Invalid/);
  assert.match(await verdictOnInputs(`${input + 1n}`), /^Invalid/);
});

test("a cut or damaged proof is named", async () => {
  assert.equal(await verdictOnProof(proof.subarray(0, -1)), "Error: the proof ends too soon");
  assert.equal(await verdictOnProof(Buffer.concat([proof, proof])), "Error: the proof has bytes after its end");
  assert.match(await verdictOnProof(Buffer.alloc(proof.length, 0xff)), /the proof has an invalid point/);
});

test("malformed inputs are named", async () => {
  assert.match(await verdictOnInputs(`${input + r}`), /is not a decimal number below r/);
  assert.match(await verdictOnInputs("0x10"), /the input 0x10 is not a decimal number/);
  assert.match(await verdictOnInputs(""), /the key takes 1 public inputs, not 0/);
});

test("a pairing is timed", async () => {
  assert.match(await answer("time"), /^A pairing takes \d+\.\d ms/);
});
