// Browsing the stories by pitch, tone and tag.
/** @import { Story } from "./types.js" */
import { find, inWords, make, part, select, tick } from "./dom.js";
import { ask } from "./engine.js";
import { remake } from "./form.js";
import { job } from "./notices.js";
import { session } from "./session.js";

const [dialog, sieve] = [find("#stories", HTMLDialogElement), find("#sieve", HTMLFormElement)];

/** @param {Story} story */
function card(story) {
  const facts = [`${inWords(story.tone)} ${story.plot}`, story.theme, story.gentle && "fit for children", story.tags.join(", "), session.had.includes(story.id) && "you have had this one"];
  const onclick = () => {
    dialog.close();
    remake(["seed", "story", "theme", "tone", "with", "without", ...(story.gentle ? [] : ["gentle"])], [["story", story.id]]);
  };
  return make("li", {}, make("button", { type: "button", onclick }, make("b", {}, story.title), make("span", {}, story.pitch), make("i", {}, facts.filter(Boolean).join(" · "))));
}

/** @param {Story[]} stories */
function list(stories) {
  const fields = new FormData(sieve);
  const wanted = (/** @type {string} */ name) => String(fields.get(name) ?? "").toLowerCase();
  const shown = stories.filter((story) =>
    `${story.title} ${story.pitch} ${story.tags.join(" ")}`.toLowerCase().includes(wanted("words").trim()) &&
    ["", story.tone].includes(wanted("tone")) && ["", story.theme].includes(wanted("theme")) && ["", ...story.tags].includes(wanted("tag")) && (story.gentle || !fields.has("gentle")));
  part("#story-count").textContent = `${shown.length} of ${stories.length}`;
  part("#story-list").replaceChildren(...shown.map(card));
}

export const browse = () =>
  job("Reading the stories", async (watch) => {
    /** @type {Story[]} */
    const stories = (await ask({ ask: "stories", packs: session.belongings.packs }, watch)).items;
    /** @param {string} name @param {string[]} values */
    const filter = (name, values) =>
      make("label", {}, inWords(name), select(name, [["", "Any"], ...[...new Set(values)].sort().map((id) => /** @type {[string, string]} */ ([id, inWords(id)]))], ""));
    sieve.replaceChildren(
      make("label", {}, "Words", make("input", { name: "words", type: "search" })),
      filter("tone", stories.map(({ tone }) => tone)),
      filter("theme", stories.map(({ theme }) => theme)),
      filter("tag", stories.flatMap(({ tags }) => tags)),
      tick("gentle", "", false, "Fit for children"),
    );
    sieve.oninput = () => list(stories);
    sieve.onsubmit = (event) => event.preventDefault();
    list(stories);
    dialog.showModal();
  });
