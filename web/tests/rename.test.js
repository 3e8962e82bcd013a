// A new name, carried through an item's text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { renamed } from "../app/rename.js";

const after = (text, old, fresh, others = []) => renamed({ text }, old, fresh, others)[0].text;

test("each form of a name follows it, word for word", () => {
  assert.equal(after("Duke Amaury sleeps. Amaury’s dog guards the Duke.", "Duke Amaury", "Queen Bess"), "Queen Bess sleeps. Bess’s dog guards the Queen.");
  assert.equal(after("Mère Garrigue, or Garrigue, of Garrigues", "Mère Garrigue", "Mère Éloïse"), "Mère Éloïse, or Éloïse, of Garrigues");
});

test("a shorter name takes the place of every form but a title", () => {
  const text = "Captain Nicanor Hosking. Nicanor Hosking, or Hosking, is the Captain.";
  assert.equal(after(text, "Captain Nicanor Hosking", "Bess"), "Bess. Bess, or Bess, is the Captain.");
});

test("common words, kin and the new name itself are left alone", () => {
  assert.equal(after("Old Tom is old. Old bones.", "Old Tom", "Young Ned"), "Young Ned is old. Old bones.");
  assert.equal(after("Ann Pike and Will Pike. Ann runs the Pike farm.", "Ann Pike", "Jo Reed", ["Will Pike"]), "Jo Reed and Will Pike. Jo runs the Pike farm.");
  assert.equal(after("Tom, now Tom Brown", "Tom", "Tom Brown"), "Tom Brown, now Tom Brown");
});

test("any text is a name, places are counted, and the recipe stays", () => {
  const item = { name: "A. (Tom)", recipe: ["--name", "A. (Tom)"], ties: [{ text: "A. (Tom) owes Ax (Tom)." }] };
  assert.deepEqual(renamed(item, "A. (Tom)", "$& [1]", ["Ax (Tom)"]), [{ ...item, name: "$& [1]", ties: [{ text: "$& [1] owes Ax (Tom)." }] }, 2]);
});
