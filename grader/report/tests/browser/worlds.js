"use strict";

const titles = all("#scene-choice option").map((option) => option.textContent);
const watchScene = (title) => watch(titles.indexOf(title));

check("the table is shown as text", rowsOf("#comparison"), ["<b>A*</b> 5"]);

for (const title of titles) {
  watchScene(title);
  for (const key of ["ArrowRight", "ArrowRight", "+", "-", "End"]) press(key);
  const hasPath = !title.startsWith("one");
  check(`${title} is drawn`, paints(hasPath ? "path" : "open"));
}

watchScene("grid");
slideTo(2);
check(
  "a step is told in words",
  textOf(".caption"),
  "Expand 3,1 (g 1, h 4, f 5). Open 3,0 and 2,1.",
);
check("ties go by the rules, then as the search takes them", rowsOf(".open-list"), [
  "+2,1 2 3 5",
  "+3,0 2 3 5",
  "4,0 1 4 5",
]);
check("walls are drawn", paints("wall"));
check("a right run has no illegal step to go to", document.querySelector("#illegal").hidden);

watchScene("six");
check(
  "six searches stand in two rows",
  new Set(all(".panel").map((panel) => panel.offsetTop)).size,
  2,
);
slideTo(1);
check(
  "a beam keeps only its width",
  all(".open-list caption")
    .slice(0, 3)
    .map((caption) => caption.textContent),
  ["Open (1)", "Open (2)", "Open (3)"],
);

watchScene("large");
check(
  "a long run says that it is cut",
  textOf(".cut"),
  "This run is cut: its first 70,000 steps are shown, and 5 more are not.",
);
check("that note is in sight", document.querySelector(".cut").offsetHeight > 0);

watchScene("fine");
slideTo(1);
check("a fine difference is not rounded away", rowsOf(".open-list")[1], "+G 2.0005 0 2.0005");

watchScene("ladder");
const { points } = player.view;
const closest = Math.min(
  ...points.map((a, i) => Math.min(...points.slice(i + 1).map((b) => distance(a, b)))),
);
check("no two of 300 nodes are laid on each other", closest > 0.3 * player.view.spacing);
check("the start is left of the goal", points[0][0] < points[299][0]);

watchScene("rounds");
slideTo(7);
check("a new round begins with empty lists", rowsOf(".closed-list"), ["1 2 0/4 8 3/7 6 5 0 6 6"]);
check("a step's note is told", textOf(".caption").startsWith("The bound is now 8."));

watchScene("small tree");
check("a small world of another kind is a graph", player.view instanceof GraphView);
watchScene("large tree");
check("a large one is a search tree", player.view instanceof TreeView);
