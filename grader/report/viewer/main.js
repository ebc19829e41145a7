// Fills the page from its data. The address may end in #scene=2&step=5&theme=dark.
"use strict";

const page = JSON.parse(byId("data").textContent);
const wishes = new URLSearchParams(location.hash.slice(1));
const wishedNumber = (name) =>
  /^\d+$/.test(wishes.get(name)) ? Number(wishes.get(name)) : undefined;

document.title = byId("title").textContent = page.title;
if (page.result) showResult(page.result);
if (page.table?.length > 0) showTable(page.table);

const player = page.scenes.length > 0 ? new Player(page.scenes) : null;
player?.open(clamp(wishedNumber("scene") ?? 1, 1, page.scenes.length) - 1, wishedNumber("step"));

function setDark(dark) {
  document.documentElement.classList.toggle("dark", dark);
  player?.redraw();
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");
setDark(wishes.has("theme") ? wishes.get("theme") === "dark" : systemDark.matches);
systemDark.onchange = ({ matches }) => setDark(matches);
byId("theme").onclick = () => setDark(!document.documentElement.classList.contains("dark"));
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key.toLowerCase() === "t" && !ctrlKey && !metaKey) byId("theme").click();
});
