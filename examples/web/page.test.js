// Drives the built site in headless Chromium. SITE names its folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const site = process.env.SITE ?? assert.fail("SITE must name the built site");
const key = readFileSync(join(site, "sample/verifying.key"));
const proof = readFileSync(join(site, "sample/proof.bin"));
const input = BigInt(readFileSync(join(site, "sample/inputs.txt"), "utf8"));
const r = BigInt(JSON.parse(readFileSync("../../crates/bw6-761/tests/vectors.json", "utf8")).r);
const GNARK = "../../crates/pairing-gnark/tests/files";
const POINT_BYTES = 96;

/** @typedef {import("playwright-core").Page} Page */

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
});
after(() => browser.close());

/**
 * Opens the page, and waits until it is ready.
 * @param {(page: Page) => Promise<unknown>} [prepare] Runs before the page loads.
 * @returns {Promise<Page>}
 */
async function open(prepare) {
  const page = await browser.newPage();
  await page.route("**/*", (route) => route.fulfill({ path: join(site, new URL(route.request().url()).pathname) }));
  await prepare?.(page);
  await page.goto("http://localhost/index.html");
  await page.locator("#verify:enabled").waitFor();
  return page;
}

/**
 * Chooses a file, whose name is `my-key` or `my-proof`.
 * @param {Page} page
 * @param {"key" | "proof"} id
 * @param {Buffer} buffer
 * @returns {Promise<void>}
 */
function choose(page, id, buffer) {
  return page.setInputFiles(`#${id}`, { name: `my-${id}`, mimeType: "application/octet-stream", buffer });
}

/**
 * Makes these changes to the form, presses Verify and returns the answer.
 * @param {Page} page
 * @param {{ key?: Buffer, proof?: Buffer, inputs?: string }} [changes]
 * @returns {Promise<string>}
 */
async function verdict(page, { key, proof, inputs } = {}) {
  if (key) await choose(page, "key", key);
  if (proof) await choose(page, "proof", proof);
  if (inputs !== undefined) await page.fill("#inputs", inputs);
  await page.click("#verify");
  return page.locator("#verdict", { hasText: / ms|Error/ }).innerText();
}

/**
 * @param {Page} page
 * @returns {Promise<string>}
 */
async function timing(page) {
  await page.click("#time");
  return page.locator("#timing", { hasText: / ms|Error/ }).innerText();
}

/**
 * @param {Buffer} file
 * @param {number} index
 * @returns {Buffer}
 */
function point(file, index) {
  return file.subarray(index * POINT_BYTES, (index + 1) * POINT_BYTES);
}

/**
 * @param {Buffer} file
 * @param {number} offset
 * @param {Buffer} patch
 * @returns {Buffer}
 */
function patched(file, offset, patch) {
  return Buffer.concat([file.subarray(0, offset), patch, file.subarray(offset + patch.length)]);
}

test("a verdict says whose files and inputs it is about", async () => {
  const page = await open();
  assert.match(await verdict(page), /^Valid: the sample's proof and key, for the sample's input,/);
  assert.match(await verdict(page, { inputs: `${input + 1n}` }), /^Invalid: the sample's proof and key, for your inputs,/);
  await page.click("[type=reset]");
  assert.match(await verdict(page, { key, proof }), /^Valid: your proof my-proof, under your key my-key, for the sample's input,/);
  const forged = patched(proof, 2 * POINT_BYTES, point(proof, 0));
  assert.match(await verdict(page, { proof: forged }), /^Invalid: your proof my-proof/);
});

test("the sample never stands in for one missing file", async () => {
  const page = await open();
  assert.match(await verdict(page, { key }), /^Error: choose a proof to go with my-key/);
  await page.click("[type=reset]");
  assert.match(await verdict(page, { proof }), /^Error: choose a verifying key to go with my-proof/);
});

test("the visitor's files are verified even if the sample does not load", async () => {
  const page = await open((page) => page.route("**/sample/*", (route) => route.abort()));
  assert.equal(await verdict(page), "Error: the sample verifying.key did not load");
  assert.match(await verdict(page, { key, proof, inputs: `${input}` }), /^Valid/);
});

test("any change clears the verdict", async () => {
  const page = await open();
  for (const change of [
    () => page.locator("#inputs").press("1"),
    () => choose(page, "key", key),
    () => choose(page, "proof", proof),
    () => page.dispatchEvent("#proof", "cancel"),
    () => page.click("[type=reset]"),
  ]) {
    await verdict(page);
    await change();
    assert.equal(await page.innerText("#verdict"), "", `${change}`);
  }
});

test("a verdict that arrives after a change is not shown", async () => {
  const page = await open();
  await page.route("**/proof.bin", async (route) => {
    await page.fill("#inputs", "1");
    await route.fallback();
  });
  const lastFile = page.waitForEvent("requestfinished", (request) => request.url().endsWith("proof.bin"));
  await page.click("#verify");
  await lastFile;
  // The verification began first, and is far shorter than the timing.
  await timing(page);
  assert.equal(await page.innerText("#verdict"), "");
});

test("typed inputs outlast the loading, and a visit to another page", async () => {
  const page = await open((page) =>
    page.route(
      "**/inputs.txt",
      async (route) => {
        await page.fill("#inputs", "123");
        await route.fallback();
      },
      { times: 1 },
    ),
  );
  assert.equal(await page.inputValue("#inputs"), "123");
  await page.goto("http://localhost/main.js");
  await page.goBack();
  await page.locator("#verify:enabled").waitFor();
  assert.equal(await page.inputValue("#inputs"), "123");
});

test("a refused file is named, with the real cause", async () => {
  const page = await open();
  const gnark = JSON.parse(readFileSync(`${GNARK}/bw6-761/answers.json`, "utf8")).groth16["range-check"];
  for (const [id, right] of /** @type {const} */ ([["key", key], ["proof", proof]])) {
    const [extension, hex] = [id === "key" ? "vk" : "proof", right.toString("hex")];
    /** @type {[Buffer, RegExp][]} */
    const cases = [
      id === "key" ? [proof, /is a proof, and not a verifying key/] : [key, /is a verifying key, and not a proof/],
      [Buffer.alloc(0), /is empty/],
      [Buffer.from(hex), /is hexadecimal text/],
      [Buffer.from(`\ufeff0x${hex.toUpperCase()}\r\n`), /is hexadecimal text/],
      [Buffer.from(`\ufeff${hex}`, "utf16le"), /is text/],
      [Buffer.from(right.toString("base64")), /is text/],
      [Buffer.from(JSON.stringify({ protocol: "groth16" })), /is text/],
      [readFileSync(`${GNARK}/bw6-761/plain.${extension}`), /in gnark's encoding/],
      [Buffer.from(gnark[`raw_${extension}`], "hex"), /in gnark's encoding/],
      [readFileSync(`${GNARK}/bls12-377/plain.${extension}`), /for another curve/],
      // Gnark's raw point is x and then y, each big-endian.
      [Buffer.concat([0, 1].map((i) => point(Buffer.from(gnark.raw_proof, "hex"), i).reverse())), /is uncompressed/],
      [Buffer.concat([key, point(key, 0), point(key, 0), Buffer.alloc(8)]), /is a proving key/],
      [right.subarray(0, 50), /too short/],
      [right.subarray(0, -1), /ends too soon/],
      [Buffer.concat([right, Buffer.from("\r\n")]), /surplus bytes/],
      [patched(right, POINT_BYTES, Buffer.alloc(POINT_BYTES, 0xff)), /has an invalid point/],
    ];
    await verdict(page, { key, proof });
    for (const [wrong, cause] of cases) {
      assert.match(await verdict(page, { [id]: wrong }), new RegExp(`^Error: my-${id}: the file .*${cause.source}`));
    }
  }
});

test("the verifier's reason to refuse a key reaches the page", async () => {
  const identity = patched(Buffer.alloc(POINT_BYTES), POINT_BYTES - 1, Buffer.from([0x40]));
  const answer = await verdict(await open(), { key: patched(key, 0, identity), proof });
  assert.match(answer, /^Error: my-key: the verifying key .*no set-up makes/);
});

test("inputs mean the same however they are pasted", async () => {
  const page = await open();
  for (const inputs of [`\ufeff ${input},\r\n`, `"${input}"`, `[${input}]`, `\ufeff[\r\n  "${input}"\r\n]\r\n`]) {
    assert.match(await verdict(page, { inputs }), /^Valid/, inputs);
  }
  // A second input, of 0, leaves the equation as it was.
  const longer = Buffer.concat([patched(key, 4 * POINT_BYTES, Buffer.from([3])), point(key, 0)]);
  assert.match(await verdict(page, { key: longer, proof, inputs: `["${input}","0"]` }), /^Valid/);
  for (const inputs of [`['${input}', 0]`, `${input}\r\n0`, `${input};0`, `${input}\t00`]) {
    assert.match(await verdict(page, { inputs }), /^Valid/, inputs);
  }
  assert.match(await verdict(page, { inputs: `[0, ${input}]` }), /^Invalid/);
});

test("malformed inputs are named", async () => {
  const page = await open();
  /** @type {[string, RegExp][]} */
  const cases = [
    [`${input + r}`, /^Error: input 1 \(\d{20}…\) is not below r/],
    [`${input + 2n ** 384n}`, /is not below r/],
    [`[1, "0x10"]`, /^Error: input 2 \("0x10"\) is hexadecimal/],
    ["-1", /only the digits/],
    ["9.657e+112", /only the digits/],
    [`[""]`, /only the digits/],
    [`["1", "2"`, /does not end with \]/],
    ["", /^Error: the key takes 1 public inputs, not 0/],
    ["[]", /^Error: the key takes 1 public inputs, not 0/],
  ];
  for (const [inputs, cause] of cases) assert.match(await verdict(page, { inputs }), cause);
});

test("a pairing is timed", async () => {
  assert.match(await timing(await open()), /^A pairing takes \d+\.\d ms/);
});
