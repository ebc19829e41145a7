// Marks, findings and cases of a graded submission, and the table of a comparison.
"use strict";

const outOf = ({ score, max_score }) => `${rounded(score, 2)} / ${rounded(max_score, 2)}`;
const passed = (testCase) => testCase.status === "passed";
const statusInWords = (testCase) => testCase.status.replaceAll("_", " ");
const passCount = (cases) => `${cases.filter(passed).length} of ${countOf(cases.length, "case")} pass`;

function markOf(part) {
  const filled = element("i");
  filled.style.width = `${part.max_score > 0 ? (100 * part.score) / part.max_score : 0}%`;
  return element(
    "li.card",
    element("span", element("b", part.name), " ", element("small", passCount(part.cases))),
    element("b", outOf(part)),
    element("div.bar", filled),
  );
}

function exhibit(caption, text, { copyable = false } = {}) {
  if (!text) return null;
  const block = element("pre", text);
  const copy = element("button", "Copy");
  copy.onclick = async () => {
    // Where the clipboard is refused, the text is at least selected.
    getSelection().selectAllChildren(block);
    await navigator.clipboard.writeText(text);
    copy.textContent = "Copied";
  };
  return element("figure.exhibit", element("figcaption", caption, copyable && copy), block);
}

function diagnosisFinding(part, diagnosis) {
  const failures = part.cases.filter((testCase) => !passed(testCase));
  const explained = failures.filter((testCase) => testCase.cause === diagnosis.id).length;
  const share = explained < failures.length ? `${explained} of the` : explained > 1 ? "all" : "the";
  const verb = diagnosis.exact ? "explains" : "is the likely cause of";
  const reach = `That ${verb} ${share} ${countOf(failures.length, "failure")}. `;
  return {
    where: diagnosis.location || part.name,
    headline: (diagnosis.exact ? "" : "Likely: ") + diagnosis.message,
    text: (explained > 0 ? reach : "") + diagnosis.hint,
    exhibits: [
      exhibit("What happened", diagnosis.walkthrough),
      exhibit("The example, as a case file", diagnosis.example, { copyable: true }),
    ],
  };
}

// What a part has to say: its own message, its diagnoses, or else its first failure.
function findingsOf(part) {
  const findings = part.diagnoses.map((diagnosis) => diagnosisFinding(part, diagnosis));
  const failures = part.cases.filter((testCase) => !passed(testCase));
  if (part.message) {
    const exhibits = [exhibit("The compiler says", part.compiler_output)];
    findings.unshift({ where: part.name, headline: part.message, exhibits });
  }
  if (findings.length > 0 || failures.length === 0) return findings;
  const first = failures.find((testCase) => testCase.message);
  if (!first) return [{ where: part.name, headline: `${passCount(part.cases)}.`, exhibits: [] }];
  const exhibits = [exhibit("What happened", first.details)];
  return [{ where: `${part.name}, case ${first.name}`, headline: first.message, text: first.why, exhibits }];
}

function findingCard({ where, headline, text, exhibits }, index) {
  const tag = element("span.tag", `${index === 0 ? "Fix this first" : "Then"} · ${where}`);
  const card = element(
    "details.finding.card",
    element("summary", tag, element("span.headline", headline)),
    text && element("p", text),
    exhibits.some(Boolean) && element("div.exhibits", ...exhibits),
  );
  card.open = index === 0;
  return card;
}

function caseItem(testCase) {
  const sign = passed(testCase) ? element("b.good", "✓ ") : element("b.bad", "✗ ");
  const lost = testCase.aspects.filter(({ credit }) => credit < 1).map(({ name }) => name);
  const facts = [
    testCase.hidden && "hidden",
    statusInWords(testCase),
    outOf(testCase),
    lost.length > 0 && `marks lost on ${lost.join(", ")}`,
  ];
  return element(
    "li",
    element("p", sign, element("b", testCase.name), " ", element("small", facts.filter(Boolean).join(" · "))),
    testCase.message && element("p", testCase.message),
    testCase.why && element("p", element("small", testCase.why)),
    testCase.details && element("pre", testCase.details),
  );
}

function casesByCause(part) {
  const causeOf = (testCase) =>
    part.diagnoses.find(({ id }) => id === testCase.cause)?.message ?? statusInWords(testCase);
  const failuresFirst = [...part.cases].sort((a, b) => passed(a) - passed(b));
  const groups = [...groupBy(failuresFirst, causeOf)].map(([cause, cases]) =>
    element(
      "details",
      element("summary", element("b", countOf(cases.length, "case")), `: ${cause}`),
      element("ul", ...cases.map(caseItem)),
    ),
  );
  const heading = element("summary", element("b", part.name), " ", element("small", passCount(part.cases)));
  const card = element("details.card", heading, ...groups);
  card.open = !part.cases.every(passed);
  return card;
}

function showResult(result) {
  byId("total").textContent = outOf(result);
  byId("marks").append(...result.parts.map(markOf));
  // A part that is not begun is no mistake, so it never comes before one.
  const unbegun = (part) => part.cases.every(({ status }) => status === "not_implemented");
  const findings = [...result.parts].sort((a, b) => unbegun(a) - unbegun(b)).flatMap(findingsOf);
  byId("findings").append(...findings.map(findingCard));
  if (findings.length === 0) byId("findings").append(element("p.finding.card.clear", "✓ Every case passes."));
  byId("cases").append(...result.parts.map(casesByCause));
  byId("marks").hidden = byId("cases").hidden = false;
}

function showTable([header, ...rows]) {
  const row = (tag, cells) => element("tr", ...cells.map((cell) => element(tag, cell)));
  const body = element("tbody", ...rows.map((cells) => row("td", cells)));
  byId("comparison").append(element("table", element("thead", row("th", header)), body));
  byId("comparison").hidden = false;
}
