// The view for play: turns, light, dice, and a window for the players. It is written into one file, so it imports nothing.

const TURNS_OF_A_TORCH = 6;
const PIXELS_A_SQUARE = 48;

/** @typedef {{ rooms: number[], area: [number, number, number, number] }} Patch It is uncovered once all its rooms are. */
/** @typedef {{ picture: string, size: [number, number], border: number, patches: Patch[] }} Level */

const inputs = [...document.querySelectorAll("input")];
const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [turn, light, news] = [byId("turn"), byId("light"), byId("news")];
const shelf = `barrow play ${document.documentElement.dataset.night}`;
/** @type {Window | null} */
let players = null;
let paintings = 0;

/** @param {Element} article */
const revealed = (article) => [...article.querySelectorAll("[data-reveals]:checked")].map((box) => Number(box.getAttribute("data-reveals")));

/**
 * A picture of just the rooms that have been shown, cut close round them. The players' window is given nothing else.
 * @param {Level} level
 * @param {number[]} rooms
 */
async function painted({ picture, size, border, patches }, rooms) {
  const areas = patches.filter((patch) => patch.rooms.every((room) => rooms.includes(room))).map(({ area }) => area);
  if (areas.length === 0) return [];
  const [left, top] = [Math.min(...areas.map(([x]) => x)) - 1, Math.min(...areas.map(([, y]) => y)) - 1];
  const canvas = document.createElement("canvas");
  canvas.width = (Math.max(...areas.map(([x, , width]) => x + width)) + 1 - left) * PIXELS_A_SQUARE;
  canvas.height = (Math.max(...areas.map(([, y, , height]) => y + height)) + 1 - top) * PIXELS_A_SQUARE;
  const [pen, whole] = [canvas.getContext("2d"), Object.assign(new Image(), { src: picture })];
  await whole.decode();
  if (!pen) return [];
  pen.scale(PIXELS_A_SQUARE, PIXELS_A_SQUARE);
  pen.translate(-left, -top);
  areas.forEach(([x, y, width, height]) => pen.rect(x - border, y - border, width + 2 * border, height + 2 * border));
  pen.clip();
  pen.drawImage(whole, 0, 0, ...size);
  return [canvas.toDataURL()];
}

async function showPlayers() {
  if (!players || players.closed) return;
  const [page, own] = [players.document, (paintings += 1)];
  const levels = [...document.querySelectorAll("article")].flatMap((article) =>
    JSON.parse(article.querySelector(".levels")?.textContent ?? "[]").map((/** @type {Level} */ level) => painted(level, revealed(article))));
  const pictures = (await Promise.all(levels)).flat().map((src) => {
    const picture = Object.assign(page.createElement("img"), { src, alt: "The rooms that you have seen" });
    picture.style.cssText = "flex: 1 1 0; min-width: 0; height: 96vh; object-fit: scale-down";
    return picture;
  });
  if (own !== paintings) return;
  page.title = "The map so far";
  page.documentElement.lang = "en";
  page.body.style.cssText = "display: flex; justify-content: center; background: #fff; font: italic 1.5rem Georgia, serif";
  page.body.replaceChildren(...(pictures.length > 0 ? pictures : ["You have seen nothing yet."]));
}

function update() {
  for (const step of document.querySelectorAll(".step")) step.classList.toggle("due", Number(step.getAttribute("data-turn")) <= turn.valueAsNumber);
  for (const article of document.querySelectorAll("article")) {
    const rooms = revealed(article);
    for (const room of article.querySelectorAll("[data-room]")) room.classList.toggle("shown", rooms.includes(Number(room.getAttribute("data-room"))));
  }
  showPlayers();
}

/** A browser that keeps nothing refuses, and the night goes on without. @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch {
    news.value ||= "This browser will not keep your ticks.";
  }
}

function changed() {
  withStorage(() => localStorage.setItem(shelf, JSON.stringify(inputs.map((input) => (input.type === "checkbox" ? input.checked : input.value)))));
  update();
}

function nextTurn() {
  turn.valueAsNumber = (turn.valueAsNumber || 0) + 1;
  const goesOut = light.valueAsNumber === 1;
  light.valueAsNumber = Math.max(0, (light.valueAsNumber || 0) - 1);
  // A file of several nights has a timeline for each, and the one in view is being played.
  const night = [...document.querySelectorAll("article")].findLast((article) => article.getBoundingClientRect().top < innerHeight / 2);
  const step = (night ?? document).querySelector(`.step[data-turn="${turn.value}"]:not(:has(:checked))`);
  news.value = [goesOut && "The torch goes out.", step?.textContent].filter(Boolean).join(" ");
  changed();
}

/** @param {string} dice */
function roll(dice) {
  const [count, sides = 6] = dice.split("d").map(Number);
  const faces = Array.from({ length: count || 1 }, () => 1 + Math.floor(Math.random() * sides));
  news.value = `${dice}: ${faces.reduce((sum, face) => sum + face)}${faces.length > 1 ? ` (${faces.join(", ")})` : ""}`;
}

/** @param {string} id */
function goTo(id) {
  const place = document.getElementById(id);
  document.querySelector(".chosen")?.classList.remove("chosen");
  place?.classList.add("chosen");
  place?.scrollIntoView();
  place?.focus({ preventScroll: true });
}

byId("next-turn").onclick = nextTurn;
byId("new-torch").onclick = () => ((light.valueAsNumber = TURNS_OF_A_TORCH), changed());
byId("dice").onclick = ({ target }) => target instanceof HTMLButtonElement && roll(target.textContent);
byId("players").onclick = () => {
  players = open("", "barrow-players", "popup,width=900,height=700");
  news.value = players ? "Tick “Show players” on a room to uncover it." : "Let this page open a window, and try again.";
  showPlayers();
};
byId("start-again").onclick = () => {
  if (!confirm("Clear every tick and number?")) return;
  inputs.forEach((input) => Object.assign(input, { value: input.defaultValue, checked: false }));
  changed();
};
addEventListener("input", changed);
// Inside the app this page has no address of its own for a link to follow.
addEventListener("click", (event) => {
  const address = event.target instanceof Element && event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!address) return;
  event.preventDefault();
  goTo(address.slice(1));
});

withStorage(() => {
  /** @type {(string | boolean)[]} */
  const kept = JSON.parse(localStorage.getItem(shelf) ?? "[]");
  if (kept.length === inputs.length) inputs.forEach((input, index) => Object.assign(input, { [input.type === "checkbox" ? "checked" : "value"]: kept[index] }));
});
byId("players").hidden = !document.querySelector(".levels");
document.querySelector(".tools")?.removeAttribute("hidden");
update();

export {};
